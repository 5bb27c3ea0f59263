import { bakeGrid } from 'polku';
import { describe, expect, test } from 'vitest';
import {
  deleteObject,
  duplicateObject,
  moveObject,
  placePoint,
} from '../../../studio/edit/objects/actions.js';
import { addCollider, addDoor, objectAt, setOpaque, setSolid } from '../../../studio/edit/objects/edits.js';
import { cornersOf, reshaped, withHandleAt } from '../../../studio/edit/objects/shapes.js';
import { candidateAt, candidatesOf } from '../../../studio/edit/solids/candidates.js';
import { changeSetting, toggleSolid } from '../../../studio/edit/solids/edits.js';
import { settingOf } from '../../../studio/edit/solids/rules.js';
import { nextUndo, undo } from '../../../studio/project/store.js';
import { box, line, objectLayer, tileLayer } from '../../bake/levels.js';
import { at } from '../../support/geometry.js';
import { LAYOUTS, open, sketch, stroke, throughTiled, tiledLevel, WALL } from './projects.js';

const crate = (x, rest = {}) => ({ type: 'crate', x, y: 0, shape: box(x, 0, 16, 16), ...rest });
const yard = (objects, name = 'Things', parts = {}) =>
  open(
    tiledLevel([tileLayer('Ground', '1213'), objectLayer(name, objects)], { tiles: [{}, { type: 'water' }] }),
    parts,
  );

describe('objects', () => {
  test.each(LAYOUTS)(
    'colliders on a $kind level bake solid, also after Tiled, and doors do not',
    async (layout) => {
      const project = open(
        tiledLevel([tileLayer('Ground', Array(9).fill('111111111').join('/'))], { layout }),
      );
      addDoor(project, box(30, 20, 16, 16));
      placePoint(project, 'start', at(40, 30));
      expect(sketch(project)).not.toContain('#');
      for (const shape of [
        box(50, 3, 9, 9),
        { kind: 'circle', x: 89, y: 9, radius: 3 },
        { kind: 'polygon', points: [at(50, 35), at(61, 35), at(55, 44)] },
        line(83, 41, 93, 43),
      ]) {
        const before = sketch(project);
        addCollider(project, shape);
        expect(sketch(project)).not.toBe(before);
      }
      const level = await throughTiled(project.level);
      expect(sketch({ level })).toBe(sketch(project));
      expect(level.objects.map(({ type }) => type)).toEqual(['door', 'start', ...Array(4).fill('collider')]);
    },
  );

  test('a shape and its colliders follow a move, and a copy is its own', () => {
    const colliders = [{ name: '', type: '', properties: {}, shape: box(2, 2, 4, 4) }];
    const project = yard([crate(0, { tile: 1, colliders })]);
    const { object } = moveObject(project, project.level.objects[0], at(16, 0));
    expect(sketch(project)).toBe('.#..');
    moveObject(project, duplicateObject(project, object).object, at(48, 0));
    expect(sketch(project)).toBe('.#.#');
    deleteObject(project, object);
    expect(sketch(project)).toBe('...#');
  });

  test('a move to where it is makes no edit, and a second start moves the first', () => {
    const project = yard([{ type: 'start', x: 1, y: 2 }]);
    placePoint(project, 'start', at(1, 2));
    expect(nextUndo.value).toBeUndefined();
    placePoint(project, 'start', at(5, 6));
    expect(project.level.objects).toMatchObject([{ x: 5, y: 6 }]);
  });

  test('a click takes a point before a shape, and a small shape before a large one', () => {
    const { level } = yard([
      { name: 'key', x: 30, y: 8 },
      crate(0, { name: 'small' }),
      { name: 'fence', shape: line(40, 0, 60, 16) },
      { name: 'room', shape: box(0, 0, 64, 16) },
    ]);
    const names = [8, 19, 28, 51, 66, 70].map((x) => objectAt(level, at(x, 8), 4)?.name);
    expect(names).toEqual(['small', 'room', 'key', 'fence', 'room', undefined]);
  });

  test('dragging a corner of a turned box keeps the opposite one, and its position on its corner', () => {
    const shape = { ...box(10, 10, 20, 10), rotation: 0.7 };
    const [corner] = cornersOf(shape);
    const next = reshaped({ ...corner, width: 20, height: 10, shape }, withHandleAt(shape, 2, at(40, 60)));
    const close = ({ x, y }) => at(expect.closeTo(x), expect.closeTo(y));
    expect(cornersOf(next.shape)).toMatchObject([close(corner), {}, close(at(40, 60)), {}]);
    expect(next).toMatchObject({ ...close(corner), width: next.shape.width, height: next.shape.height });
    expect(withHandleAt(box(0, 0, 4, 4), 2, at(0, 9))).toBeUndefined();
  });

  test('one object on a solid layer can be opened, shut again and made see-through', () => {
    const project = yard([crate(0), crate(16)], 'Collisions');
    const first = () => project.level.objects[0];
    setSolid(project, first(), false);
    expect(sketch(project)).toBe('.#..');
    setSolid(project, first(), true);
    setOpaque(project, first(), false);
    expect(bakeGrid(project.level, project.rules).getCell(at(0, 0))).toMatchObject({
      walkable: false,
      opaque: false,
    });
    changeSetting(project, { class: 'crate' }, 'open');
    expect(setSolid(project, first(), true)).toBe(false);
  });
});

