import { scaleOf, settingsOf } from '../ai/guard/traits.js';
import type { GuardEvent, Sound } from '../ai/guard/types.js';
import type { Sensible } from '../ai/memory.js';
import type { Viewer } from '../ai/vision.js';
import { checkIds } from '../core/binary/checks.js';
import { checkFinite, checkNonNegative, checkObject, checkPositive, checkText } from '../core/checks.js';
import { PolkuError, unknownId } from '../core/errors.js';
import type { Point } from '../core/point.js';
import type { Sight } from '../core/sight.js';
import { NO_OPTIONS, type NavSpace } from '../core/space.js';
import type { Tape } from '../core/tape.js';
import { COUNT, SIZE } from '../core/tape-checks.js';
import type { LevelObject } from '../level/objects.js';
import { Door, type DoorOptions } from './doors.js';
import { Mailbox, type Letter, type WorldEvents } from './events.js';
import { Factions } from './factions.js';
import { checkNoise, loudnesses, type Noise } from './hearing.js';
import { Target, WorldGuard, type TargetOptions, type WorldGuardOptions } from './members.js';
import { Movers } from './movers.js';
import { settingOf, type Setting, type WorldOptions } from './setting.js';
import { readSnapshot, writeSnapshot, type RestoreOptions, type SavedMember } from './snapshot.js';

/** More about a noise. */
export interface MakeNoiseOptions {
  /** The target or guard that made it. Only guards that are hostile to that one take notice, and remember it. */
  source?: { readonly id: number };
  /** Default: the world's. */
  muffling?: number;
}

/** In steps of a guard's scale. It leaves a little room in a corridor one cell wide. */
const DEFAULT_RADIUS = 0.4;

/** Guards and their targets in a space. The same calls give the same result, in every engine and after a restore. */
export class World<
  Data = Record<string, unknown>,
  Name extends string = never,
  Space extends NavSpace = NavSpace,
