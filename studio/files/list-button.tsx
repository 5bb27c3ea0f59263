import type { IconNode } from 'lucide';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Icon } from '../ui/icon.js';

interface ListButtonProps {
  label: string;
  /** A second line. */
  detail?: string;
  icon: IconNode;
  isDisabled?: boolean;
  onClick: () => void;
}

/** A row of a menu or list. */
export function ListButton({ label, detail, icon, isDisabled, onClick }: ListButtonProps): VNode {
  const id = useId();
  return (
    <button
      type="button"
      class="files-item"
      aria-label={label}
      aria-describedby={detail ? id : undefined}
      disabled={isDisabled}
      onClick={() => onClick()}
    >
      <Icon icon={icon} />
      <span>
        <span class="files-item-label">{label}</span>
        {detail && (
          <span id={id} class="hint">
            {detail}
          </span>
        )}
      </span>
    </button>
  );
}
