import { bakeGrid, randomPoints, requireObject, World, type Point } from 'polku';
import { generateTerrain, hollowBuildings } from 'polku/generate';

export const lake = generateTerrain({ seed: 7, size: 200, frozen: false, start: { minSize: 40 } });

function newWorld() {
  const level = hollowBuildings(lake.level);
  const world = new World({ space: bakeGrid(level), seed: 7 });
  const start = requireObject(level, 'start');
  world.addTarget({ position: start, radius: 0.4, health: 100 });
  for (const door of level.objects) if (door.type === 'door') world.addDoor({ ...door, isOpen: true });
  const lairs = { count: 500, seed: 7, radius: 0.4, minDistance: 30, maxDistance: 200 };
  for (const position of randomPoints(world.space, start, lairs))
    world.addGuard({ position, preset: 'zombie' });
  return world;
}

/** Goes on from the bytes of `world.snapshot()`, or starts anew. */
export function openGame(saved?: ArrayBuffer | Uint8Array) {
  const world = saved ? World.restore(saved) : newWorld();
  const [player] = world.targets.values();
  world.on('attack', ({ target }) => (target.health -= 5));
  const isNear = ({ x, y }: Point) => Math.hypot(x - player.position.x, y - player.position.y) < 4;
  const shout = () => world.makeNoise(player.position, 50, { source: player });
  function useDoor() {
    for (const door of world.doors.values()) if (isNear(door.position)) door.isOpen = !door.isOpen;
  }
  function step(stick: Point, dt: number) {
    player.walk(stick, 4 * dt);
    world.step(dt);
  }
  return { world, player, shout, useDoor, step };
}
