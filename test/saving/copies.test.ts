import { deepStrictEqual } from 'node:assert';
import { Grid, Random, WaypointGraph, type NavSpace, type Point } from 'polku';
import { NavMesh, navMeshCodec, navMeshFromGrid } from 'polku/navmesh';
import { describe, expect, test } from 'vitest';
import { packValue, unpackValue } from '../../src/core/binary.js';
import { ChangeLog, loadLog, saveLog } from '../../src/core/change-log.js';
import type { Codec } from '../../src/core/codec.js';
import { gridCodec } from '../../src/grid/codec.js';
import { waypointCodec } from '../../src/waypoints/codec.js';
import { ALL_KINDS, box, randomShape, SIZE, yard } from '../navmesh/scene.js';
import { at } from '../support/geometry.js';
import {
  buildMap,
  editAtRandom,
  randomAreaCosts,
  randomCell,
  randomSurface,
  randomUnit,
  recipes,
  smallSides,
} from '../support/maps.js';
import { expectMisuse } from '../support/misuse.js';
import { forAll, listOf, seeds, times } from '../support/property.js';
import { modestMaps } from '../support/queries.js';
import { mapCells } from '../support/sketch.js';
import { Model as GraphModel } from '../waypoints/model.js';

const EDITS = /^(add|move|remove|set|connect|disconnect)/;

function objectsIn(value): object[] {
  if (typeof value !== 'object') return [];
  if (ArrayBuffer.isView(value)) return [value];
  return [value, ...(value instanceof Map ? [...value.values()] : Object.values(value)).flatMap(objectsIn)];
}

/** A copy of a space, by way of bytes, that gets every later edit of the original too. */
function follow<Space extends NavSpace>(codec: Codec<Space>, space: Space) {
  const bytesOf = (each: Space) => packValue('space', [codec.write(each), saveLog(codec.logOf(each))]);
  const [data, log] = unpackValue(bytesOf(space)) as unknown[];
  const copy = codec.read(data);
  loadLog(codec.logOf(copy), log);
  const prototype = Object.getPrototypeOf(space);
  const names = [prototype, Object.getPrototypeOf(prototype)].flatMap(Object.getOwnPropertyNames);
  for (const name of names.filter((key) => EDITS.test(key))) {
    const edit = space[name].bind(space);
    space[name] = (...values) => {
      const id = edit(...values);
      deepStrictEqual(copy[name](...values), id);
      return id;
    };
  }
  const agree = (ask: (each: Space) => unknown) => deepStrictEqual(ask(copy), ask(space));
  const agreeOnState = () => {
    agree((each) => Buffer.from(bytesOf(each)).toString('hex'));
    agree((each) => [
      each.revision,
      each.changesSince(Math.max(space.revision - 9, 0)),
      each.changesSince(0),
    ]);
    const objects = objectsIn(codec.write(space));
    expect(new Set(objects).size).toBe(objects.length);
  };
  const agreeOnTrip = (from: Point, to: Point, options, range = 3) =>
    agree((each) => {
      const faces = [];
      const walls = each.wallsFor(options);
      walls?.gather(from, range, faces);
      return {
        path: each.findPath(from, to, options),
        nearest: each.nearest(to, options),
        walls: walls && [faces, walls.grain, walls.isEven, walls.runCost(from, to)],
        sight: each['raycast']?.(from, to),
      };
    });
  return { copy, agree, agreeOnState, agreeOnTrip };
}

