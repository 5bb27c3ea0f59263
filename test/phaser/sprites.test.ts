import { Crowd, Follower, Guard, Random, World } from 'polku';
import {
  addUnit,
  addFollower,
  addGuard,
  addTarget,
  attachSprite,
  detachSprite,
  gridFromTilemap,
  navMeshFromTilemap,
} from 'polku/phaser';
import { describe, expect, test } from 'vitest';
import {
  createContainer,
  createMap,
  createScene,
  createSprite,
  middleOf,
  randomRows,
  WALL,
} from './stage.js';

const ROOMS = ['..........', '....#.....', '....#.....', '....#.....', '..........'];
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function setUp(arcade?, rows = ROOMS, make = gridFromTilemap) {
  const scene = createScene(arcade);
  const { layer } = createMap(scene, [rows]);
  const spriteAt = (x, y, size?) => createSprite(scene, 32 * x + 16, 32 * y + 16, size, layer);
  return { scene, layer, space: make(layer), spriteAt };
}

describe.each([
  ['grid', gridFromTilemap],
  ['navmesh', navMeshFromTilemap],
])('Arcade bodies on a %s', (name, make) => {
  test.each([
    ['follower', 12, 1],
    ['follower', 26, 1],
    ['follower', 32, 1],
    ['follower', 26, 1.3],
    ['agent', 12, 1],
    ['agent', 26, 1],
    ['agent', 30, 1],
    ['agent', 26, 1.3],
  ])('a %s %i wide, among tiles scaled by %d, is never held up by a corner', (kind, size, scale) => {
    const random = new Random(`${name} ${kind} ${size}`);
    const scene = createScene({});
    const { layer } = createMap(scene, [randomRows(random, 16, 16)]);
    layer.setScale(scale);
    const space = make(layer);
    const spots = layer
      .filterTiles((tile) => !tile.collides)
      .map((tile) => ({ x: tile.getCenterX(), y: tile.getCenterY() }));
    let tripCount = 0;
    while (tripCount < 25) {
      const [from, to] = [random.pick(spots), random.pick(spots)];
      const { status, cost } = space.findPath(from, to, { radius: size / 2 });
      if (status !== 'found') continue;
      tripCount++;
      const sprite = createSprite(scene, from.x, from.y, size, layer);
      const speed = random.pick([60, 150, 400]);
      const mover =
        kind === 'agent'
          ? addUnit(sprite, new Crowd(space), { speed })
          : addFollower(sprite, space, { speed });
      mover.moveTo(to);
      let bumps = 0;
      scene.run(
        Math.ceil((cost / speed) * 60 * (kind === 'agent' ? 1.15 : 1.01)) + 8,
        1000 / 60,
        () => (bumps += !sprite.body.blocked.none),
      );
      expect({ status: mover.status, bumps, from, to, speed }).toEqual({
        status: 'arrived',
        bumps: 0,
        from,
        to,
        speed,
      });
      expect(gap(sprite, to)).toBeLessThan(kind === 'agent' ? 1.5 : 0.001);
      sprite.destroy();
    }
  });
});

