import { checkFields } from '../../core/binary/checks.js';
import {
  checkCallback,
  checkFinite,
  checkFlag,
  checkList,
  checkNonNegative,
  checkObject,
  checkPoint,
  checkText,
} from '../../core/checks.js';
import { copyData } from '../../core/data.js';
import { invalidArgument } from '../../core/errors.js';
import { atan2, turnedTowards, withinHalfTurn } from '../../core/maths.js';
import type { Mover, MoverStatus } from '../../core/mover.js';
import { copyPoint, type Point } from '../../core/point.js';
import { Random } from '../../core/random.js';
import type { Sight } from '../../core/sight.js';
import { checkSpace, type NavSpace } from '../../core/space.js';
import type { Tape } from '../../core/tape.js';
import { AMOUNT, BOUND, FLAG, SHARE, SIZE, STATUS } from '../../core/tape-checks.js';
import type { Machine, State } from '../machine/state.js';
import { StateMachine } from '../machine/state-machine.js';
import type { Memory, Recollection } from '../memory.js';
import { bearing, checkSight } from '../vision.js';
import { Agenda } from './agenda.js';
import { Kit } from './kit.js';
import { Senses } from './senses.js';
import {
  DEFAULTS,
  phaseAt,
  settingsIn,
  settingsInPhase,
  withChanges,
  type GuardSettings,
} from './settings.js';
import { scaleOf, settingsOf } from './traits.js';
import type { GuardEvent, GuardOptions, GuardStateName, Sound } from './types.js';

/** An enemy that sees, hears, chases and searches. It knows only what it has sensed. */
export class Guard<Data = Record<string, unknown>, Name extends string = never> {
  /** Where it walks. What it can see is decided by `sight`, which may be another space. */
  readonly space: NavSpace;
  /** Its body. Orders given straight to it skip the guard's area costs and pace: see `moveTo`. */
  readonly mover: Mover;
  /** Its own seeded numbers. States that use no others repeat exactly, and survive a snapshot. */
  readonly random: Random;
  /** The game's own, which starts as a copy of the option. A world's snapshots keep it, if it is plain data. */
  data: Data;
  /** @internal */
  readonly agenda: Agenda;
  readonly #kit: Kit;
  readonly #senses: Senses;
  readonly #machine: StateMachine<unknown>;
  readonly #onEvent: ((event: GuardEvent<string>) => void) | undefined;
  /** As given, and with the phases that it has reached laid over them. */
  #base: GuardSettings;
  #settings: Readonly<GuardSettings>;
  #phase = 0;
  #state = 'normal';
  #hasJustLooked = false;
  #dozingStatus: MoverStatus = 'idle';
  private wakeTime = -Infinity;
  /** No later than its senses' next look. Until then a step need not fetch them. */
  private dueTime = -Infinity;
  /**
   * It is its machine's timer.
   * @internal
   */
  lag = 0;
  private clock: number;
  private hitPoints: number;
  private pace = 1;
  private gaze: number;
  /** NaN while it looks where it is going. */
  private wantedGaze = NaN;
  /** From 0 to 1: how much of the variation is in its speed and its reactions. */
  private sloth: number;

  constructor(options: GuardOptions<Data, Name>);
  /**
   * The kit is that of its world, and stands for `states`.
   * @internal
   */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- users see only the first
  constructor(options: GuardOptions<Data, Name>, kit: Kit);
  constructor(options: GuardOptions<Data, Name>, kit?: Kit) {
    checkObject('options', options);
    const {
      space,
      mover,
      targets,
      sight = space,
      seed = 0,
      time = 0,
      heading = 0,
      states,
      onEvent,
    } = options;
    checkSpace(space);
    checkSight('sight', sight);
    if (typeof (mover as Partial<Mover> | undefined)?.moveTo !== 'function') {
      throw invalidArgument('mover', mover, 'a Follower, or a unit of a Crowd');
    }
    checkCallback('targets', targets);
    checkFinite('time', time);
    if (onEvent !== undefined) checkCallback('onEvent', onEvent);
    this.#base = this.#settings = settingsOf(options, scaleOf([space, sight], mover.radius));
    this.space = space;
    this.mover = mover;
    this.random = new Random(seed);
    this.data = copyData(options.data ?? ({} as Data));
    this.clock = time;
    this.hitPoints = options.health ?? 1;
    this.gaze = withinHalfTurn(heading);
    this.sloth = this.random.next();
    this.agenda = new Agenda(mover.position, this.gaze, this.random.next());
    this.#senses = new Senses(sight, targets, time + this.random.next() * this.#base.senseInterval);
    this.#onEvent = onEvent as ((event: GuardEvent<string>) => void) | undefined;
    this.#kit = kit ?? new Kit(states as Record<string, State<unknown>> | undefined);
    const onChange = (from: string, to: string): void => this.#noteChange(from, to);
    this.#machine = new StateMachine<unknown>(
      { initial: 'normal', context: this, allowRepeats: false, states: this.#kit.states, onChange },
      this.#kit.table,
      this,
    );
    this.#applySettings(phaseAt(this.#base, this.hitPoints));
  }