describe('what is solid', () => {
  test('the list has what the level has, and tells what the conventions make of each', () => {
    const { level } = yard([crate(0, { properties: { solid: true } }), { type: 'start', x: 40, y: 8 }]);
    const rows = candidatesOf(level, { open: [{ name: 'lava', optional: true }] });
    expect(
      rows.map(({ group, name, surfaces }) => [group, name, surfaces.map(({ walkable }) => walkable)]),
    ).toEqual([
      ['Layers', 'Things', [false, true]],
      ['Layers', 'Ground', [true]],
      ['Objects', 'crate', [false]],
      ['Tile classes', 'water', [true]],
      ['Properties', 'solid', [false]],
      ['Other rules', 'lava', []],
    ]);
  });

  test.each([
    ['solid', { walkable: false, opaque: true }],
    ['see-through', { walkable: false, opaque: false }],
    ['open', { walkable: true, opaque: false }],
    ['cover', { walkable: true, opaque: true }],
    [2.5, { walkable: true, costFactor: 2.5 }],
  ])('the setting %s replaces the one before, and automatic leaves no rule', (setting, surface) => {
    const project = yard([crate(0)], 'Walls', { rules: { transparent: [{ class: 'CRATE' }] } });
    changeSetting(project, { class: 'crate' }, setting);
    expect(settingOf(project.rules, { class: 'crate' })).toBe(setting);
    expect(bakeGrid(project.level, project.rules).getCell(at(0, 0))).toMatchObject(surface);
    changeSetting(project, { class: 'crate' }, 'automatic');
    expect(project.rules).toEqual({});
  });

  test('picking a tile makes all like it solid, and picking it again resets them', () => {
    const project = yard([]);
    const pick = (...xs) =>
      toggleSolid(
        project,
        xs.map((x) => candidateAt(project.level, at(x, 8))),
      );
    pick(8, 56);
    expect(sketch(project)).toBe('#.##');
    pick(40);
    expect(sketch(project)).toBe('...#');
  });

  test('a rule from a file outlives the last thing that it matches', () => {
    const rules = { solid: ['crate', 'water'], costs: { Crate: 2 }, areas: { store: [{ class: 'crate' }] } };
    const project = yard([crate(0)], 'Things', { rules });
    deleteObject(project, project.level.objects[0]);
    expect(sketch(project)).toBe('.#..');
    undo();
    expect(project.rules).toBe(rules);
  });

  test('a bare tile number still means that tile once there is paint', () => {
    const project = yard([], 'Things', { rules: { solid: [1], costs: { 2: 4 } } });
    stroke(project, WALL, [at(0, 0)]);
    expect(sketch(project)).toBe('##.4');
  });
});
