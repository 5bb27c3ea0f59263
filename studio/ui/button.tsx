import './button.css';
import type { IconNode } from 'lucide';
import type { VNode } from 'preact';
import { Icon } from './icon.js';

export interface ButtonProps {
  label: string;
  onClick: () => void;
  icon?: IconNode;
  /** With 'narrow', the label shows only where there is room. */
  isIconOnly?: boolean | 'narrow';
  /** The tooltip. */
  hint?: string;
  look?: 'plain' | 'primary' | 'quiet';
  isDisabled?: boolean;
  /** Makes it a toggle. */
  isPressed?: boolean;
}

export function Button(props: ButtonProps): VNode {
  const { label, icon, isIconOnly, look = 'plain' } = props;
  const shape = isIconOnly === 'narrow' ? 'icon-only-if-narrow' : isIconOnly ? 'icon-only' : '';
  return (
    <button
      type="button"
      class={`button ${look} ${shape}`}
      aria-label={isIconOnly ? label : undefined}
      aria-pressed={props.isPressed}
      title={props.hint ?? (isIconOnly ? label : undefined)}
      disabled={props.isDisabled}
      onClick={() => props.onClick()}
    >
      {icon && <Icon icon={icon} />}
      {isIconOnly !== true && <span>{label}</span>}
    </button>
  );
}