  /** Its stack of states, to send events to or to move. It allows no repeats, so the stack cannot fill. */
  get machine(): Machine<Name | GuardStateName> {
    return this.#machine as Machine as Machine<Name | GuardStateName>;
  }

  /** 'normal', 'alert', 'evasion', or one of the game's own. */
  get state(): Name | GuardStateName {
    return this.machine.current;
  }

  /** The innermost state, such as 'patrol' or 'melee'. */
  get activity(): Name | GuardStateName {
    return this.machine.path.reduce((_, inner) => inner);
  }

  /** A live view: copy it to keep it. */
  get position(): Readonly<Point> {
    return this.mover.position;
  }

  /** That of its mover, in world units. Its `reach` and `shotRange` count from this edge. */
  get radius(): number {
    return this.mover.radius;
  }

  /** The way it looks, in radians from -π to π, which need not be the way it walks. */
  get heading(): number {
    return this.gaze;
  }

  /** Its clock, in seconds. */
  get time(): number {
    return this.clock;
  }

  /** What decides whether it has a clear line to a target. By default it is the space. */
  get sight(): Sight {
    return this.#senses.sight;
  }

  /** What it knows of every target that it has sensed and not yet forgotten. Times are on its own clock. */
  get memory(): Memory {
    return this.#senses.memory;
  }

  /** What it knows of the target that it is after, if there is one. */
  get focus(): Recollection | undefined {
    return this.#senses.focus;
  }

  /** Whether it has looked in this step. A state can do its costly thinking on those steps alone. */
  get hasJustLooked(): boolean {
    return this.#hasJustLooked;
  }

  /** Those in force now. They are frozen: change them with `configure`. */
  get settings(): Readonly<GuardSettings> {
    return this.#settings;
  }

  /** Where it stands or wanders when calm. At first it is where the guard was made. */
  get post(): Readonly<Point> {
    return this.agenda.post;
  }

  set post(post: Point) {
    checkPoint('post', post);
    this.agenda.post = copyPoint(post);
  }

  /** The game sets this, to choose the guard's phase. It starts at 1, unless given. */
  get health(): number {
    return this.hitPoints;
  }

