import { checkObject } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import type { Mover } from '../../core/mover.js';
import type { Point } from '../../core/point.js';
import { NO_OPTIONS, type NavSpace } from '../../core/space.js';
import type { Crowd } from '../../motion/crowd/crowd.js';
import { Follower, type FollowerOptions } from '../../motion/follower.js';
import type { MoverOptions } from '../../motion/mover.js';
import type { Target, TargetOptions, WorldGuard, WorldGuardOptions } from '../../world/members.js';
import type { World } from '../../world/world.js';
import type { PhaserSprite } from '../engine.js';
import { attachSprite, checkSameScene, dismiss, facingOf, type SpriteOptions } from './attach.js';
import { footprintOf, parentRotationOf, sceneOf } from './sprite.js';
import type { Stepper } from './troupe.js';

/** In pixels a second. */
const SPEED = 100;

/** A `Follower` that moves a sprite, and that the scene steps. By default it has the sprite's size, and a speed of 100. */
export function addFollower(
  sprite: PhaserSprite,
  space: NavSpace,
  options: Omit<FollowerOptions, 'position'> & SpriteOptions = NO_OPTIONS,
): Follower {
  const follower = new Follower(space, { ...settingsOf(sprite, options), speed: options.speed ?? SPEED });
  dismiss(sprite, 'mover');
  attachSprite(sprite, follower, { rotate: options.rotate });
  return follower;
}

/** As `addFollower`, but a unit of a crowd. The scene steps the crowd. */
export function addUnit(
  sprite: PhaserSprite,
  crowd: Crowd,
  options: Omit<MoverOptions, 'position'> & SpriteOptions = NO_OPTIONS,
): Mover {
  checkGroup('crowd', crowd, 'units', sprite);
  const agent = crowd.add({ ...settingsOf(sprite, options), speed: options.speed ?? SPEED });
  dismiss(sprite, 'mover');
  attachSprite(sprite, agent, { rotate: options.rotate, crowd });
  return agent;
}

/** A guard that moves a sprite, and by default has its size. The scene steps the world. */
export function addGuard<Data, Name extends string>(
  sprite: PhaserSprite,
  world: World<Data, Name>,
  options: Omit<WorldGuardOptions<Data>, 'position'> & SpriteOptions = NO_OPTIONS,
): WorldGuard<Data, Name> {
  checkGroup('world', world, 'guards', sprite);
  const guard = world.addGuard(settingsOf(sprite, options));
  dismiss(sprite, 'mover');
  attachSprite(sprite, guard, { rotate: options.rotate });
  return guard;
}

/** A target that goes wherever a sprite does, which may have a follower too. The scene steps the world. */
export function addTarget<Data, Name extends string>(
  sprite: PhaserSprite,
  world: World<Data, Name>,
  options: Omit<TargetOptions, 'position'> = NO_OPTIONS,
): Target {
  checkGroup('world', world, 'guards', sprite);
  checkObject('options', options);
  const { position, radius } = footprintOf(sprite);
  const target = world.addTarget({ ...options, position, radius: options.radius ?? radius });
  dismiss(sprite, 'target');
  attachSprite(sprite, target, { world });
  return target;
}

function checkGroup(name: 'crowd' | 'world', group: Stepper, member: string, sprite: PhaserSprite): void {
  const scene = sceneOf(sprite);
  if (!(member in Object(group)))
    throw invalidArgument(name, group, name === 'crowd' ? 'a Crowd' : 'a World');
  checkSameScene(group, scene);
}

function settingsOf<Options extends SpriteOptions & { radius?: number; heading?: number }>(
  sprite: PhaserSprite,
  options: Options,
): Options & { position: Point } {
  checkObject('options', options);
  const { position, radius } = footprintOf(sprite);
  const facing = facingOf(options);
  const heading = facing === undefined ? 0 : sprite.rotation + parentRotationOf(sprite) + facing;
  return { ...options, position, radius: options.radius ?? radius, heading: options.heading ?? heading };
}