describe('a grid that is written and read', () => {
  test('answers as the original does, before and after the same edits', () => {
    const mustSee = ['obstacles', 'link taken', 'log overflowed'];
    forAll(modestMaps(), { count: 50, mustSee }, (recipe, saw) => {
      const { model, random } = buildMap(recipe);
      const { grid, cellSize } = model;
      const anyPoint = () => model.centreOf(randomCell(random, model));
      times(random.pick([0, 10, 60]), () => editAtRandom(random, model, recipe));
      grid.findPath(anyPoint(), anyPoint());
      if (model.obstacles.size > 1) saw('obstacles');
      if (!grid.changesSince(0)) saw('log overflowed');
      const { agree, agreeOnState, agreeOnTrip } = follow(gridCodec, grid);
      times(4, (round) => {
        if (round === 3) for (const id of [...model.obstacles.keys()]) model.removeObstacle(id);
        agree((each) => JSON.stringify(mapCells(each, (cell) => each.getCell(cell))));
        const trip = [
          randomCell(random, model),
          randomCell(random, model),
          randomUnit(random, model),
        ] as const;
        if (grid.findCellPath(...trip).links.length > 0) saw('link taken');
        agree((each) => each.findCellPath(...trip));
        const radius = random.pick([0, 0.4, 0.9]) * cellSize;
        const options = { radius, areaCosts: randomAreaCosts(random), snap: 3 * cellSize, partial: true };
        agreeOnTrip(anyPoint(), anyPoint(), options, 3 * cellSize);
        agreeOnState();
        times(random.pick([1, 5, 20]), () => editAtRandom(random, model, recipe));
      });
    });
  });

  test('keeps the order that a removed link left the others in', () => {
    const grid = new Grid({ width: 9, height: 1 });
    const first = grid.addCellLink(at(0, 0), at(1, 0));
    grid.addCellLink(at(2, 0), at(3, 0));
    grid.addCellLink(at(4, 0), at(0, 0));
    grid.removeLink(first);
    expect([...follow(gridCodec, grid).copy.board.cells.hopsByCell.keys()]).toEqual([0, 2, 3, 4]);
  });
});

function editorOf(mesh: NavMesh, random: Random, anyPoint: () => Point) {
  const obstacles: number[] = [];
  const links: number[] = [];
  const takeFrom = (ids: number[]) => ids.splice(random.integer(0, ids.length - 1), 1)[0];
  const shape = () => randomShape(random, random.chance(0.6), ALL_KINDS);
  const surface = () => (random.chance(0.6) ? {} : randomSurface(random, { oneWay: false }));
  return () => {
    const kind = random.pick(['add', 'add', 'move', 'remove', 'link', 'unlink']);
    if (kind === 'move' && obstacles.length > 0) mesh.moveObstacle(random.pick(obstacles), shape());
    else if (kind === 'remove' && obstacles.length > 0) mesh.removeObstacle(takeFrom(obstacles));
    else if (kind === 'unlink' && links.length > 0) mesh.removeLink(takeFrom(links));
    else if (kind === 'link')
      links.push(
        mesh.addLink(anyPoint(), anyPoint(), { cost: random.pick([0, 2]), oneWay: random.chance(0.5) }),
      );
    else obstacles.push(mesh.addObstacle(shape(), surface()));
  };
}

describe('a navmesh that is written and read', () => {
  test('answers as the original does, before and after the same edits', () => {
    forAll(seeds, { count: 40, mustSee: ['cut afresh', 'link taken'] }, (seed, saw) => {
      const random = new Random(seed);
      const place = () => (random.chance(0.6) ? random.integer(0, SIZE) : random.between(0, SIZE));
      const anyPoint = () => at(place(), place());
      const mesh = yard(...listOf(random.integer(0, 4), () => randomShape(random, true)));
      const edit = editorOf(mesh, random, anyPoint);
      times(random.pick([0, 3, 12]), () => {
        edit();
        mesh.nearest(anyPoint());
      });
      const { agree, agreeOnState, agreeOnTrip } = follow(navMeshCodec, mesh);
      const { cuts } = mesh.chart.builder;
      times(3, () => {
        if (mesh.findPath(anyPoint(), anyPoint()).links.length > 0) saw('link taken');
        if (mesh.chart.builder.cuts !== cuts) saw('cut afresh');
        const options = {
          radius: random.pick([0, 0.3]),
          areaCosts: randomAreaCosts(random),
          snap: 3,
          partial: true,
        };
        times(2, () => agreeOnTrip(anyPoint(), anyPoint(), options));
        agree((each) => JSON.stringify(each.polygons()));
        agreeOnState();
        times(random.pick([1, 4]), edit);
      });
    });
  });

  test('keeps the costs, areas and links of the grid that it was baked from', () => {
    const maps = recipes({ width: smallSides, height: smallSides, oneWay: false, walls: 'sparse' });
    forAll(maps, { count: 15 }, (recipe) => {
      const { model, random } = buildMap(recipe);
      model.setCell(at(0, 0), {});
      const { agreeOnState, agreeOnTrip } = follow(navMeshCodec, navMeshFromGrid(model.grid));
      const anyCorner = () => model.toWorld(randomCell(random, model));
      times(3, () => agreeOnTrip(anyCorner(), anyCorner(), { areaCosts: randomAreaCosts(random) }));
      agreeOnState();
    });
  });

  test('is not cut afresh sooner for having lost obstacles since it was last cut', () => {
    const mesh = yard();
    const fill = () => listOf(60, (index) => mesh.addObstacle(box(index % 19, index / 4, 0.5, 0.1)));
    fill().forEach((id) => mesh.removeObstacle(id));
    const { agreeOnState } = follow(navMeshCodec, mesh);
    fill();
    agreeOnState();
  });
});

