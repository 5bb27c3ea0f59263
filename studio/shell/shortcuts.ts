import { useLayoutEffect, useRef } from 'preact/hooks';

const TYPED_IN =
  'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file], [type=color])';

/** Whether a key is meant for a text field, a list or a dialog, and so is no shortcut. */
export function isTyping({ target, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('select')) return !ctrlKey && !metaKey;
  return target.matches(TYPED_IN) || target.closest('dialog') !== null;
}

/**
 * Binds keys while a component is shown. They are written in lower case, as 'b', 'delete' or 'ctrl+shift+z'. ⌘ is ctrl.
 * With `capture`, they win over other bindings.
 */
export function useShortcuts(
  actions: Record<string, (() => void) | undefined>,
  { capture = false } = {},
): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = latest.current[shortcutOf(event)];
      if (!action || event.defaultPrevented || isTyping(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKeyDown, capture);
    return () => removeEventListener('keydown', onKeyDown, capture);
  }, []);
}

export function shortcutOf(event: KeyboardEvent): string {
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  // On a Cyrillic or Greek keyboard, a letter counts as the Latin one on its key.
  const key = (/^(?!\p{sc=Latin})\p{L}$/u.test(event.key) && /^Key(.)$/.exec(event.code)?.[1]) || event.key;
  // Which modifiers a sign such as [ needs depends on the keyboard's layout.
  if (/^[^a-z\s]$/i.test(key) && !metaKey && (altKey || !ctrlKey)) return key;
  return `${ctrlKey || metaKey ? 'ctrl+' : ''}${altKey ? 'alt+' : ''}${shiftKey ? 'shift+' : ''}${key.toLowerCase()}`;
}
