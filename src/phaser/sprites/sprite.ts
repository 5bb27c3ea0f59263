import { invalidArgument } from '../../core/errors.js';
import type { Point } from '../../core/point.js';
import type { ArcadeBody, PhaserScene, PhaserSprite } from '../engine.js';

export function sceneOf(sprite: PhaserSprite): PhaserScene {
  const scene = (sprite as PhaserSprite | null | undefined)?.scene;
  if (scene && typeof sprite.x === 'number') return scene;
  throw invalidArgument('sprite', sprite, 'a Phaser game object that has not been destroyed');
}

/** Its Arcade body, if that is one that physics moves. */
export function bodyOf(sprite: PhaserSprite): ArcadeBody | undefined {
  const body = sprite.body as Partial<ArcadeBody> | null | undefined;
  return body?.enable && body.moves && body.world ? (body as ArcadeBody) : undefined;
}

/** In the world: the middle of its body as physics last left it, or else its own position. */
export function centreOf(sprite: PhaserSprite): Point {
  const body = bodyOf(sprite);
  if (!body) return worldPositionOf(sprite);
  return { x: body.position.x + body.width / 2, y: body.position.y + body.height / 2 };
}

/** Where a sprite is and how large, with any change to it that its body has yet to follow. */
export function footprintOf(sprite: PhaserSprite): { position: Point; radius: number } {
  sceneOf(sprite);
  const body = bodyOf(sprite);
  body?.updateFromGameObject();
  const size = body
    ? Math.max(body.width, body.height)
    : Math.min(Math.abs(sprite.displayWidth ?? 0), Math.abs(sprite.displayHeight ?? 0));
  return { position: centreOf(sprite), radius: size / 2 };
}

/** Puts its centre somewhere, passing nothing on the way. */
export function placeSprite(sprite: PhaserSprite, centre: Point): void {
  const body = bodyOf(sprite);
  let { x, y } = centre;
  if (body) {
    const from = centreOf(sprite);
    const [across, down] = [x - from.x, y - from.y];
    // Physics will add the way from `prevFrame` to `position` to the sprite, so that must stay as it is.
    for (const corner of [body.position, body.prev, body.prevFrame]) {
      corner.x += across;
      corner.y += down;
    }
    const position = worldPositionOf(sprite);
    [x, y] = [position.x + across, position.y + down];
  }
  const local = sprite.parentContainer?.getWorldTransformMatrix().applyInverse(x, y);
  sprite.x = local?.x ?? x;
  sprite.y = local?.y ?? y;
}

/** How far the containers that it is in are turned. */
export function parentRotationOf({ parentContainer }: PhaserSprite): number {
  const matrix = parentContainer?.getWorldTransformMatrix();
  return matrix ? Math.atan2(matrix.b, matrix.a) : 0;
}

function worldPositionOf({ x, y, parentContainer }: PhaserSprite): Point {
  return (parentContainer?.getWorldTransformMatrix().transformPoint(x, y) as Point | undefined) ?? { x, y };
}
