import './layout.css';
import { signal } from '@preact/signals';
import { ChevronDown, ChevronUp, X } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.js';
import { Icon } from './icon.js';

interface WorkspaceProps {
  /** On the left. */
  controls: ComponentChildren;
  /** On the right, if there is anything. */
  details?: ComponentChildren;
  /** Under the stage. */
  footer?: ComponentChildren;
  /** The stage. */
  children: ComponentChildren;
}

const isFolded = signal(false);

/** The frame of every tab. On a narrow screen the stage stays on top, and the panels scroll or fold away under it. */
export function Workspace({ controls, details, footer, children }: WorkspaceProps): VNode {
  return (
    <div class={`workspace ${isFolded.value ? 'folded' : ''}`}>
      <div class="stage">
        <div class="stage-view">{children}</div>
        {footer && <div class="stage-footer">{footer}</div>}
      </div>
      <button type="button" class="fold" onClick={() => (isFolded.value = !isFolded.value)}>
        <Icon icon={isFolded.value ? ChevronUp : ChevronDown} />
        {isFolded.value ? 'Show controls' : 'Hide controls'}
      </button>
      <div class="panels">
        <aside class="panel controls" aria-label="Controls">
          {controls}
        </aside>
        {details && (
          <aside class="panel details" aria-label="Details">
            {details}
          </aside>
        )}
      </div>
    </div>
  );
}

export function Section(props: { title: string; isClosed?: boolean; children: ComponentChildren }): VNode {
  return (
    <details class="section" open={!props.isClosed}>
      <summary>
        <h2>{props.title}</h2>
      </summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}

/** Floats over a corner of the stage. The bottom right one belongs to the zoom buttons. */
export function Overlay(props: {
  at: 'top-left' | 'top-right' | 'bottom-left';
  children: ComponentChildren;
}): VNode {
  return <div class={`overlay ${props.at}`}>{props.children}</div>;
}

/** Modal for as long as it is rendered. */
export function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike mere removal, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="dialog" aria-labelledby={titleId} onCancel={props.onClose}>
      <header>
        <h2 id={titleId}>{props.title}</h2>
        <Button label="Close" icon={X} isIconOnly look="quiet" onClick={props.onClose} />
      </header>
      <div class="stack">{props.children}</div>
    </dialog>
  );
}
