import fc from 'fast-check';
import { levelCellToWorld } from 'polku';
import { saveTerrain } from 'polku/formats';
import { generateDungeon } from 'polku/generate';
import { readLevelFile } from 'polku/node';
import { describe, expect, test } from 'vitest';
import { plus } from '../../../studio/edit/geometry.js';
import { latticeOf } from '../../../studio/edit/lattice.js';
import { setLayersVisible } from '../../../studio/edit/layers.js';
import * as actions from '../../../studio/edit/objects/actions.js';
import * as objects from '../../../studio/edit/objects/edits.js';
import { handlesOf, reshaped, withHandleAt } from '../../../studio/edit/objects/shapes.js';
import { Painting } from '../../../studio/edit/paint/painting.js';
import { Stamp } from '../../../studio/edit/paint/stamp.js';
import { candidateAt, candidatesOf } from '../../../studio/edit/solids/candidates.js';
import { changeSetting, changeSpaceKind, toggleSolid } from '../../../studio/edit/solids/edits.js';
import { isProp } from '../../../studio/edit/terrain/props.js';
import { Sculpting } from '../../../studio/edit/terrain/sculpting.js';
import * as graphs from '../../../studio/edit/waypoints/graphs.js';
import * as plans from '../../../studio/edit/waypoints/plan.js';
import { nextUndo, redo, revisions, undo } from '../../../studio/project/store.js';
import { box, objectLayer, tileLayer } from '../../bake/levels.js';
import { hasPublicData, publicPath } from '../../public-data.js';
import { at } from '../../support/geometry.js';
import { differenceOf } from './difference.js';
import { bake, ERASER, FLOOR, LAYOUTS, MUD, open, openTerrain, sketch, stateOf } from './projects.js';
import { throughTiled, tiledLevel, WALL } from './projects.js';

/** Each step gets two places, a way to choose from a list, and whether to give up halfway. */
const LEVEL_STEPS = {
  brush: painted((painting, { from, to, pick }, { level }) => {
    const stamp = new Stamp(latticeOf(level), pick([1, 2, 5]));
    for (const point of [from, to]) painting.brushTo(point, stamp);
  }),
  rectangle: painted((painting, { from, to }) => painting.rectangle(from, to)),
  fill: painted((painting, { from }) => painting.fill(from)),
  collider: (project, { from, to, pick }) =>
    objects.addCollider(
      project,
      pick([
        box(from.x, from.y, 5, 3),
        { kind: 'circle', ...from, radius: 2.1 },
        { kind: 'line', points: [from, plus(to, at(1, 1))] },
      ]),
    ),
  door: (project, { from }) => objects.addDoor(project, box(from.x, from.y, 2, 1)),
  point: (project, { from, pick }) => actions.placePoint(project, pick(['start', 'key']), from),
  move: onObject((project, object, { to, pick }) =>
    actions.moveObject(project, object, pick([to, plus(object, at(1, 2))]), {
      anyGround: pick([true, false]),
      rotation: 1,
    }),
  ),
  resize: onObject((project, object, { to }) => {
    const shape =
      handlesOf(object).length > 0 &&
      !isProp(project, object) &&
      withHandleAt(object.shape, 0, plus(to, at(0.37, 0.21)));
    if (shape) objects.replaceObject(project, 'resizing', reshaped(object, shape));
  }),
  duplicate: onObject((project, object) => actions.duplicateObject(project, object)),
  delete: onObject(actions.deleteObject),
  solid: onObject((project, object, { pick }) =>
    pick([objects.setSolid, objects.setOpaque])(project, object, pick([true, false])),
  ),
  setting(project, { pick }) {
    const { selector } = pick(candidatesOf(project.level, project.rules));
    if (selector)
      changeSetting(project, selector, pick(['automatic', 'solid', 'see-through', 'open', 'cover', 2]));
  },
  pick(project, { from }) {
    const candidate = candidateAt(project.level, from);
    if (candidate) toggleSolid(project, [candidate]);
  },
  hide: (project, { pick }) => setLayersVisible(project, [pick(project.level.layers)], pick([true, false])),
  kind: (project, { pick }) => changeSpaceKind(project, pick(['grid', 'navmesh'])),
  graph: (project, { pick }) => pick([graphs.addGraph, graphs.deleteGraph])(project),
  waypoint: (project, { from, pick }) =>
    graphs.changePlan(project, 'routing', (plan) => {
      const [other, id] = [pick(plan.waypoints), plans.freeId(plan)];
      const placed = plans.withStop(plan, { id, ...from });
      if (!other) return placed;
      const joined = plans.withEdge(placed, {
        from: id,
        to: other.id,
        oneWay: pick([true, false]),
        cost: pick([undefined, 4]),
      });
      return pick([
        joined,
        joined,
        plans.withoutStop(plan, other.id),
        plans.withStopChanged(plan, other.id, { id, ...from }),
      ]);
    }),
};

function sculpt(project, { from, to, pick, isCancelled }) {
  const { splat, details } = project.terrain;
  const effect = pick([
    ...['raise', 'lower', 'lower', 'flatten', 'smooth'].map((kind) => ({ kind })),
    { kind: 'surface', surface: pick(Object.keys(splat)) },
    { kind: 'detail', detail: pick(Object.keys(details)), erase: pick([true, false]) },
  ]);
  const sculpting = new Sculpting(
    project,
    effect,
    { radius: pick([1, 7, 35]), strength: 1, hardness: pick([0, 1]) },
    from,
  );
  for (let touch = 0; touch < 8; touch++) sculpting.touch(from);
  sculpting.dragTo(to);
  sculpting[isCancelled ? 'cancel' : 'commit']();
}