describe.each([
  ['no physics', undefined],
  ['Arcade physics', {}],
  ['Arcade physics with no fixed step', { fixedStep: false }],
])('with %s', (_, arcade) => {
  test.each([4, 1000 / 60, 45, 240, 5000])(
    'frames of %d ms bring a sprite round a wall, to rest',
    (delta) => {
      const { scene, layer, space, spriteAt } = setUp(arcade);
      const sprite = spriteAt(2, 2);
      let arrivals = 0;
      addFollower(sprite, space, { onArrive: () => arrivals++ }).moveTo(middleOf(7, 2));
      scene.run(Math.ceil(3000 / Math.min(delta, 250)), delta, () =>
        expect(layer.getTileAtWorldXY(sprite.x, sprite.y).collides).toBe(false),
      );
      expect(gap(sprite, middleOf(7, 2))).toBeLessThan(0.001);
      expect([arrivals, sprite.body?.velocity.length() ?? 0]).toEqual([1, 0]);
    },
  );

  test('keeps its speed, and stops while paused or inactive', () => {
    const { scene, space, spriteAt } = setUp(arcade);
    const sprite = spriteAt(0, 0);
    addFollower(sprite, space, { speed: 60 }).moveTo(middleOf(9, 0));
    const walked = () => {
      scene.run(2);
      const { x } = sprite;
      scene.run(60);
      return sprite.x - x;
    };
    const pause = (isPaused) =>
      arcade ? (scene.physics.world.isPaused = isPaused) : (scene.time.paused = isPaused);
    expect(walked()).toBeCloseTo(60);
    pause(true);
    expect(walked()).toBe(0);
    pause(false);
    sprite.active = false;
    expect(walked()).toBe(0);
    sprite.active = true;
    if (arcade) scene.physics.world.timeScale = 2;
    else scene.time.timeScale = 0.5;
    expect(walked()).toBeCloseTo(arcade?.fixedStep === false ? 60 : 30);
  });

  test('goes on from wherever the sprite or the follower is put, and leaps along links', () => {
    const { scene, space, spriteAt } = setUp(arcade, ['....#....', '....#....']);
    space.addCellLink({ x: 3, y: 0 }, { x: 5, y: 1 });
    const sprite = spriteAt(0, 0);
    const hero = addFollower(sprite, space);
    sprite.setPosition(48, 48);
    scene.run(2);
    expect(gap(hero.position, middleOf(1, 1))).toBeLessThan(0.001);
    hero.setPosition(middleOf(8, 0));
    scene.run(2);
    expect(gap(sprite, middleOf(8, 0))).toBeLessThan(0.001);
    hero.moveTo(middleOf(0, 1));
    scene.run(150);
    expect(gap(sprite, middleOf(0, 1))).toBeLessThan(0.001);
  });

  test('plans again when a tile shuts its way', () => {
    const { scene, layer, space, spriteAt } = setUp(arcade);
    const sprite = spriteAt(0, 0);
    addFollower(sprite, space).moveTo(middleOf(9, 0));
    scene.run(20);
    layer.putTileAt(WALL, 4, 0);
    let lowest = 0;
    scene.run(300, 1000 / 60, () => (lowest = Math.max(lowest, sprite.y)));
    expect(lowest).toBeGreaterThan(128);
    expect(gap(sprite, middleOf(9, 0))).toBeLessThan(0.001);
  });

  test('a crowd is stepped once a frame, and its sprites pass each other', () => {
    const { scene, space, spriteAt } = setUp(arcade, Array(3).fill('.'.repeat(10)));
    const crowd = new Crowd(space);
    const sprites = [spriteAt(0, 1), spriteAt(9, 1)];
    sprites.forEach((sprite, index) => addUnit(sprite, crowd).moveTo(middleOf(index ? 0 : 9, 1)));
    scene.run(30);
    expect(Math.abs(sprites[0].x - 66)).toBeLessThan(2);
    scene.run(200, 1000 / 60, () => expect(gap(...sprites)).toBeGreaterThan(19.9));
    expect(gap(sprites[0], middleOf(9, 1))).toBeLessThan(1);
    sprites[0].destroy();
    expect(crowd.units.size).toBe(1);
  });

  test('a guard chases a sprite that a follower moves, and both leave with their sprites', () => {
    const { scene, space, spriteAt } = setUp(arcade);
    const listeners = scene.listenerCount();
    const world = new World({ space });
    const [player, zombie] = [spriteAt(3, 0), spriteAt(0, 0)];
    addFollower(player, space, { speed: 80 }).moveTo(middleOf(8, 3));
    const target = addTarget(player, world);
    addGuard(zombie, world, { speed: 70 });
    let attacks = 0;
    world.on('attack', () => attacks++);
    scene.run(360);
    expect(world.time).toBeCloseTo(6, 1);
    expect(gap(target.position, middleOf(8, 3))).toBeLessThan(0.001);
    expect(gap(zombie, player)).toBeLessThan(40);
    expect(attacks).toBeGreaterThan(0);
    world.on('attack', () => [player, zombie].forEach((sprite) => sprite.destroy()));
    scene.run(90);
    expect([world.guards.size, world.targets.size, scene.listenerCount()]).toEqual([0, 0, listeners]);
  });

  test.each(['follower', 'agent'])('a guard with no world chases on a %s', (kind) => {
    const { scene, space, spriteAt } = setUp(arcade);
    const sprite = spriteAt(0, 0);
    const crowd = new Crowd(space);
    const mover = kind === 'agent' ? addUnit(sprite, crowd) : addFollower(sprite, space);
    const guard = new Guard({ space, mover, targets: () => [{ id: 1, position: middleOf(7, 0) }] });
    attachSprite(sprite, guard, { crowd });
    scene.run(240);
    expect(guard.time).toBeCloseTo(4, 1);
    expect(gap(sprite, middleOf(7, 0))).toBeLessThan(30);
  });

  test('turns a sprite to its heading, from the way that it faced', () => {
    const { scene, space, spriteAt } = setUp(arcade);
    const [east, north, fixed] = [true, -Math.PI / 2, false].map((rotate) => {
      const sprite = spriteAt(0, 0).setRotation(0.5);
      return { sprite, mover: addFollower(sprite, space, { rotate }) };
    });
    scene.run(2);
    for (const { sprite, mover } of [east, north, fixed]) {
      expect(sprite.rotation).toBeCloseTo(0.5);
      mover.moveTo(middleOf(3, 3));
    }
    scene.run(5);
    expect([east, north, fixed].map(({ sprite }) => Math.round(sprite.angle))).toEqual([45, 135, 29]);
  });

  test('moves a sprite in a container in world coordinates', () => {
    const { scene, space, spriteAt } = setUp(arcade);
    const sprite = spriteAt(0, 0);
    createContainer(scene, 32, 64, [sprite]);
    addFollower(sprite, space).moveTo(middleOf(7, 2));
    scene.run(200);
    expect(gap(sprite, middleOf(6, 0))).toBeLessThan(0.001);
  });

  test.each(['shutdown', 'destroy'])("lets go of everything at a scene's %s", (event) => {
    const { scene, space, spriteAt } = setUp(arcade);
    const [world, crowd] = [new World({ space }), new Crowd(space)];
    addFollower(spriteAt(0, 0), space);
    addUnit(spriteAt(1, 0), crowd);
    addTarget(spriteAt(2, 0), world);
    world.removeGuard(addGuard(spriteAt(3, 0), world));
    scene.run(2);
    scene.sys.events.emit(event);
    expect([crowd.units.size, world.targets.size]).toEqual([0, 0]);
    expect(scene.listenerCount()).toBe(createScene(arcade).listenerCount());
  });
});

