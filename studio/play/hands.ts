import type { Level, Point } from 'polku';
import type { Input } from './rules/game.js';
import { headingOnScreen } from './rules/plan.js';

const [UP, LEFT, DOWN, RIGHT] = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 0 },
];
/** By the keys' places, whatever is printed on them. */
export const WALK_KEYS: Record<string, Point> = { KeyW: UP, KeyA: LEFT, KeyS: DOWN, KeyD: RIGHT };
export const AIM_KEYS: Record<string, Point> = {
  ArrowUp: UP,
  ArrowLeft: LEFT,
  ArrowDown: DOWN,
  ArrowRight: RIGHT,
};
export const FIRE_KEY = 'Space';
/** Of a stick's full tilt. */
const DEAD_ZONE = 0.2;

/** What is held down: keys, the mouse and two sticks. Directions are on the screen. */
export class Hands {
  /** In CSS pixels from the canvas's corner, for as long as the mouse is what aims. */
  pointer?: Point;
  isPointerDown = false;
  readonly sticks: { walk?: Point; aim?: Point } = {};
  readonly #held = new Set<string>();
  /** Keys that have gone down since the last reading, which counts them even if they are up again. */
  readonly #tapped = new Set<string>();
  #aim?: Point;

  press(code: string): void {
    this.#held.add(code);
    this.#tapped.add(code);
  }

  release(code: string): void {
    this.#held.delete(code);
  }

  releaseAll(): void {
    this.#held.clear();
    this.#tapped.clear();
    this.isPointerDown = false;
    this.sticks.walk = this.sticks.aim = undefined;
  }

  /** `aimAt` gives the heading from the player to a place on the canvas. */
  read(level: Level, aimAt: (pointer: Point) => number): Input {
    const walk = tilted(this.sticks.walk) ?? this.#directionOf(WALK_KEYS);
    const stick = tilted(this.sticks.aim);
    const aim = stick ?? this.#directionOf(AIM_KEYS);
    this.#tapped.clear();
    if (aim) [this.#aim, this.pointer] = [aim, undefined];
    // A thumb that has left the stick no longer aims, and the player then faces the way of the walk.
    const facing = this.#aim ?? walk;
    if (stick) this.#aim = undefined;
    return {
      walk: walk && { heading: headingOnScreen(level, walk), share: Math.min(1, Math.hypot(walk.x, walk.y)) },
      aim: this.pointer ? aimAt(this.pointer) : facing && headingOnScreen(level, facing),
      isAimHelped: !this.pointer,
      isFiring: this.isPointerDown || this.#held.has(FIRE_KEY) || stick !== undefined,
    };
  }

  #directionOf(keys: Record<string, Point>): Point | undefined {
    const down = Object.keys(keys).filter((code) => this.#held.has(code) || this.#tapped.has(code));
    const sum = (axis: 'x' | 'y'): number => down.reduce((total, code) => total + keys[code][axis], 0);
    return tilted({ x: sum('x'), y: sum('y') });
  }
}

function tilted(direction?: Point): Point | undefined {
  return direction && Math.hypot(direction.x, direction.y) > DEAD_ZONE ? direction : undefined;
}
