import './fields.css';
import type { IconNode } from 'lucide';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Option } from './fields.js';
import { Icon } from './icon.js';

interface ChoiceProps<Value> {
  /** Names the group for a screen reader. */
  label: string;
  value: Value;
  options: readonly (Option<Value> & { icon?: IconNode; hint?: string; isDisabled?: boolean })[];
  onChange: (value: Value) => void;
  /** Lays the options out as tiles, this many to a row, in place of one bar. */
  columns?: number;
}

/** One of a few, all in view. They are radio buttons underneath, which brings the arrow keys. */
export function Choice<Value>({ label, value, options, onChange, columns }: ChoiceProps<Value>): VNode {
  const name = useId();
  return (
    <div
      class={columns ? 'choice tiles' : 'choice bar'}
      style={{ '--columns': columns }}
      role="radiogroup"
      aria-label={label}
    >
      {options.map((option) => (
        <label key={option.label} title={option.hint}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={option.isDisabled}
            onChange={() => onChange(option.value)}
          />
          {option.icon && <Icon icon={option.icon} />}
          <span>{option.label}</span>
        </label>
      ))}
    </div>
  );
}
