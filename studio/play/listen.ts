import { isTyping } from '../shell/shortcuts.js';
import { ZOOM_STEP } from '../viewport/gestures.js';
import { showsWholeMap } from './follow-camera.js';
import { AIM_KEYS, FIRE_KEY, WALK_KEYS } from './hands.js';
import type { Runner } from './runner.js';

const ZOOM_PER_WHEEL_PIXEL = 0.0015;
const MOST_WHEEL_PIXELS = 250;
const USES_ARROWS = 'input:not([type=checkbox]), [role=tab], [role=log]';
const USES_SPACE = 'button:not([role=tab]), summary, input:not([type=range], [type=number])';

/** Connects the keyboard, the mouse and the window's focus to a game, until the signal aborts. */
export function listen(runner: Runner, canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const { hands } = runner;
  const options = { signal };
  const focus = (): void => canvas.focus({ preventScroll: true });
  const togglePause = (): void => runner.setPaused(!runner.isPaused.value);
  const toggleMap = (): boolean => (showsWholeMap.value = !showsWholeMap.value);
  const actions: Partial<Record<string, () => void>> = {
    KeyE: () => runner.order('use'),
    KeyB: () => runner.order('build'),
    KeyR: () => runner.restart(),
    KeyP: togglePause,
    KeyM: toggleMap,
    m: toggleMap,
    '+': () => runner.zoomBy(ZOOM_STEP),
    '=': () => runner.zoomBy(ZOOM_STEP),
    '-': () => runner.zoomBy(1 / ZOOM_STEP),
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { code, key, repeat } = event;
    // A Mac sends no keyup for keys that are let go under ⌘.
    if (event.metaKey) hands.releaseAll();
    if (!isForGame(event)) return;
    const isHeld = code in WALK_KEYS || code in AIM_KEYS || code === FIRE_KEY;
    const action =
      code === 'Escape' && event.target === canvas ? togglePause : (actions[code] ?? actions[key]);
    if (!isHeld && !action) return;
    event.preventDefault();
    focus();
    if (isHeld) {
      runner.begin();
      hands.press(code);
    } else if (!repeat) action?.();
    if (code === FIRE_KEY && !repeat) runner.order('fire');
  };
  addEventListener('keydown', onKeyDown, options);
  addEventListener('keyup', ({ code }) => hands.release(code), options);
  addEventListener('blur', () => runner.setPaused(true), options);
  const isInDialog = ({ target }: FocusEvent): boolean =>
    target instanceof Element && !!target.closest('dialog');
  addEventListener('focusin', (event) => isInDialog(event) && runner.setPaused(true), options);
  document.addEventListener('visibilitychange', () => document.hidden && runner.setPaused(true), options);

  // Left with the focus, a control that was clicked would take the next Space for another click.
  const onClick = ({ detail, target }: MouseEvent): void => {
    if (detail === 0 || !(target as Element).closest('#tab-play, #tab :is(button, summary, .checkbox)'))
      return;
    // At once, since on a busy page a key can come before a timer; and later, since a label then moves the focus.
    focus();
    setTimeout(focus);
  };
  addEventListener('click', onClick, { signal, capture: true });
  // One who has come along the tabs by the arrow keys may be going further.
  if (!document.activeElement?.matches(':focus-visible')) focus();

  const point = ({ offsetX, offsetY, buttons }: PointerEvent): void => {
    hands.pointer = { x: offsetX, y: offsetY };
    if (!(buttons & 1)) hands.isPointerDown = false;
  };
  const onPointerDown = (event: PointerEvent): void => {
    point(event);
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    if (runner.isPaused.value) runner.setPaused(false);
    else {
      hands.isPointerDown = true;
      runner.order('fire');
    }
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = Math.max(-MOST_WHEEL_PIXELS, Math.min(MOST_WHEEL_PIXELS, event.deltaY));
    runner.zoomBy(Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL));
  };
  canvas.addEventListener('pointerdown', onPointerDown, options);
  canvas.addEventListener('pointermove', point, options);
  canvas.addEventListener('lostpointercapture', () => (hands.isPointerDown = false), options);
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  canvas.addEventListener('wheel', onWheel, { signal, passive: false });
}

/** A key is the game's unless the control that has the focus has a use for it. */
function isForGame(event: KeyboardEvent): boolean {
  const { code, ctrlKey, metaKey, altKey, defaultPrevented } = event;
  const target = event.target as Element;
  if (ctrlKey || metaKey || altKey || defaultPrevented || target.closest('dialog, [popover]')) return false;
  if (code in AIM_KEYS) return !isTyping(event) && !target.matches(USES_ARROWS);
  if (target.matches('[type=number]')) return code.startsWith('Key') || code === FIRE_KEY;
  return !isTyping(event) && !(code === FIRE_KEY && target.matches(USES_SPACE));
}
