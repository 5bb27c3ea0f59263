import type { IconNode } from 'lucide';
import { h, type VNode } from 'preact';

/** Decoration only: whatever holds it has the label. */
export function Icon({ icon }: { icon: IconNode }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {icon.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