test("the middle of the body is what walks, whatever the sprite's origin and scale", () => {
  const { scene, space, spriteAt } = setUp({});
  const sprite = spriteAt(1, 2, 24).setOrigin(0.5, 1).setScale(2);
  sprite.body.setCircle(5.25, 7, 13);
  const hero = addFollower(sprite, space);
  expect({ ...hero.position, radius: hero.radius }).toEqual({ x: 48.5, y: 68.5, radius: 10.5 });
  hero.moveTo(middleOf(7, 2));
  scene.run(200);
  expect(gap(sprite, { x: 240 - 0.5, y: 80 + 11.5 })).toBeLessThan(0.001);
});

test('physics has the last word against a body that the space does not know', () => {
  const { scene, space, spriteAt } = setUp({});
  const [sprite, crate] = [spriteAt(0, 0), spriteAt(3, 0)];
  crate.body.setImmovable(true);
  scene.physics.world.addCollider(sprite, crate);
  const hero = addFollower(sprite, space);
  hero.moveTo(middleOf(8, 0));
  scene.run(200);
  expect([hero.status, Math.round(sprite.x)]).toEqual(['moving', 92]);
  expect(gap(hero.position, sprite)).toBeLessThan(2);
  crate.destroy();
  scene.run(200);
  expect(gap(sprite, middleOf(8, 0))).toBeLessThan(0.001);
});

