import { checkFields } from '../../core/binary/checks.js';
import { checkFinite, checkNonNegative } from '../../core/checks.js';
import { distance } from '../../core/plain-point.js';
import type { Point } from '../../core/point.js';
import type { Sight } from '../../core/sight.js';
import type { Tape } from '../../core/tape.js';
import { BOUND, FLAG, optional, PLACE } from '../../core/tape-checks.js';
import { Memory, type Recollection, type Sensible } from '../memory.js';
import { isSeen, type Viewer } from '../vision.js';
import type { GuardSettings } from './settings.js';
import type { GuardEvents } from './types.js';

/** A guard leaves the target that it has only for one at this share of its distance. */
const LOYALTY = 0.7;

/** All that a guard knows of others comes through here: when it looks, what it notices, and whom it minds. */
export class Senses {
  readonly memory = new Memory();
  readonly sight: Sight;
  focusId: number | undefined;
  /** It has answered a call, so nothing will take it by surprise. */
  isWarned = false;
  /** How long this guard takes to react, for now. */
  reactionTime = 0;
  /** Its next regular look, and an extra one at which something that it has sensed will have sunk in. */
  private lookTime: number;
  private noticeTime = Infinity;
  /** The sound that it has yet to act on, and when it will. */
  #sound: GuardEvents['hear'] | undefined;
  private soundTime = Infinity;
  readonly #targets: (viewer: Viewer) => Iterable<Sensible>;

  constructor(sight: Sight, targets: (viewer: Viewer) => Iterable<Sensible>, firstLookTime: number) {
    this.sight = sight;
    this.#targets = targets;
    this.lookTime = firstLookTime;
  }

  get focus(): Recollection | undefined {
    return this.focusId === undefined ? undefined : this.memory.get(this.focusId);
  }

  get dueTime(): number {
    return Math.min(this.lookTime, this.noticeTime);
  }

  /** Call when the settings have changed. */
  lookBy(time: number): void {
    this.lookTime = Math.min(this.lookTime, time);
  }

  look(viewer: Viewer, settings: GuardSettings, time: number): void {
    const { senseInterval, sightRange } = settings;
    // Keeping to its own beat, even after a long frame, keeps the looks of many guards spread out.
    if (time >= this.lookTime)
      this.lookTime = time + senseInterval - ((time - this.lookTime) % senseInterval || 0);
    const { x, y } = viewer.position;
    const seen: Sensible[] = [];
    for (const target of this.#targets(viewer)) {
      const { position } = target;
      if (Math.abs(position.x - x) > sightRange || Math.abs(position.y - y) > sightRange) continue;
      if (!target.isHidden && isSeen(this.sight, viewer, position, settings)) seen.push(target);
    }
    const { memory } = this;
    this.noticeTime = Infinity;
    if (seen.length + memory.size === 0) {
      this.focusId = undefined;
      return;
    }
    memory.see(seen, time);
    memory.forgetOthersBefore(time - settings.memoryTime, this.focusId);
    this.#chooseFocus(viewer.position, time);
  }

  hear(sound: GuardEvents['hear'], time: number): void {
    if (sound.targetId !== undefined) this.memory.hear(sound.targetId, sound.position, time);
    const last = this.#sound;
    const isUpdate = sound.targetId !== undefined && sound.targetId === last?.targetId;
    if (!last) this.soundTime = time + this.reactionTime;
    if (!last || isUpdate || sound.loudness >= last.loudness) this.#sound = sound;
  }

  /** The sound that has sunk in, once; but not that of a target that it has since forgotten. */
  takeSound(time: number): GuardEvents['hear'] | undefined {
    const sound = this.#sound;
    if (time < this.soundTime) return undefined;
    this.#sound = undefined;
    this.soundTime = Infinity;
    if (sound?.targetId !== undefined && !this.memory.get(sound.targetId)) return undefined;
    this.isWarned ||= sound?.isCall === true;
    return sound;
  }

  persist(tape: Tape): void {
    this.memory.persist(tape);
    tape.fields(this, { focusId: optional(checkFinite), isWarned: FLAG });
    this.lookTime = tape.number(this.lookTime, checkFinite);
    this.noticeTime = tape.number(this.noticeTime, BOUND);
    this.#sound = tape.value(this.#sound, optional(checkSound));
    this.soundTime = tape.number(this.soundTime, BOUND);
  }

  /** A guard that is already after someone takes no time to react. Of equally near ones, the lowest id wins. */
  #chooseFocus(position: Point, time: number): void {
    const { focus } = this;
    const delay = focus || this.isWarned ? 0 : this.reactionTime;
    let least = focus?.isVisible ? LOYALTY * distance(position, focus.position) : Infinity;
    let nearest: number | undefined;
    for (const { id, position: place, visibleSince = time } of this.memory.inSight) {
      const gap = distance(position, place);
      if (visibleSince + delay > time) {
        this.noticeTime = Math.min(this.noticeTime, visibleSince + delay);
      } else if (gap < least || (gap === least && id < (nearest ?? id))) {
        least = gap;
        nearest = id;
      }
    }
    this.focusId = nearest ?? focus?.id;
  }
}

function checkSound(_: string, sound: GuardEvents['hear']): void {
  checkFields('a sound', sound, ['position', 'loudness', 'targetId', 'isCall']);
  PLACE('position', sound.position);
  checkNonNegative('loudness', sound.loudness);
  optional(checkFinite)('targetId', sound.targetId);
  FLAG('isCall', sound.isCall);
}