  set health(health: number) {
    checkFinite('health', health);
    this.hitPoints = health;
    if (phaseAt(this.#base, health) !== this.#phase) this.configure({});
  }

  /** How many of its `phases` it has reached. */
  get phase(): number {
    return this.#phase;
  }

  /** Changes some settings, in world units. Those of the phases that it has reached still lie over them. */
  configure(settings: Readonly<Partial<GuardSettings>>): void {
    checkObject('settings', settings);
    const before = this.#phase;
    const { route } = this.#settings;
    this.#base = withChanges(this.#base, settings);
    this.#applySettings(phaseAt(this.#base, this.hitPoints));
    this.wakeTime = -Infinity;
    this.#senses.lookBy(this.clock + this.#settings.senseInterval);
    this.agenda.revise(this.#settings, this.#settings.route !== route, this.clock);
    // One that is standing firm stays so.
    if (this.mover.speed > 0 || this.mover.status === 'moving') this.#setSpeed();
    if (this.#phase !== before) this.emit({ type: 'phase', phase: this.#phase });
  }

  /** Looks if it is time to, runs its states, and turns its gaze. It does not step its mover. */
  step(dt: number): void {
    checkNonNegative('dt', dt);
    this.clock += dt;
    this.#hasJustLooked = false;
    if (this.clock >= this.dueTime && this.clock >= this.#senses.dueTime) this.look();
    if (this.clock < this.wakeTime && this.mover.status === this.#dozingStatus) {
      this.lag += dt;
    } else {
      this.wakeTime = -Infinity;
      this.#machine.step(dt);
    }
    this.#turn(dt);
  }

  /** Looks at once, and sends its machine 'see', 'lose' or 'calm', and then 'hear' if a sound has sunk in. */
  look(): void {
    const senses = this.#senses;
    senses.look(this, this.#settings, this.clock);
    this.dueTime = senses.dueTime;
    this.#hasJustLooked = true;
    this.wakeTime = -Infinity;
    const { focus } = senses;
    this.#machine.send(focus ? (focus.isVisible ? 'see' : 'lose') : 'calm', focus);
    const sound = senses.takeSound(this.clock);
    if (!sound) return;
    this.agenda.follow(sound);
    this.emit({ type: 'hear', ...sound });
    this.#machine.send('hear', sound);
  }

  /** Tells it of a sound that has reached it. A `World` does this for `makeNoise`, and for calls. */
  hear(sound: Sound): void {
    checkObject('sound', sound);
    const { position, loudness = 1, targetId, isCall = false } = sound;
    checkPoint('position', position);
    checkNonNegative('loudness', loudness);
    checkFlag('isCall', isCall);
    this.#senses.hear({ position: copyPoint(position), loudness, targetId, isCall }, this.clock);
  }

  /** Stops being after its target, so that it takes its reaction time to notice one again. */
  giveUp(): void {
    this.#senses.focusId = undefined;
    this.#senses.isWarned = false;
  }

  /** Orders its mover, with its own area costs and at a share of its own top speed. */
  moveTo(goal: Point, pace = 1): void {
    checkNonNegative('pace', pace);
    const { areaCosts } = this.#settings;
    this.mover.moveTo(goal, areaCosts && { areaCosts });
    this.pace = pace;
    this.#setSpeed();
  }

  /** Turns its gaze to a point or a heading; or, given neither, to wherever it walks. */
  face(towards?: Point | number): void {
    if (typeof towards === 'object') checkPoint('towards', towards);
    else if (towards !== undefined) checkFinite('towards', towards);
    this.wantedGaze =
      typeof towards === 'object' ? bearing(this.position, towards) : withinHalfTurn(towards ?? NaN);
  }

  /** Emits an event of the game's own. */
  signal(name: string, data?: unknown): void {
    checkText('name', name);
    this.emit({ type: 'signal', name, data: copyData(data) });
  }

  /** Emits any event, as a state that replaces 'melee' would emit 'attack'. */
  emit(event: GuardEvent<string>): void {
    this.#onEvent?.(event);
  }

  /**
   * Skips its states' updates until a time, its next look, or a change in its mover's status. Most of the cost of
   * a large world is in fetching the guards that have nothing to do.
   * @internal
   */
  doze(until = Infinity): void {
    if (this.#kit.mayDoze) this.wakeTime = until;
    this.#dozingStatus = this.mover.status;
  }

  /**
   * All but its mover and its data.
   * @internal
   */
  persist(tape: Tape): void {
    this.random.persist(tape);
    this.agenda.persist(tape);
    this.#senses.persist(tape);
    this.#machine.persist(tape);
    this.#state = tape.value(this.#state, checkText);
    this.#base = tape.value(this.#base, checkSavedSettings);
    this.#hasJustLooked = tape.value(this.#hasJustLooked, FLAG);
    this.#dozingStatus = tape.value(this.#dozingStatus, STATUS);
    this.wakeTime = tape.number(this.wakeTime, BOUND);
    this.clock = tape.number(this.clock);
    this.hitPoints = tape.number(this.hitPoints, checkFinite);
    this.pace = tape.number(this.pace, SIZE);
    this.gaze = tape.number(this.gaze);
    this.wantedGaze = tape.number(this.wantedGaze, (name, gaze) => Number.isNaN(gaze) || AMOUNT(name, gaze));
    this.sloth = tape.number(this.sloth, SHARE);
    if (tape.isLoading) this.#applySettings(phaseAt(this.#base, this.hitPoints));
    tape.ensure(this.agenda.stop < this.#settings.route.length, "a guard's stop is not on its route");
  }

  #applySettings(phase: number): void {
    const settings = (this.#settings = this.#kit.share(settingsInPhase(this.#base, phase)));
    this.dueTime = -Infinity;
    this.#phase = phase;
    this.#senses.reactionTime = settings.reactionTime * (1 + settings.variation * this.sloth);
  }

  #setSpeed(): void {
    const { speed, variation } = this.#settings;
    const wanted = this.pace * speed * (1 - variation * this.sloth);
    if (this.mover.speed !== wanted) this.mover.speed = wanted;
  }

  #noteChange(from: string, to: string): void {
    const before = this.#state;
    this.wakeTime = -Infinity;
    this.#state = this.#machine.current;
    if (this.#state !== before) this.emit({ type: 'state', from: before, to: this.#state });
    if (to !== from) this.emit({ type: 'activity', from, to });
  }

  #turn(dt: number): void {
    let wanted = this.wantedGaze;
    if (Number.isNaN(wanted)) {
      const { x, y } = this.mover.velocity;
      wanted = x === 0 && y === 0 ? this.gaze : atan2(y, x);
    }
    if (wanted !== this.gaze && dt > 0)
      this.gaze = turnedTowards(this.gaze, wanted, this.#settings.turnRate * dt);
  }
}

function checkSavedSettings(_: string, settings: GuardSettings): void {
  checkFields("a guard's settings", settings, Object.keys(DEFAULTS));
  checkList('phases', settings.phases);
  settingsIn('', settings);
}
