/** A long chase through rooms whose doors open and shut. It uses no inexact Math, so every engine can run it. */

export const DT = 1 / 30;
const ROOM = 12;

export const STATES = {
  stunned: {
    enter: (guard) => guard.data.stuns++,
    update(guard, machine) {
      guard.data.luck = guard.random.next();
      if (machine.timeInState > 0.5) machine.pop();
    },
  },
};

/** Square rooms with a pillar and a pond each, and a gap in the middle of every wall. */
export function roomsOf({ Grid }, across) {
  const tile = (x, y) => {
    if (x === 0 || y === 0) return Math.abs(x + y - 6) <= 1 ? '.' : '#';
    return x === 3 && y === 3 ? '#' : x >= 8 && x <= 9 && y === 8 ? '~' : x === 3 && y === 9 ? ',' : '.';
  };
  const size = across * ROOM;
  const rows = Array.from({ length: size }, (_, y) =>
    Array.from({ length: size }, (_, x) => tile(x % ROOM, y % ROOM)).join(''),
  );
  const legend = { '~': { walkable: false, opaque: false }, ',': { area: 'mud', costFactor: 2 } };
  return Grid.fromText(rows.join('\n'), { legend });
}

export function startChase(polku, { space, sight, across, guardCount, seed = 7 }) {
  const world = new polku.World({ space, sight, seed, states: STATES, muffling: 0.7 });
  world.data = { across, step: 0, doors: [] };
  for (let room = 0; room < across * across; room += 2)
    world.addTarget({ position: { x: 0, y: 0 }, data: { room } });
  const random = new polku.Random(seed);
  for (let index = 0; index < guardCount; index++) addGuard(world, random);
  return world;
}

function addGuard(world, random) {
  const anywhere = () => ({
    x: random.between(1, world.data.across * ROOM - 1),
    y: random.between(1, world.data.across * ROOM - 1),
  });
  world.addGuard({
    position: world.space.nearest(anywhere(), { radius: 0.4 }),
    preset: random.pick(['zombie', 'zombie', 'sentry', 'archer', 'boss', {}]),
    radius: random.pick([0, 0.3, 0.4]),
    route: random.chance(0.2) ? [anywhere(), { ...anywhere(), wait: 1 }] : undefined,
    areaCosts: random.chance(0.2) ? { mud: Infinity } : undefined,
    faction: random.chance(0.05) ? 'rebels' : 'guards',
    data: { stuns: 0 },
  });
}

/** All that the game does depends on the world alone, so a restored one is played just the same. */
export function play(polku, world, steps) {
  for (let count = 0; count < steps; count++) {
    const step = ++world.data.step;
    const random = new polku.Random(step);
    const guards = [...world.guards.values()];
    world.step(step % 97 === 0 ? 4 * DT : DT);
    for (const target of world.targets.values()) {
      target.setPosition(lapAt(world.data.across, target.data.room, step / 10));
      if ((step + target.id) % 45 === 0) world.makeNoise(target.position, 9, { source: target });
    }
    if (step % 20 === 0) swingDoor(world, random);
    if (step % 25 === 0) random.pick(guards).machine.push('stunned');
    if (step % 5 === 0) random.pick(guards).health -= 0.4;
    if (step % 60 === 0) world.removeGuard(random.pick(guards));
    if (step % 60 === 30) addGuard(world, random);
  }
}

/** A square through the gaps of four rooms. */
function lapAt(across, room, walked) {
  const left = (room % (across - 1)) * ROOM + 6.5;
  const top = (Math.floor(room / (across - 1)) % (across - 1)) * ROOM + 6.5;
  const along = (walked + 7 * room) % (4 * ROOM);
  const side = (start) => Math.min(Math.max(along - start * ROOM, 0), ROOM);
  return { x: left + side(0) - side(2), y: top + side(1) - side(3) };
}

function swingDoor({ sight, data: { doors, across } }, random) {
  const [x, y] = [random.integer(1, across - 1) * ROOM, random.integer(0, across - 1) * ROOM + 5];
  if (doors.length > across) sight.removeObstacle(doors.shift());
  doors.push(sight.addObstacle({ kind: 'box', x, y, width: 1, height: 3 }));
}

/** FNV-1a. */
export function hashOf(bytes) {
  return (bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0).toString(16);
}

/** The hash of the whole state after 2,000 steps, on a grid and on a navmesh. */
export function chaseHashes(polku, { navMeshFromGrid }) {
  return [roomsOf(polku, 3), navMeshFromGrid(roomsOf(polku, 3))].map((space) => {
    const world = startChase(polku, { space, across: 3, guardCount: 40 });
    let attacks = 0;
    world.on('attack', () => attacks++);
    play(polku, world, 2000);
    return { hash: hashOf(world.snapshot()), attacks };
  });
}
