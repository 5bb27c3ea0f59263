import type { Guard } from '../../ai/guard/guard.js';
import { checkFinite } from '../../core/checks.js';
import { invalidArgument, PolkuError } from '../../core/errors.js';
import type { Mover } from '../../core/mover.js';
import { checkKeys } from '../../core/settings.js';
import { NO_OPTIONS } from '../../core/space.js';
import type { Crowd } from '../../motion/crowd/crowd.js';
import type { Unit } from '../../motion/unit.js';
import type { Target } from '../../world/members.js';
import type { World } from '../../world/world.js';
import { listen, listenUntilEnd, type PhaserScene, type PhaserSprite } from '../engine.js';
import { footprintOf, placeSprite, sceneOf } from './sprite.js';
import { tetherTarget, UnitTether, type Tether } from './tether.js';
import { Troupe, type Stepper } from './troupe.js';

/** How a sprite shows its unit. */
export interface SpriteOptions {
  /**
   * Turns the sprite to the heading. Give true if its picture faces east, or else the way that it does face, in
   * radians clockwise from east. Default false.
   */
  rotate?: boolean | number;
}

/** What is used of a world, whatever its data and its own states. */
type AnyWorld = Stepper &
  Pick<World, 'targets' | 'removeTarget'> & {
    readonly guards: ReadonlyMap<number, unknown>;
    removeGuard(id: number): void;
  };

type AnyGuard = Stepper &
  Pick<Guard, 'mover' | 'heading'> & { readonly id?: number; readonly world?: AnyWorld };

/** The settings of `attachSprite`. */
export interface AttachOptions extends SpriteOptions {
  /** Needed for a unit of a crowd, and for a guard with no world whose mover is one. */
  crowd?: Crowd;
  /** Needed for a target. */
  world?: AnyWorld;
}

/** What a thing takes to run, and to leave. */
interface Role {
  readonly stepper: Stepper;
  readonly unit?: Unit;
  readonly mind?: Stepper;
  readonly leave?: () => void;
}

interface Tie {
  readonly tether: Tether;
  detach(): void;
  /** Also takes the thing out of its crowd or world. */
  end(): void;
}

const troupeByStepper = /* @__PURE__ */ new WeakMap<Stepper, Troupe>();
/** A sprite may be moved by one thing, and be one target. */
const moverTies = /* @__PURE__ */ new WeakMap<PhaserSprite, Tie>();
const targetTies = /* @__PURE__ */ new WeakMap<PhaserSprite, Tie>();

/**
 * Ties a sprite to a mover, guard or target that exists already, in place of the last of that kind, and puts
 * it there. The scene steps it from then on, with its crowd or world, which it leaves when the sprite is destroyed.
 */
export function attachSprite(
  sprite: PhaserSprite,
  thing: Mover | AnyGuard | Target,
  options: AttachOptions = NO_OPTIONS,
): void {
  const scene = sceneOf(sprite);
  checkKeys('options', options, ['rotate', 'crowd', 'world']);
  const facing = facingOf(options);
  const { stepper, unit, mind, leave } = roleOf(thing, options);
  checkSameScene(stepper, scene);
  const ties = unit ? moverTies : targetTies;
  ties.get(sprite)?.detach();
  footprintOf(sprite);
  if (!unit) placeSprite(sprite, (thing as Target).position);
  const rotationOf = facing === undefined ? undefined : () => (thing as Mover).heading - facing;
  const tether = unit ? new UnitTether(sprite, unit, rotationOf) : tetherTarget(sprite, thing as Target);
  const member = { tether, mind };
  const troupe = troupeByStepper.get(stepper) ?? new Troupe(scene, stepper, !leave);
  troupeByStepper.set(stepper, troupe);
  troupe.members.add(member);

  const detach = (): void => {
    for (const stop of stops) stop();
    ties.delete(sprite);
    tether.release();
    troupe.members.delete(member);
    if (troupe.members.size > 0) return;
    troupe.disband();
    troupeByStepper.delete(stepper);
  };
  // An emitter still calls a listener that was removed during the event.
  const end = (): void => {
    if (ties.get(sprite)?.tether !== tether) return;
    detach();
    leave?.();
  };
  const stops = [listen(sprite, { destroy: end }), listenUntilEnd(scene, {}, end)];
  ties.set(sprite, { tether, detach, end });
}

/** Unties a sprite, which stops. What it was tied to stays in its crowd or world. */
export function detachSprite(sprite: PhaserSprite): void {
  moverTies.get(sprite)?.detach();
  targetTies.get(sprite)?.detach();
}

/**
 * Turning steering off stops a sprite and leaves it for the game to move, as for a knockback. Its unit goes along.
 * It does nothing to a sprite with no unit, such as one that was destroyed in the meantime.
 */
export function setSteering(sprite: PhaserSprite, isOn: boolean): void {
  if (typeof isOn !== 'boolean') throw invalidArgument('isOn', isOn, 'true or false');
  moverTies.get(sprite)?.tether.setSteering(isOn);
}

/** Takes a sprite's last mover or target out of its crowd or world, where it would go on unseen. */
export function dismiss(sprite: PhaserSprite, kind: 'mover' | 'target'): void {
  (kind === 'mover' ? moverTies : targetTies).get(sprite)?.end();
}

/** The way that a sprite's picture faces, if it is to be turned. */
export function facingOf({ rotate = false }: SpriteOptions): number | undefined {
  if (typeof rotate === 'boolean') return rotate ? 0 : undefined;
  checkFinite('rotate', rotate);
  return rotate;
}

export function checkSameScene(stepper: Stepper, scene: PhaserScene): void {
  if ((troupeByStepper.get(stepper)?.scene ?? scene) === scene) return;
  const fault = 'Another scene already steps this follower, crowd or world.';
  throw new PolkuError('invalid-state', `${fault} Keep all its sprites in one scene.`);
}

/** Kinds are told apart by their members, since `instanceof` would put every kind in the user's bundle. */
function roleOf(thing: Mover | AnyGuard | Target, { crowd, world }: AttachOptions): Role {
  const has = (member: string): boolean => member in Object(thing);
  if (has('navigator')) return roleOfUnit(thing as Unit, crowd);
  if (has('isHidden')) {
    const target = thing as Target;
    const isPresent = (): boolean => world?.targets.get(target.id) === target;
    if (!world?.targets || !isPresent())
      throw invalidArgument('world', world, 'the World that the target is in');
    return { stepper: world, leave: () => (isPresent() ? world.removeTarget(target) : undefined) };
  }
  if (!has('mover'))
    throw invalidArgument('thing', thing, 'a Follower, a unit of a Crowd, a Guard or a Target');
  const { mover, id = 0, world: home } = thing as AnyGuard & { readonly mover: Unit };
  if (!home) return { ...roleOfUnit(mover, crowd), mind: thing as AnyGuard };
  return {
    stepper: home,
    unit: mover,
    leave: () => (home.guards.has(id) ? home.removeGuard(id) : undefined),
  };
}

function roleOfUnit(unit: Unit, crowd: Crowd | undefined): Role {
  if ('step' in unit) return { stepper: unit as Unit & Stepper, unit };
  if (!(crowd as Partial<Crowd> | undefined)?.units?.has(unit) || !crowd)
    throw invalidArgument('crowd', crowd, 'the Crowd that the unit is in');
  return { stepper: crowd, unit, leave: () => (crowd.units.has(unit) ? crowd.remove(unit) : undefined) };
}
