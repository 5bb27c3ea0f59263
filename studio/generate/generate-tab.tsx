import type { VNode } from 'preact';

export function GenerateTab(): VNode {
  return <div />;
}
