import type { VNode } from 'preact';

export function FileActions(): VNode {
  return <div class="row" />;
}