test('a waypoint graph that is written and read breaks ties as the original does, whatever was removed', () => {
  forAll(seeds, { count: 50 }, (seed) => {
    const model = new GraphModel(seed, { isLattice: true, size: 25 });
    const { graph, random } = model;
    const edit = () => {
      model.edit();
      if (random.chance(0.4)) graph.setTags(model.anyId(), random.pick([[], ['post'], ['door', 'post']]));
    };
    const anyPoint = () => at(12.5 * random.integer(0, 8), 12.5 * random.integer(0, 8));
    graph.nearest(anyPoint());
    times(random.pick([0, 30, 120]), edit);
    const { agree, agreeOnState, agreeOnTrip } = follow<WaypointGraph>(waypointCodec, graph);
    times(4, () => {
      agree((each) => JSON.stringify([each.waypoints(), each.waypoints('post'), each.edges()]));
      times(3, () => {
        const options = { areaCosts: model.anyAreaCosts(), partial: true, stopWithin: random.pick([0, 25]) };
        const [from, to] = [model.anyId(), model.anyId()];
        agree((each) => each.findRoute(from, to, options));
        agreeOnTrip(anyPoint(), anyPoint(), options);
      });
      agreeOnState();
      times(15, edit);
    });
  });
});

describe('a log that is saved and loaded', () => {
  test('remembers and forgets what the original does', () => {
    forAll(seeds, { count: 100, mustSee: ['forgotten'] }, (seed, saw) => {
      const random = new Random(seed);
      const [log, copy] = [new ChangeLog(8), new ChangeLog(8)];
      const anyEdit = () =>
        listOf(random.pick([0, 1, 1, 5, 50]), (left) => ({ left, top: random.next(), right: 60, bottom: 2 }));
      times(random.integer(0, 12), () => copy.record(anyEdit()));
      times(random.integer(0, 30), () => log.record(anyEdit()));
      loadLog(copy, unpackValue(packValue('log', saveLog(log))));
      const answersOf = (each: ChangeLog) =>
        JSON.stringify(listOf(each.revision + 1, (old) => each.since(old)));
      times(12, () => {
        if (!log.since(0)) saw('forgotten');
        expect(answersOf(copy)).toBe(answersOf(log));
        const edit = anyEdit();
        for (const each of [log, copy]) each.record(edit);
      });
    });
  });

  test.each([
    undefined,
    { oldest: -1, edits: [] },
    { oldest: 0, edits: [[1, 2, 3]] },
    { oldest: 0, edits: [[1, 2, 3, NaN]] },
    { oldest: 0, edits: [[], [], []] },
  ])('refuses %j, and stays as it was', (saved) => {
    const log = new ChangeLog(2);
    expectMisuse(() => loadLog(log, saved), ['damaged'], 'invalid-file');
    expect(log).toEqual(new ChangeLog(2));
  });
});
