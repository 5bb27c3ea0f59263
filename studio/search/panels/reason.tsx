import type { VNode } from 'preact';

/** Says why the control above it is disabled. */
export function Reason({ text }: { text?: string }): VNode | null {
  return text ? <p class="hint search-reason">{text}</p> : null;
}
