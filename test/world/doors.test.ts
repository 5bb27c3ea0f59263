import { Grid, HexGrid, obstaclesOf, WaypointGraph, World } from 'polku';
import { drawWorld } from 'polku/debug';
import { navMeshCodec, navMeshFromGrid } from 'polku/navmesh';
import { describe, expect, test } from 'vitest';

const ROOMS = `
  .....#.....
  .....#.....
  ...........
  .....#.....
  .....#.....`;
const shape = { kind: 'box', x: 5, y: 2, width: 1, height: 1 } as const;
const [west, east] = [3.5, 7.5].map((x) => ({ x, y: 2.5 }));
const SPACES = { grid: () => Grid.fromText(ROOMS), navmesh: () => navMeshFromGrid(Grid.fromText(ROOMS)) };

function bitesIn(world, seconds) {
  let bites = 0;
  const stop = world.on('attack', () => bites++);
  for (let step = 0; step < 20 * seconds; step++) world.step(0.05);
  stop();
  return bites;
}

describe.each(Object.keys(SPACES))('on a %s', (kind) => {
  test('a door keeps a zombie out until it opens, also after a restore', () => {
    const world = new World({ space: SPACES[kind](), scale: 1 });
    const door = world.addDoor({ shape, data: { lock: 2 } });
    world.addTarget({ position: east, radius: 0.4, health: 7 });
    world.addGuard({ position: west, preset: 'zombie', wanderRadius: 0 });
    expect(bitesIn(world, 10)).toBe(0);

    const again = World.restore(world.snapshot(), { codecs: [navMeshCodec] });
    const twin = again.doors.get(door.id);
    expect([twin.isOpen, twin.data, twin.position]).toEqual([false, { lock: 2 }, { x: 5.5, y: 2.5 }]);
    expect([...again.targets.values()][0].health).toBe(7);
    door.isOpen = twin.isOpen = true;
    expect(bitesIn(world, 10)).toBeGreaterThan(0);
    bitesIn(again, 10);
    expect(again.snapshot()).toEqual(world.snapshot());
    expect(World.restore(again.snapshot(), { codecs: [navMeshCodec] }).doors.get(door.id).isOpen).toBe(true);
  });

  test('a grille stops feet but not eyes, and a removed door leaves nothing', () => {
    const world = new World({ space: SPACES[kind]() });
    const door = world.addDoor({ shape, opaque: false });
    door.isOpen = false;
    expect([world.space.isReachable(west, east), world.sight.hasLineOfSight(west, east)]).toEqual([
      false,
      true,
    ]);
    world.removeDoor(door);
    expect([obstaclesOf(world.space).size, world.doors.size]).toEqual([0, 0]);
    expect(() => (door.isOpen = false)).toThrow(/removed/);
    expect(() => world.removeDoor(door)).toThrow(/door/);
  });

  test.each([0, 0.4])('a target of radius %d walks up to a shut door, and through an open one', (radius) => {
    const world = new World({ space: SPACES[kind]() });
    const door = world.addDoor({ shape });
    const player = world.addTarget({ position: west, radius });
    player.walk({ x: 1, y: 0 }, 4);
    expect(player.position.x).toBeCloseTo(5 - radius, 1);
    door.isOpen = true;
    player.walk({ x: 1, y: 0 }, 3);
    expect(player.position.x).toBeCloseTo(8 - radius, 1);
  });
});

test('a diagonal walk is no faster, and a stick half pushed goes half as far', () => {
  const world = new World({ space: new HexGrid({ width: 20, height: 20 }) });
  const player = world.addTarget({ position: { x: 5, y: 5 }, radius: 0.3 });
  player.walk({ x: 3, y: 4 }, 1);
  player.walk({ x: 0.5, y: 0 }, 2);
  player.walk({ x: 0, y: 0 }, 2);
  expect(player.position).toEqual({ x: expect.closeTo(6.6), y: expect.closeTo(5.8) });
});

