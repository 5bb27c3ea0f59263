import { Gamepad2, PencilRuler, Redo2, Route, Sparkles, Undo2 } from 'lucide';
import type { VNode } from 'preact';
import { FileActions } from '../files/file-actions.js';
import { nextRedo, nextUndo, redo, undo } from '../project/store.js';
import { Button } from '../ui/button.js';
import { Icon } from '../ui/icon.js';
import { isDragging } from '../viewport/gestures.js';
import { currentTab, showTab, TAB_NAMES } from './route.js';
import { useShortcuts } from './shortcuts.js';

const TABS = {
  generate: { label: 'Generate', icon: Sparkles },
  edit: { label: 'Edit', icon: PencilRuler },
  search: { label: 'Search', icon: Route },
  play: { label: 'Play', icon: Gamepad2 },
};

export function Header(): VNode {
  return (
    <header class="header">
      <h1 class="brand">
        <img src="./icon.svg" alt="" width="24" height="24" />
        <span>Polku</span>
      </h1>
      <Tabs />
      <div class="header-actions">
        <History />
        <FileActions />
      </div>
    </header>
  );
}

function Tabs(): VNode {
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const index = TAB_NAMES.indexOf(currentTab.value);
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
    const name = next === undefined ? undefined : TAB_NAMES.at(next % TAB_NAMES.length);
    if (!name) return;
    showTab(name);
    document.getElementById(`tab-${name}`)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label="Studio" onKeyDown={onKeyDown}>
      {TAB_NAMES.map((name) => (
        <button
          key={name}
          id={`tab-${name}`}
          role="tab"
          aria-controls="tab"
          aria-selected={name === currentTab.value}
          tabIndex={name === currentTab.value ? 0 : -1}
          onClick={() => showTab(name)}
        >
          <Icon icon={TABS[name].icon} />
          {TABS[name].label}
        </button>
      ))}
    </div>
  );
}

function History(): VNode {
  // A stroke under way has changed the level, but is not yet in the history.
  const betweenStrokes = (action: () => void) => () => {
    if (!isDragging.value) action();
  };
  const [back, forward] = [betweenStrokes(undo), betweenStrokes(redo)];
  useShortcuts({ 'ctrl+z': back, 'ctrl+shift+z': forward, 'ctrl+y': forward });
  return (
    <div class="row history">
      <Button
        label="Undo"
        hint={`Undo ${nextUndo.value ?? ''} (Ctrl+Z)`}
        icon={Undo2}
        isIconOnly
        look="quiet"
        isDisabled={!nextUndo.value}
        onClick={back}
      />
      <Button
        label="Redo"
        hint={`Redo ${nextRedo.value ?? ''} (Ctrl+Shift+Z)`}
        icon={Redo2}
        isIconOnly
        look="quiet"
        isDisabled={!nextRedo.value}
        onClick={forward}
      />
    </div>
  );
}
