import './layout.css';
import type { ComponentChildren, VNode } from 'preact';

export function Busy({ children }: { children: ComponentChildren }): VNode {
  return (
    <span class="busy" role="status">
      {children}
    </span>
  );
}

/** A message that stays in place for as long as its cause does. */
export function Problem(props: { kind?: 'warning' | 'error'; children: ComponentChildren }): VNode {
  const { kind = 'error' } = props;
  return (
    <p class={`problem ${kind}`} role={kind === 'error' ? 'alert' : 'status'}>
      {props.children}
    </p>
  );
}

/** Named figures, one to a line. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }): VNode {
  return (
    <dl class="facts">
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
