import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface DraftInputProps extends Partial<Record<'min' | 'max', number>> {
  step?: number | 'any';
  type: 'text' | 'number';
  value: string;
  onCommit: (text: string) => void;
  id?: string;
  class?: string;
  'aria-label'?: string;
  placeholder?: string;
  disabled?: boolean;
}

/** Keeps half-typed text through renders. It goes back to `value` on Escape, or if what was committed is not taken. */
export function DraftInput({ value, onCommit, type, ...attributes }: DraftInputProps): VNode {
  const [draft, setDraft] = useState<string>();
  return (
    <input
      {...attributes}
      // Preact's types take one kind of input at a time.
      {...({ type } as { type: 'text' })}
      autocomplete="off"
      spellcheck={false}
      value={draft ?? value}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={({ currentTarget }) => {
        setDraft(undefined);
        onCommit(currentTarget.value);
      }}
      onKeyDown={({ key }) => key === 'Escape' && setDraft(undefined)}
      onBlur={() => setDraft(undefined)}
    />
  );
}