const TERRAIN_STEPS = {
  sculpt,
  sculptMore: sculpt,
  sculptStill: sculpt,
  prop: (project, { from, pick }) =>
    actions.placeProp(project, pick(Object.keys(project.terrain.recipe.catalogue)), from, {
      anyGround: true,
      scale: 2,
    }),
};

function painted(paint) {
  return (project, given) => {
    const painting = new Painting(project, given.pick([WALL, FLOOR, ERASER, MUD]));
    paint(painting, given, project);
    painting[given.isCancelled ? 'cancel' : 'commit']();
  };
}

/** Each type is as likely, or a forest would leave its docks and their boats untouched. */
function onObject(act) {
  return (project, given) => {
    const type = given.pick([...new Set(project.level.objects.map((object) => object.type))]);
    const object = given.pick(project.level.objects.filter((each) => each.type === type));
    if (object) act(project, object, given);
  };
}

async function checkHistory(openProject, steps, numRuns, checkFinal) {
  const share = fc.record({ x: fc.integer({ min: -5, max: 104 }), y: fc.integer({ min: -5, max: 104 }) });
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(steps)),
    share,
    share,
    fc.array(fc.nat(9999), { minLength: 8 }),
    fc.nat(5),
  );
  const property = fc.asyncProperty(
    fc.array(fc.noBias(step), { minLength: 12, maxLength: 30 }),
    async (sequence) => {
      const project = openProject();
      const { level } = project;
      const placeOf = ({ x, y }) =>
        levelCellToWorld(
          level,
          at(Math.floor((x * level.width) / 100), Math.floor((y * level.height) / 100)),
        );
      const count = () => revisions.level.value + revisions.rules.value + revisions.graphs.value;
      const states = [stateOf(project)];
      for (const [name, from, to, [...numbers], chance] of sequence) {
        const [before, pick] = [count(), (list) => list[numbers.pop() % list.length]];
        steps[name](project, { from: placeOf(from), to: placeOf(to), pick, isCancelled: chance === 0 });
        if (count() > before) states.push(stateOf(project));
        else expect(differenceOf(stateOf(project), states.at(-1)), name).toBeUndefined();
        bake(project);
      }
      for (const state of states.toReversed().slice(1)) {
        undo();
        expect(differenceOf(stateOf(project), state)).toBeUndefined();
      }
      expect(nextUndo.value).toBeUndefined();
      for (const state of states.slice(1)) {
        redo();
        expect(differenceOf(stateOf(project), state)).toBeUndefined();
      }
      await checkFinal(project);
    },
  );
  await fc.assert(property, { seed: 9, numRuns });
}

async function expectSameFromTiled({ level, rules }) {
  const reopened = await throughTiled(level);
  expect(reopened.objects).toHaveLength(level.objects.length);
  // Tiled has no true circle on diamonds that zigzag, and a polygon may miss a cell that the circle grazes.
  const bare = (each) => (level.layout.kind === 'staggered' ? { ...each, objects: [] } : each);
  expect(sketch({ level: bare(reopened), rules })).toBe(sketch({ level: bare(level), rules }));
}

describe('any sequence of edits bakes at each step, and is undone and redone exactly', () => {
  test('on a dungeon', async () => {
    const level = generateDungeon({ seed: 7, locks: 2 });
    await checkHistory(() => open(structuredClone(level)), LEVEL_STEPS, 12, expectSameFromTiled);
  });

  test.each(LAYOUTS)('on $kind tiles', async (layout) => {
    const crates = objectLayer('Things', [{ type: 'crate', x: 16, y: 16, shape: box(16, 16, 16, 16) }]);
    const level = tiledLevel([tileLayer('Ground', Array(40).fill('1121'.repeat(9)).join('/')), crates], {
      layout,
    });
    const rules = { solid: layout.kind === 'staggered' ? [1] : ['crate', 1] };
    await checkHistory(() => open(structuredClone(level), { rules }), LEVEL_STEPS, 5, expectSameFromTiled);
  });

  test('on a terrain', async () => {
    await checkHistory(openTerrain, { ...LEVEL_STEPS, ...TERRAIN_STEPS }, 6, ({ terrain }) =>
      saveTerrain(terrain),
    );
  });

  test
    .skipIf(!hasPublicData('tiled') || !hasPublicData('ldtk'))
    .each([
      'tiled/mapeditor/examples/rpg/island.tmx',
      'tiled/mapeditor/examples/orthogonal-outside.tmx',
      'tiled/mapeditor/examples/sticker-knight/map/sandbox.tmx',
      'tiled/mapeditor/examples/hexagonal-mini.tmx',
      'ldtk/samples/Typical_TopDown_example.ldtk',
      'ldtk/samples/Test_file_for_API_showing_all_features.ldtk',
    ])('on %s', async (path) => {
    const level = await readLevelFile(publicPath(path));
    await checkHistory(() => open(structuredClone(level)), LEVEL_STEPS, 3, expectSameFromTiled);
  });
});
