import { bakeGrid } from 'polku';
import { loadTerrain, saveTerrain } from 'polku/formats';
import { terrainHeightAt } from 'polku/generate';
import { expect, test } from 'vitest';
import { Backup } from '../../../studio/edit/backup.js';
import {
  deleteObject,
  duplicateObject,
  moveObject,
  placeProp,
} from '../../../studio/edit/objects/actions.js';
import { addCollider } from '../../../studio/edit/objects/edits.js';
import { Sculpting } from '../../../studio/edit/terrain/sculpting.js';
import { nextUndo, undo } from '../../../studio/project/store.js';
import { box, line } from '../../bake/levels.js';
import { at } from '../../support/geometry.js';
import { FLOOR, MUD, openTerrain, stateOf, stroke, WALL } from './projects.js';
import { differenceOf } from './difference.js';

const BRUSH = { radius: 30, strength: 1, hardness: 0.8 };
const SEA = at(6, 6);
const find = ({ level }, type) => level.objects.find((object) => object.type === type);

function hold(project, kind, point, touches = 30) {
  const sculpting = new Sculpting(project, { kind }, BRUSH, point);
  for (let touch = 0; touch < touches; touch++) sculpting.touch(point);
  return sculpting;
}

test('a flood is one step, which undo or a cancel takes back with all that drowned', () => {
  const project = openTerrain();
  const before = stateOf(project);
  hold(project, 'lower', find(project, 'start')).cancel();
  expect(differenceOf(stateOf(project), before)).toBeUndefined();
  const stranded = hold(project, 'lower', find(project, 'start')).commit();
  expect(stranded.map(({ type }) => type)).toContain('start');
  expect(project.level.objects.length).toBeLessThan(before.level.objects.length);
  undo();
  expect([differenceOf(stateOf(project), before), nextUndo.value]).toEqual([undefined, undefined]);
});

test('lowering the sea is no edit', () => {
  const project = openTerrain();
  const sculpting = new Sculpting(project, { kind: 'lower' }, { ...BRUSH, radius: 2 }, SEA);
  sculpting.touch(SEA);
  sculpting.commit();
  expect(nextUndo.value).toBeUndefined();
});

test('a fast drag leaves no gap', () => {
  const project = openTerrain();
  const sculpting = new Sculpting(project, { kind: 'raise' }, { ...BRUSH, radius: 2 }, at(2, 2));
  sculpting.dragTo(at(150, 2));
  for (let x = 3; x < 149; x++) expect(terrainHeightAt(project.terrain, at(x, 2))).toBeGreaterThan(0);
});

test('paint and colliders outlast sculpting and saving', () => {
  const project = openTerrain();
  stroke(project, FLOOR, [at(2, 2)]);
  expect(bakeGrid(project.level).getCell(at(2, 2)).walkable).toBe(true);
  stroke(project, WALL, [at(4, 4)]);
  stroke(project, MUD, [at(6, 4)]);
  addCollider(project, box(8, 4, 1, 1));
  addCollider(project, line(10.2, 4.2, 10.8, 4.8));
  expect(hold(project, 'raise', SEA, 1).commit()).toEqual([]);
  const grid = bakeGrid(loadTerrain(saveTerrain(project.terrain)).level);
  const cells = [3, 4, 6, 8, 10].map((x) => grid.getCell(at(x, 4)));
  expect(cells.map(({ walkable, costFactor }) => walkable && costFactor)).toEqual([
    1,
    false,
    3,
    false,
    false,
  ]);
});

test('a refused place is explained, and changes nothing', () => {
  const project = openTerrain();
  const before = stateOf(project);
  const [tree, campfire, dock, start] = ['tree', 'campfire', 'dock', 'start'].map((type) =>
    find(project, type),
  );
  const outcomes = [
    moveObject(project, tree, SEA),
    moveObject(project, tree, campfire),
    moveObject(project, tree, at(0, 0)),
    placeProp(project, dock.properties.entry, at(10, 10), {}),
    deleteObject(project, start),
    duplicateObject(project, start),
  ];
  expect(outcomes.map(({ refusal }) => refusal)).toEqual([
    'The tree must be on land.',
    expect.stringMatching(/^The (campfire|start|bench) is in the way\.$/),
    'The tree would reach past the edge of the map.',
    'The dock must run from land out over the water.',
    'A terrain needs its start. Move it instead.',
    'A terrain has only one start.',
  ]);
  expect([differenceOf(stateOf(project), before), nextUndo.value]).toEqual([undefined, undefined]);
  expect(moveObject(project, tree, SEA, { anyGround: true }).object).toMatchObject(SEA);
});

test('a backup of a huge field holds only the blocks that changed', () => {
  const values = new Float32Array(4097 * 4097);
  const backup = new Backup(values, 4097);
  backup.keep({ left: 4000.5, top: 4000.5, right: 5000, bottom: 5000 });
  values[values.length - 1] = 7;
  backup.prune();
  expect(backup.bytes).toBeLessThan(5000);
  backup.swap();
  expect(values.at(-1)).toBe(0);
  backup.swap();
  expect(values.at(-1)).toBe(7);
});
