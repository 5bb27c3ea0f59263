import { signal } from '@preact/signals';
import { CircleAlert, CircleCheck, TriangleAlert, X } from 'lucide';
import { createRef, type VNode } from 'preact';
import { Button } from '../ui/button.js';
import { Icon } from '../ui/icon.js';

interface Notice {
  kind: 'done' | 'warning' | 'error';
  text: string;
}

const ICONS = { done: CircleCheck, warning: TriangleAlert, error: CircleAlert };
const SHOWN_MS = { done: 3000, warning: 12_000 };
const MOST_NOTICES = 4;

const notices = signal<readonly Notice[]>([]);
const list = createRef<HTMLDivElement>();

/** An error stays until it is dismissed. */
export function notify(text: string, kind: Notice['kind'] = 'done'): void {
  const notice = { text, kind };
  notices.value = [...notices.peek().filter((other) => other.text !== text), notice].slice(-MOST_NOTICES);
  // What was shown last is on top, so a new notice is not hidden behind a dialog.
  list.current?.hidePopover();
  list.current?.showPopover();
  if (kind !== 'error') setTimeout(() => dismiss(notice), SHOWN_MS[kind]);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function reportError(error: unknown): void {
  notify(messageOf(error), 'error');
}

function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function Notices(): VNode {
  return (
    <div ref={list} class="notices" popover="manual" aria-live="polite">
      {notices.value.map((notice) => (
        <div
          key={notice.text}
          class={`notice ${notice.kind}`}
          role={notice.kind === 'error' ? 'alert' : 'status'}
        >
          <Icon icon={ICONS[notice.kind]} />
          <p>{notice.text}</p>
          <Button label="Dismiss" icon={X} isIconOnly look="quiet" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