> {
  /** Edit it at any time. */
  readonly space: Space;
  /** The space whose walls stop sight and sound. */
  readonly sight: NavSpace & Sight;
  /** The game's own, such as its score. It is saved too. */
  data: Record<string, unknown> = {};
  /** @internal */
  readonly factions = new Factions();
  /**
   * No guard hears better than this, so a noise need only be offered to those within that many times its range.
   * @internal
   */
  keenestHearing = 0;
  readonly #setting: Setting;
  readonly #guards = new Map<number, WorldGuard<Data, Name>>();
  readonly #targets = new Map<number, Target>();
  readonly #doors = new Map<number, Door>();
  readonly #movers: Movers<WorldGuard<Data, Name>>;
  readonly #mailbox = new Mailbox();
  /** Guards that were removed by a state's hook, and keep their bodies until every guard has thought. */
  readonly #leavers: WorldGuard<Data, Name>[] = [];
  #stage: 'resting' | 'thinking' | 'telling' = 'resting';
  #lastId = 0;
  private clock = 0;

  constructor(options: WorldOptions<Data, Name, Space>) {
    this.#setting = settingOf(options);
    this.space = options.space;
    this.sight = this.#setting.scenery;
    this.#movers = new Movers(this.space);
  }

  /** A new world, with a new space, that goes on exactly as the saved one would. It has no handlers, and runs no hook. */
  static restore<
    Data = Record<string, unknown>,
    Name extends string = never,
    Space extends NavSpace = NavSpace,
  >(
    snapshot: Uint8Array | ArrayBuffer,
    options: RestoreOptions<Data, Name> = NO_OPTIONS,
  ): World<Data, Name, Space> {
    return readSnapshot(snapshot, options, (saved, { data: shared, targets, guards, doors }, tape) => {
      const world = new World<Data, Name, Space>({
        ...saved,
        space: saved.space as Space,
        states: options.states,
      });
      const position = { x: 0, y: 0 };
      for (const [id, { faction, radius, data }] of Object.entries(targets)) {
        world.#lastId = Number(id) - 1;
        world.addTarget({ position, faction, radius }).data = data as Target['data'];
      }
      for (const [id, { faction, radius, data }] of Object.entries(guards)) {
        world.#lastId = Number(id) - 1;
        world.addGuard({ position, faction, radius }).data = data as Data;
      }
      for (const [id, door] of Object.entries(doors))
        world.#doors.set(Number(id), Door.restore(Number(id), world.#setting, door));
      world.data = shared;
      world.#persist(tape);
      checkIds(
        world.#lastId,
        ...[world.#targets, world.#guards, world.#doors].map((all) => [...all.values()]),
      );
      return world;
    });
  }

  /** The seconds that it has been stepped. */
  get time(): number {
    return this.clock;
  }

  /** By id, oldest first. It is a live view. */
  get guards(): ReadonlyMap<number, WorldGuard<Data, Name>> {
    return this.#guards;
  }

  /** By id, oldest first. It is a live view. Guards, targets and doors share one series of ids. */
  get targets(): ReadonlyMap<number, Target> {
    return this.#targets;
  }

  /** By id, oldest first. It is a live view. */
  get doors(): ReadonlyMap<number, Door> {
    return this.#doors;
  }

  /** While it is shut, a door is an obstacle in the space, and in `sight` too. A level's object will do as it is. */
  addDoor(options: DoorOptions | (LevelObject & Partial<DoorOptions>)): Door {
    const door = new Door(this.#lastId + 1, this.#setting, options);
    this.#doors.set(++this.#lastId, door);
    return door;
  }

  /** Takes a door, or its id, and leaves the way open. */
  removeDoor(door: Door | number): void {
    const leaver = lookUp(this.#doors, 'door', door);
    leaver.remove();
    this.#doors.delete(leaver.id);
  }

  /** Adds someone for guards to look for. The world never moves it: call its `walk` or `setPosition`. */
  addTarget(options: TargetOptions): Target {
    const ground = 'addObstacle' in this.space ? this.space : this.sight;
    const target = new Target(this.#lastId + 1, this.factions, ground, options);
    this.#targets.set(++this.#lastId, target);
    this.factions.add(target);
    return target;
  }

  /** Adds a guard with a body of its own, which the world steps. Its seed comes from the world's and its id. */
  addGuard(options: WorldGuardOptions<Data>): WorldGuard<Data, Name> {
    checkObject('options', options);
    const { space, scenery, sight, seed, kit } = this.#setting;
    const { position, faction = 'guards', heading, scale = this.#setting.scale } = options;
    if (scale !== undefined) checkPositive('scale', scale);
    const { radius = DEFAULT_RADIUS * (scale ?? scaleOf([space, scenery], 0)) } = options;
    checkNonNegative('radius', radius);
    const traits = { ...options, scale: scale ?? scaleOf([space, scenery], radius) };
    checkText('faction', faction);
    // Everything is checked before the body joins the crowd.
    const body = { position, radius, heading, speed: settingsOf(traits, traits.scale).speed };
    const id = this.#lastId + 1;
    const guard: WorldGuard<Data, Name> = this.#movers.add(
      body,
      (mover) =>
        new WorldGuard(
          id,
          this,
          faction,
          {
            ...traits,
            space,
            mover,
            sight,
            seed: `${seed}/${id}`,
            time: this.clock,
            targets: enemiesOf,
            onEvent: (event) => this.#post(guard, event),
          },
          kit,
        ),
    );
    this.#lastId = id;
    this.#guards.set(id, guard);
    this.factions.add(guard);
    return guard;
  }

  /** Takes a target, or its id. Attacks on it that have yet to be delivered are dropped. */
  removeTarget(target: Target | number): void {
    const { id } = lookUp(this.#targets, 'target', target);
    this.#targets.delete(id);
    this.factions.remove(id);
  }

  /** Takes a guard, or its id. Its events that have yet to be delivered are dropped. */
  removeGuard(guard: WorldGuard<Data, Name> | number): void {
    const leaver = lookUp(this.#guards, 'guard', guard);
    this.#guards.delete(leaver.id);
    this.factions.remove(leaver.id);
    this.#leavers.push(leaver);
    if (this.#stage !== 'thinking') this.#dismissLeavers();
  }

  /** Any two factions are hostile, until this says otherwise. */
  setHostile(one: string, other: string, isHostile: boolean): void {
    this.factions.setHostile(one, other, isHostile);
  }

  /** Guards that it reaches within its range, round the walls, go to look. */
  makeNoise(point: Point, range: number, options: MakeNoiseOptions = NO_OPTIONS): void {
    checkObject('options', options);
    const { source, muffling = this.#setting.muffling } = options;
    const noise = { position: point, range, muffling };
    checkNoise(noise);
    if (source !== undefined) checkObject('source', source);
    const maker = source && this.#member(source.id);
    if (source && !maker) throw unknownId('world', 'target or guard', source.id);
    this.#spread(noise, { targetId: maker?.id }, (guard) => {
      return !maker || this.factions.areHostile(guard.faction, maker.faction);
    });
  }

  /** Handlers are called at the end of `step`, and may do anything but step. Returns a function that ends this. */
  on<Type extends keyof WorldEvents>(
    type: Type,
    handler: (event: WorldEvents<Data, Name>[Type]) => void,
  ): () => void {
    return this.#mailbox.on(type, handler);
  }

  /** Every guard senses and thinks, then all of them move, and then the events are delivered. */
  step(dt: number): void {
    checkNonNegative('dt', dt);
    if (this.#stage !== 'resting')
      throw new PolkuError('invalid-state', 'A world cannot step inside its own step.');
    try {
      this.#stage = 'thinking';
      this.clock += dt;
      // One that a hook adds already has the new time, and first thinks in the next step.
      const lastId = this.#lastId;
      for (const guard of this.#guards.values())
        if (this.#lastId === lastId || guard.id <= lastId) guard.step(dt);
      this.#dismissLeavers();
      this.#movers.step(dt);
      this.#stage = 'telling';
      this.#mailbox.deliver((letter) => this.#open(letter));
    } finally {
      this.#stage = 'resting';
      this.#dismissLeavers();
    }
  }

  /** The whole world as bytes: its space with every edit, its guards, targets and doors, and their plain `data`. */
  snapshot(): Uint8Array<ArrayBuffer> {
    if (this.#stage === 'thinking') {
      throw new PolkuError(
        'invalid-state',
        "A snapshot cannot be taken in a state's hook. Use an event handler.",
      );
    }
    const members = {
      data: this.data,
      targets: savedMembers(this.#targets),
      guards: savedMembers(this.#guards),
      doors: Object.fromEntries([...this.#doors].map(([id, door]) => [id, door.save()])),
    };
    return writeSnapshot(this.#setting, members, (tape) => this.#persist(tape));
  }

  #persist(tape: Tape): void {
    this.clock = tape.number(this.clock, SIZE);
    this.#lastId = tape.number(this.#lastId, COUNT);
    this.factions.persist(tape);
    this.#mailbox.persist(tape);
    for (const target of this.#targets.values()) {
      target.health = tape.number(target.health, checkFinite);
      tape.point(target.position, checkFinite);
      // The game writes this field itself, and only its truth is read.
      tape.fields(target, { isHidden: () => undefined });
    }
    for (const guard of this.#guards.values()) guard.persist(tape);
    this.#movers.persist(tape, this.#lastId);
  }

  #member(id: number): Target | WorldGuard<Data, Name> | undefined {
    return this.#targets.get(id) ?? this.#guards.get(id);
  }

  #dismissLeavers(): void {
    for (const { mover } of this.#leavers.splice(0)) this.#movers.remove(mover);
  }

  #post(guard: WorldGuard<Data, Name>, event: GuardEvent<string>): void {
    this.#mailbox.post({ guardId: guard.id, time: this.clock, event });
    if (event.type !== 'call') return;
    const { faction, position, settings } = guard;
    const shout = { position, range: settings.callRange, muffling: this.#setting.muffling };
    const sound = { position: event.position, targetId: event.targetId, isCall: true };
    this.#spread(shout, sound, (ally) => ally.faction === faction && !ally.focus?.isVisible);
  }

  #spread(noise: Noise, sound: Partial<Sound>, minds: (guard: WorldGuard<Data, Name>) => boolean): void {
    const listeners = this.#movers
      .ownersNear(noise.position, noise.range * this.keenestHearing)
      .filter(minds)
      .map((guard) => ({ guard, position: guard.position, hearing: guard.settings.hearing }));
    const levels = loudnesses(this.#setting.acoustics, noise, listeners);
    listeners.forEach(({ guard }, index) => {
      if (levels[index] > 0) guard.hear({ position: noise.position, ...sound, loudness: levels[index] });
    });
  }

  /** Undefined if the guard, or the one that it attacks, has gone. A spread would give each event a layout of its own. */
  #open({ guardId, time, event }: Letter): object | undefined {
    const guard = this.#guards.get(guardId);
    if (event.type !== 'attack') return guard && Object.assign({}, event, { time, guard });
    const target = this.#member(event.targetId);
    return guard && target && Object.assign({}, event, { time, guard, target });
  }
}

function enemiesOf(viewer: Viewer): readonly Sensible[] {
  const { world, faction } = viewer as Viewer & Pick<WorldGuard, 'world' | 'faction'>;
  return world.factions.enemiesOf(faction);
}

function lookUp<Member extends { id: number }>(
  members: ReadonlyMap<number, Member>,
  kind: string,
  wanted: Member | number,
): Member {
  const id = typeof wanted === 'number' ? wanted : (wanted as Member | undefined)?.id;
  const member = members.get(id as number);
  // One from another world, or from before a restore, may have the id of one that is here.
  if (member && (member === wanted || id === wanted)) return member;
  throw unknownId('world', kind, id as number);
}

function savedMembers(members: ReadonlyMap<number, SavedMember>): Record<number, SavedMember> {
  return Object.fromEntries(
    [...members].map(([id, { faction, radius, data }]) => [id, { faction, radius, data }]),
  );
}