test('a detached sprite is left at rest, and a restored world takes over', () => {
  const { scene, space, spriteAt } = setUp({});
  const world = new World({ space });
  const [player, zombie] = [spriteAt(8, 0), spriteAt(0, 0)];
  const [target, guard] = [addTarget(player, world), addGuard(zombie, world)];
  scene.run(60);
  const [saved, place] = [world.snapshot(), { ...guard.position }];
  scene.run(30);
  [player, zombie].forEach(detachSprite);
  const { time } = world;
  scene.run(5);
  expect([world.time, world.guards.size, zombie.body.velocity.length()]).toEqual([time, 1, 0]);
  const restored = World.restore(saved);
  attachSprite(zombie, restored.guards.get(guard.id));
  attachSprite(player, restored.targets.get(target.id), { world: restored });
  expect(gap(zombie, place)).toBeLessThan(0.001);
  scene.run(200);
  expect(gap(zombie, player)).toBeLessThan(40);
});

test('misuse is named, and adds nothing', () => {
  const { space, spriteAt } = setUp();
  const [world, crowd, sprite] = [new World({ space }), new Crowd(space), spriteAt(0, 0)];
  expect(() => addFollower({ x: 1, y: 1 }, space)).toThrow(/sprite must be a Phaser game object/);
  expect(() => addUnit(sprite, space)).toThrow(/crowd must be a Crowd/);
  expect(() => addGuard(sprite, world, { rotate: 'yes' })).toThrow(/rotate/);
  expect(() => attachSprite(sprite, {})).toThrow(/thing must be a Follower/);
  expect(() => attachSprite(sprite, crowd.add({ position: sprite }))).toThrow(
    /the Crowd that the unit is in/,
  );
  expect(() => attachSprite(sprite, world.addTarget({ position: sprite }))).toThrow(
    /the World that the target is in/,
  );
  expect(() => attachSprite(sprite, new Follower(space, { position: sprite }), { rotates: true })).toThrow(
    /"rotate"/,
  );
  addTarget(sprite, world);
  expect(() => addGuard(setUp().spriteAt(0, 0), world)).toThrow(/Another scene/);
  expect(world.guards.size).toBe(0);
});

test('a body gets out of a wall that is built on it, and walks on', () => {
  const random = new Random('buried');
  for (let round = 0; round < 60; round++) {
    const { scene, layer, space } = setUp({}, Array(5).fill('.......'));
    const sprite = createSprite(scene, random.between(55, 105), random.between(55, 105), 24, layer);
    const hero = addFollower(sprite, space);
    layer.putTileAt(WALL, 2, 2);
    scene.run(round % 2 ? 60 : 0);
    hero.moveTo(middleOf(6, 2));
    scene.run(180);
    expect(gap(sprite, middleOf(6, 2))).toBeLessThan(0.01);
  }
});

test('bodies with drag and bounce, that bump into each other, all get through a door', () => {
  const { scene, space, spriteAt } = setUp({}, [
    '....#.....',
    '....#.....',
    '..........',
    '....#.....',
    '....#.....',
  ]);
  const crowd = new Crowd(space);
  const sprites = Array.from({ length: 10 }, (_, index) => spriteAt(index % 2, index >> 1));
  scene.physics.world.addCollider(sprites, sprites);
  for (const sprite of sprites) {
    sprite.body.setDrag(300).setBounce(0.5);
    addUnit(sprite, crowd).moveTo(middleOf(8, 2));
  }
  scene.run(900);
  expect([...crowd.units].map(({ status }) => status)).toEqual(Array(10).fill('arrived'));
  expect(Math.min(...sprites.map(({ x }) => x))).toBeGreaterThan(160);
  const places = sprites.map(({ x, y }) => ({ x, y }));
  scene.run(60);
  expect(Math.max(...sprites.map((sprite, index) => gap(sprite, places[index])))).toBeLessThan(1);
  detachSprite(sprites[0]);
  expect(sprites[0].body.allowDrag).toBe(true);
});
