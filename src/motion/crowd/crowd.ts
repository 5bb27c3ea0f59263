import { checkNonNegative, checkObject, checkPositive } from '../../core/checks.js';
import { PolkuError } from '../../core/errors.js';
import type { Mover } from '../../core/mover.js';
import type { Planner } from '../../core/planner.js';
import type { Point } from '../../core/point.js';
import { checkSpace, NO_OPTIONS, type NavSpace } from '../../core/space.js';
import type { Tape } from '../../core/tape.js';
import { REVISION } from '../../core/tape-checks.js';
import { checkServes, type MoverOptions } from '../mover.js';
import { Agent, DEFAULT_RADIUS } from './agent.js';
import { Footwork } from './footwork.js';
import { Manners } from './manners.js';
import { Neighbours } from './neighbours.js';
import { Stage } from './stage.js';
import { aim, steer } from './steering.js';
import type { Surroundings } from './surroundings.js';

/** The settings of a `Crowd`. */
export interface CrowdOptions {
  /** A `PathQueue` or a worker pool. By default units plan at once. */
  planner?: Planner;
}

/** A step in which a unit could walk more than this many radii is split, but into no more than the most. */
const LONGEST_STRIDE = 0.5;
const MOST_SUBSTEPS = 16;

/** Units that keep out of each other's way, and slide along walls. */
export class Crowd {
  readonly #stage: Stage;
  /** By row. */
  readonly #agents: Agent[] = [];
  readonly #positions: Point[] = [];
  readonly #velocities: Point[] = [];
  readonly #surroundings: Surroundings[] = [];
  /** The rows of those that are moving, or have just stopped. */
  readonly #moved: number[] = [];
  readonly #members = new Set<Agent>();
  /** The first so many have stopped in this step, and may have that to report. */
  readonly #stopped: (Agent | undefined)[] = [];
  #stoppedCount = 0;
  readonly #neighbours = new Neighbours();
  readonly #manners = new Manners();
  readonly #footwork = new Footwork();
  readonly #destination: Point = { x: 0, y: 0 };
  #revision = -1;

  constructor(space: NavSpace, options: CrowdOptions = NO_OPTIONS) {
    checkSpace(space);
    checkObject('options', options);
    if (options.planner !== undefined) checkServes('planner', options.planner, space);
    this.#stage = new Stage(space, options.planner);
  }

  /** Every unit, in the order added. It is a live view. */
  get units(): ReadonlySet<Mover> {
    return this.#members;
  }

