import { Crowd, World } from 'polku';
import { addUnit, addFollower, addGuard, addTarget, gridFromTilemap, setSteering } from 'polku/phaser';
import { describe, expect, test } from 'vitest';
import { createGraphics, createMap, createScene, createSprite, middleOf } from './stage.js';

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function setUp(arcade?) {
  const scene = createScene(arcade);
  const { layer } = createMap(scene, [Array(6).fill('.'.repeat(10))]);
  const space = gridFromTilemap(layer);
  const spriteAt = (x, y) => createSprite(scene, 32 * x + 16, 32 * y + 16, 20, layer);
  return { scene, space, spriteAt, world: new World({ space }), crowd: new Crowd(space) };
}

describe.each([
  ['no physics', undefined],
  ['Arcade physics', {}],
  ['Arcade physics with no fixed step', { fixedStep: false }],
])('with %s', (_, arcade) => {
  test.each(['follower', 'agent', 'guard'])('a %s is knocked aside, and goes on from there', (kind) => {
    const { scene, space, spriteAt, world, crowd } = setUp(arcade);
    const [sprite, goal] = [spriteAt(0, 0), middleOf(8, 0)];
    const options = { speed: 60, rotate: true };
    const unit = {
      follower: () => addFollower(sprite, space, options),
      agent: () => addUnit(sprite, crowd, options),
      guard: () => addGuard(sprite, world, options),
    }[kind]();
    if (kind === 'guard') world.addTarget({ position: goal });
    else unit.moveTo(goal);
    const target = addTarget(sprite, new World({ space }));
    scene.run(60);

    setSteering(sprite, false);
    const { x, y, rotation } = sprite;
    sprite.body?.setVelocity(0, 240);
    setSteering(sprite, false);
    scene.run(30, 1000 / 60, () => (sprite.y += arcade ? 0 : 4));
    sprite.body?.stop();
    scene.run(300);
    expect([sprite.x, sprite.y, sprite.rotation]).toEqual([x, expect.closeTo(y + 120, -1), rotation]);
    for (const { position } of [unit, target]) expect(gap(position, sprite)).toBeLessThan(2);

    setSteering(sprite, true);
    let last = { x: sprite.x, y: sprite.y };
    scene.run(400, 1000 / 60, () => {
      expect(gap(sprite, last)).toBeLessThan(3);
      last = { x: sprite.x, y: sprite.y };
    });
    expect(gap(sprite, goal)).toBeLessThan(kind === 'guard' ? 30 : 1);
  });
});

test('a knocked body has its drag, and its guard leaves if it is destroyed meanwhile', () => {
  const { scene, spriteAt, world } = setUp({});
  const sprite = spriteAt(0, 0);
  addGuard(sprite, world);
  sprite.body.setDrag(400);
  scene.run(5);
  setSteering(sprite, false);
  sprite.body.setVelocity(200, 0);
  scene.run(60);
  expect([sprite.x, sprite.body.velocity.x]).toEqual([expect.closeTo(16 + 50, -1), 0]);
  sprite.destroy();
  setSteering(sprite, true);
  expect(world.guards.size).toBe(0);
  expect(() => setSteering(sprite)).toThrow(/isOn must be true or false/);
});

test('a sprite that is used again leaves nothing behind, unless the call is refused', () => {
  const { space, spriteAt, world, crowd } = setUp();
  const sprite = spriteAt(0, 0);
  const counts = () => [world.guards.size, world.targets.size, crowd.units.size];
  for (const add of [addGuard, addTarget, addGuard, addTarget]) add(sprite, world);
  expect(() => addUnit(sprite, crowd, { speed: -1 })).toThrow(/speed/);
  expect(counts()).toEqual([1, 1, 0]);
  addUnit(sprite, crowd);
  addUnit(sprite, crowd);
  expect(counts()).toEqual([0, 1, 1]);
  addFollower(sprite, space);
  expect(counts()).toEqual([0, 1, 0]);
});

test('a Graphics object, which has no size, walks as a point', () => {
  const { scene, space } = setUp();
  const graphics = createGraphics(scene, 16, 16);
  const hero = addFollower(graphics, space);
  hero.moveTo(middleOf(2, 0));
  scene.run(60);
  expect([hero.radius, graphics.x]).toEqual([0, 80]);
});