test('a door also shuts in a separate space of sight', () => {
  const world = new World({ space: SPACES.navmesh(), sight: SPACES.grid() });
  const { id } = world.addDoor({ shape });
  const again = World.restore(world.snapshot(), { codecs: [navMeshCodec] });
  const ways = () => [again.space.isReachable(west, east), again.sight.hasLineOfSight(west, east)];
  expect(ways()).toEqual([false, false]);
  again.doors.get(id).isOpen = true;
  expect(ways()).toEqual([true, true]);
});

test('a door whose obstacle the game has removed can still be saved and used', () => {
  const world = new World({ space: SPACES.grid() });
  const { id } = world.addDoor({ shape });
  for (const obstacle of obstaclesOf(world.space).keys()) world.space.removeObstacle(obstacle);
  const again = World.restore(world.snapshot());
  for (const isOpen of [true, false]) again.doors.get(id).isOpen = isOpen;
  expect(again.space.isReachable(west, east)).toBe(false);
});

test('a door keeps a copy of its shape', () => {
  const points = [5, 6].map((x) => ({ x, y: x - 3 }));
  const door = new World({ space: SPACES.grid() }).addDoor({ shape: { kind: 'line', points } });
  points[0].x = 0;
  expect(door.shape).toMatchObject({ points: [{ x: 5, y: 2 }, points[1]] });
});

test('a door that is refused changes nothing', () => {
  const world = new World({ space: SPACES.grid() });
  expect(() => world.addDoor({})).toThrow(/shape/);
  expect(() => world.addDoor({ shape, isOpen: 1 })).toThrow(/isOpen/);
  expect([world.doors.size, obstaclesOf(world.space).size, world.addDoor({ shape }).id]).toEqual([0, 0, 1]);
  const onGraph = new World({ space: new WaypointGraph(), sight: SPACES.grid() });
  expect(() => onGraph.addDoor({ shape })).toThrow(/setEdgeOpen/);
});

test('drawWorld tells shut doors from open ones, and shows targets', () => {
  const world = new World({ space: SPACES.grid() });
  world.addDoor({ shape });
  world.addDoor({ shape: { kind: 'line', points: [west, east] }, isOpen: true });
  world.addTarget({ position: east, radius: 0.3 });
  world.addGuard({ position: west });
  const itemsOf = (name) => drawWorld(world).find((layer) => layer.name === name).items;
  expect(itemsOf('open-door')).toEqual([[west, east]]);
  expect(itemsOf('shut-door')[0].map(({ x, y }) => `${x},${y}`)).toEqual(['5,2', '6,2', '6,3', '5,3', '5,2']);
  expect(itemsOf('target')).toEqual([{ ...east, radius: 0.3 }]);
  expect(itemsOf('state:normal')).toMatchObject([west]);
});

test('a door that the space of sight refuses is not left in the other', () => {
  const world = new World({ space: SPACES.grid(), sight: SPACES.navmesh() });
  const endless = { ...shape, width: 1e13 };
  expect(() => world.addDoor({ shape: endless })).toThrow(/navmesh ends/);
  const door = world.addDoor({ shape: endless, isOpen: true });
  expect(() => (door.isOpen = false)).toThrow(/navmesh ends/);
  expect([door.isOpen, obstaclesOf(world.space).size]).toEqual([true, 0]);
});

test('a direction of any length walks the whole distance', () => {
  const player = new World({ space: SPACES.grid() }).addTarget({ position: { x: 1, y: 1 } });
  player.walk({ x: 3e200, y: 4e200 }, 1);
  expect(player.position).toEqual({ x: expect.closeTo(1.6), y: expect.closeTo(1.8) });
});

test('a guard can be given its health, as a target can, and starts in that phase', () => {
  const world = new World({ space: SPACES.grid() });
  const boss = world.addGuard({ position: west, preset: 'boss', health: 0.5 });
  expect([boss.health, boss.phase, boss.settings.speed]).toEqual([0.5, 1, 2.5]);
  expect(() => world.addGuard({ position: west, health: NaN })).toThrow(/health/);
});