  /** Adds a unit, whose radius is 0.5 by default. If it is put on top of others, they step apart. */
  add(options: MoverOptions): Mover {
    checkObject('options', options);
    checkPositive('radius', options.radius ?? DEFAULT_RADIUS);
    const agent = new Agent(this.#stage, options);
    this.#seat(agent);
    this.#members.add(agent);
    return agent;
  }

  /** Takes a unit out. It stops, and takes no more orders. */
  remove(unit: Mover): void {
    if (!(unit instanceof Agent) || !this.#members.delete(unit)) {
      throw new PolkuError('unknown-id', 'This unit is not in the crowd. Was it removed already?');
    }
    unit.stop();
    const { bodies } = this.#stage;
    const last = this.#agents[bodies.count - 1];
    last.row = unit.row;
    this.#seat(last);
    bodies.removeRow(unit.row);
    for (const byRow of [this.#agents, this.#positions, this.#velocities, this.#surroundings])
      byRow.length = bodies.count;
    unit.row = -1;
  }

  /** Moves every unit on by `dt` seconds, and then calls back for those that have arrived or been blocked. */
  step(dt: number): void {
    checkNonNegative('dt', dt);
    const stage = this.#stage;
    const { bodies } = stage;
    const substeps = dt > 0 ? this.#substepsFor(dt) : 0;
    // Each unit has planned for steps of about the last length, and on the map as it was.
    if (dt > 2 * stage.dt * substeps || this.#revision !== stage.space.revision) bodies.leashes.fill(0);
    this.#revision = stage.space.revision;
    for (let substep = 0; substep < substeps; substep++) {
      stage.clock += this.#footwork.dt = stage.dt = dt / substeps;
      this.#think();
      aim(bodies, stage);
      this.#neighbours.find(bodies);
      this.#manners.apply(bodies, this.#neighbours);
      steer(bodies, stage);
      this.#move();
    }
    this.#report();
  }

  /**
   * Those whose centres are within a distance of a point.
   * @internal
   */
  unitsNear({ x, y }: Point, range: number): Mover[] {
    const { xs, ys, count } = this.#stage.bodies;
    const near: Mover[] = [];
    for (let unit = 0; unit < count; unit++) {
      const dx = xs[unit] - x;
      const dy = ys[unit] - y;
      if (dx * dx + dy * dy <= range * range) near.push(this.#agents[unit]);
    }
    return near;
  }

  /**
   * To load, it must first be given as many units as it had, made with the same options and in the same order.
   * It has never had more than `mostEver` at once, which bounds the room that a file can ask for.
   * @internal
   */
  persist(tape: Tape, mostEver: number): void {
    this.#stage.persist(tape, mostEver);
    this.#revision = tape.number(this.#revision, REVISION);
    for (const agent of this.#members) {
      agent.persist(tape);
      this.#seat(agent);
    }
    tape.ensure(
      [...this.#members].every((agent) => this.#agents[agent.row] === agent),
      'two units have one row',
    );
  }

  #seat(agent: Agent): void {
    this.#agents[agent.row] = agent;
    this.#positions[agent.row] = agent.position;
    this.#velocities[agent.row] = agent.velocity;
    this.#surroundings[agent.row] = agent.surroundings;
  }

  #substepsFor(dt: number): number {
    const { speeds, radii, count } = this.#stage.bodies;
    let stride = 0;
    for (let unit = 0; unit < count; unit++) stride = Math.max(stride, (speeds[unit] * dt) / radii[unit]);
    return Math.min(Math.max(Math.ceil(stride / LONGEST_STRIDE), 1), MOST_SUBSTEPS);
  }

  /** Most steps need nothing of a unit's course, so it thinks only when it has walked or waited for a while. */
  #think(): void {
    const { bodies, clock } = this.#stage;
    const { leashes, wakeTimes, count } = bodies;
    for (let unit = 0; unit < count; unit++) {
      if (leashes[unit] > 0 && wakeTimes[unit] > clock) continue;
      const agent = this.#agents[unit];
      agent.think();
      if (agent.navigator.hasNews) this.#stopped[this.#stoppedCount++] = agent;
    }
  }

  #move(): void {
    const { bodies, dt } = this.#stage;
    const { xs, ys, velocityXs, velocityYs, speeds, cautions, leashes, leeways } = bodies;
    const footwork = this.#footwork;
    let movedCount = 0;
    for (let unit = 0; unit < bodies.count; unit++) {
      const mayTouch = cautions[unit] > 0 && leeways[unit] < speeds[unit] * dt;
      footwork.choose(bodies, this.#neighbours, unit, mayTouch ? this.#surroundings[unit] : undefined);
      if (cautions[unit] > 1) this.#obeyOneWays(this.#agents[unit]);
      const { x, y } = footwork;
      this.#moved[movedCount] = unit;
      movedCount +=
        Number(x !== 0) | Number(y !== 0) | Number(velocityXs[unit] !== 0) | Number(velocityYs[unit] !== 0);
      velocityXs[unit] = x;
      velocityYs[unit] = y;
      xs[unit] += x * dt;
      ys[unit] += y * dt;
      const stride = Math.sqrt(x * x + y * y) * dt;
      leashes[unit] -= stride;
      leeways[unit] -= stride;
    }
    this.#publish(movedCount);
  }

  /** In a pass of its own, the processor can fetch many of these scattered objects at once. */
  #publish(movedCount: number): void {
    const { xs, ys, velocityXs, velocityYs } = this.#stage.bodies;
    const positions = this.#positions;
    const velocities = this.#velocities;
    for (let index = 0; index < movedCount; index++) {
      const unit = this.#moved[index];
      if (velocityXs[unit] === 0 && velocityYs[unit] === 0) this.#agents[unit].keepHeading();
      positions[unit].x = xs[unit];
      positions[unit].y = ys[unit];
      velocities[unit].x = velocityXs[unit];
      velocities[unit].y = velocityYs[unit];
    }
  }

  /** One-way ground is no wall, so only the space itself can tell whether a move is against it. */
  #obeyOneWays({ position, navigator, row }: Agent): void {
    const footwork = this.#footwork;
    const destination = this.#destination;
    const { x, y } = footwork;
    const { aimXs, aimYs, speeds } = this.#stage.bodies;
    const { progress } = navigator;
    // A leg may pass exactly through a corner, where rounding could refuse one step of it.
    const isOnCourse =
      Math.abs(x * aimYs[row] - y * aimXs[row]) < 1e-9 * speeds[row] && x * aimXs[row] + y * aimYs[row] > 0;
    // If the whole move is refused, it slides along the edge of that ground by one part of it.
    for (let attempt = 0; attempt < 4; attempt++) {
      footwork.x = attempt & 2 ? 0 : x;
      footwork.y = attempt & 1 ? 0 : y;
      destination.x = position.x + footwork.x * footwork.dt;
      destination.y = position.y + footwork.y * footwork.dt;
      if ((attempt === 0 || footwork.isWithinLimits()) && progress.canRun(destination, 0)) return;
      if (attempt === 0 && isOnCourse && progress.target && progress.canRun(progress.target, 0)) return;
    }
  }

  /** If a callback throws, the rest are called in the next step. */
  #report(): void {
    const stopped = this.#stopped;
    for (let index = 0; index < this.#stoppedCount; index++) {
      const agent = stopped[index];
      stopped[index] = undefined;
      agent?.navigator.report();
    }
    this.#stoppedCount = 0;
  }
}
