import { Grid, HexGrid, WaypointGraph, World } from 'polku';
import { navMeshCodec, navMeshFromGrid } from 'polku/navmesh';
import { ensure } from '../support/assertions.js';
import { at } from '../support/geometry.js';
import { times } from '../support/property.js';
import { STATES } from '../world/chase.js';
import { isFinitePoint } from './sound-space.js';

const YARD = `
............
..##....#...
..#.....#...
......,,#...
..###.......
............`.trim();
const LEGEND = { legend: { ',': { area: 'mud', costFactor: 2 } } };

function yard() {
  const grid = Grid.fromText(YARD, LEGEND);
  grid.addCellLink(at(1, 5), at(10, 0), { cost: 1 });
  return grid;
}

function lanes() {
  const graph = new WaypointGraph();
  const corners = [at(0.5, 0.5), at(5.5, 0.5), at(11.5, 0.5), at(11.5, 5.5), at(5.5, 5.5), at(0.5, 5.5)];
  corners.forEach((corner, index) => graph.addWaypoint(`${index}`, corner));
  corners.forEach((_, index) => graph.connect(`${index}`, `${(index + 1) % corners.length}`));
  return graph;
}

/** One small yard as each kind of space, in the options of a `World`. */
export const PLACES = {
  grid: () => ({ space: yard() }),
  'hex grid': () => ({ space: HexGrid.fromText(YARD, LEGEND) }),
  navmesh: () => ({ space: navMeshFromGrid(yard()) }),
  'waypoint graph': () => ({ space: lanes(), sight: yard() }),
};

const EVENTS = ['state', 'activity', 'attack', 'call', 'hear', 'phase', 'signal'] as const;

/** Guards on patrol, in a chase and stunned, with a noise, an edit and some events that they have yet to meet. */
export function busyWorld(place) {
  const world = new World({ ...place, states: STATES });
  const route = [at(0.5, 0.5), { ...at(0.5, 4.5), wait: 0.2 }];
  const player = world.addTarget({ position: at(11.5, 0.7) });
  world.addGuard({ position: at(0.5, 2.5), route, sightRange: 2, hearing: 0 });
  world.addGuard({ position: at(5.5, 0.5), preset: 'boss', areaCosts: { mud: 3 } });
  world.addGuard({ position: at(7.5, 0.5), radius: 0, preset: 'archer' });
  const last = world.addGuard({ position: at(4.5, 0.5), preset: 'zombie', data: { stuns: 0 } });
  world.setHostile('guards', 'monks', false);
  times(10, () => world.step(0.1));
  last.machine.push('stunned');
  world.makeNoise(player.position, 20, { source: player });
  world.sight.addObstacle({ kind: 'box', x: 6, y: 2, width: 1, height: 1 });
  if (!(world.space instanceof WaypointGraph))
    for (const isOpen of [true, false])
      world.addDoor({ shape: { kind: 'circle', x: 9, y: 2, radius: 1 }, isOpen });
  return world;
}

export const restore = (bytes) => World.restore(bytes, { states: STATES, codecs: [navMeshCodec] });

/** A game that finds its own `data` damaged is not Polku's affair, so the guards' is put right. */
export function play(world): void {
  for (const type of EVENTS)
    world.on(type, ({ time }) => ensure(Number.isFinite(time), 'an event has a time'));
  for (const guard of world.guards.values()) guard.data = { stuns: 0 };
  times(16, (step) => {
    world.step(0.25);
    if (step === 4) for (const target of world.targets.values()) target.isHidden = true;
    if (step % 6 === 0) for (const door of world.doors.values()) door.isOpen = !door.isOpen;
    if (step === 8) world.sight.addObstacle({ kind: 'box', x: 9, y: 4, width: 1, height: 1 });
    if (step === 10) world.makeNoise(at(5.5, 0.5), 9);
    if (step === 12) world.removeGuard(world.addGuard({ position: at(0.5, 0.5) }));
    for (const { position, heading, mover, machine, state, activity } of world.guards.values()) {
      const numbers = [heading, mover.heading, mover.remainingDistance, machine.timeInState, world.time];
      const areFinite = [position, mover.velocity].every(isFinitePoint) && numbers.every(Number.isFinite);
      ensure(areFinite, 'a guard has finite numbers', position, mover.velocity, numbers);
      ensure(machine.stack.includes(state) && machine.path.includes(activity), 'a guard is in its states');
    }
  });
  restore(world.snapshot());
  for (const id of [...world.guards.keys()]) world.removeGuard(id);
  world.step(0.25);
}
