import { bakeGrid, bakeHexGrid, bakeWaypoints, createLevel, Grid } from 'polku';
import { writeTiled } from 'polku/formats';
import { bakeNavMesh } from 'polku/navmesh';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { readFrom } from '../formats/harness.js';
import { at } from '../support/geometry.js';
import { expectMisuse } from '../support/misuse.js';
import { mapCells, wallsOf } from '../support/sketch.js';
import { areaOf, box, group, levelOf, objectLayer, tileLayer, valueLayer } from './levels.js';

const walls = (level, rules?) => wallsOf(bakeGrid(level, rules));
const row = (level, rules, key) => {
  const grid = bakeGrid(level, rules);
  return mapCells(grid, (cell) => grid.getCell(cell)[key])[0];
};
const warningsOf = (level, rules = {}) => {
  const warnings = [];
  bakeGrid(level, { ...rules, onWarning: (message) => warnings.push(message) });
  return warnings;
};

describe('the conventions', () => {
  test.each(['Collision', 'COLLISIONS', 'wall', 'Walls', 'Obstacle', 'obstacles'])('%s is solid', (name) => {
    expect(walls(levelOf([tileLayer(name, '1.2', { visible: false })]))).toBe('#.#');
    expect(walls(levelOf([tileLayer('Layer 1', '1.2', { groups: [group(name)] })]))).toBe('#.#');
    expect(walls(levelOf([valueLayer(name, '1.2')]))).toBe('#.#');
    expect(walls(levelOf([valueLayer('IntGrid', '1.2', ['grass', name])]))).toBe('..#');
    const objects = [
      { shape: box(16, 0, 16, 16) },
      { x: 40 },
      { shape: box(0, 0, 9, 9), text: { text: 'hi' } },
    ];
    expect(walls(levelOf([tileLayer('Ground', '111'), objectLayer(name, objects)]))).toBe('.#.');
  });

  test.each(['Wall_shadows', 'Wallpaper', 'No collision', 'Walls (tiles)', 'Solid'])('%s is not', (name) => {
    expect(walls(levelOf([tileLayer(name, '1.2'), valueLayer('IntGrid', '111', [name])]))).toBe('...');
  });

  test.each(['collides', 'Solid', 'GE_COLLIDE'])('a true %s is solid wherever it is set', (name) => {
    const [yes, no, old] = [true, false, 'true'].map((value) => ({ properties: { [name]: value } }));
    expect(walls(levelOf([tileLayer('A', '1234')], { tiles: [yes, no, old] }))).toBe('#.#.');
    expect(walls(levelOf([tileLayer('A', '12.', yes)], { tiles: [{}, no] }))).toBe('#..');
    expect(walls(levelOf([tileLayer('A', '1.')], { tileset: yes }))).toBe('#.');
    const objects = [
      { shape: box(0, 0, 4, 4), ...yes },
      { shape: box(20, 0, 4, 4), ...no },
    ];
    expect(walls(levelOf([tileLayer('A', '..'), objectLayer('B', objects)]))).toBe('#.');
  });

  test('an opaque property says what blocks sight, and the rules win over it', () => {
    const sight = (level, rules?) => row(level, rules, 'opaque').map(Number).join('');
    const objects = [
      { type: 'bench', properties: { solid: true, opaque: false } },
      { type: 'grass', properties: { Opaque: 'true' } },
      { properties: { solid: true, opaque: '0' } },
      { properties: { solid: true, opaque: 'partly' } },
      { properties: { opaque: null } },
    ].map((object, index) => ({ shape: box(16 * index, 0, 16, 16), ...object }));
    const level = levelOf([tileLayer('A', '.....'), objectLayer('B', objects)]);
    expect([walls(level), sight(level)]).toEqual(['#.##.', '01010']);
    expect(sight(level, { opaque: ['bench'], transparent: ['grass'] })).toBe('10010');
    expect(sight(level, { conventions: false, solid: ['bench'] })).toBe('10000');
    const [yes, no] = [true, false].map((opaque) => ({ properties: { opaque } }));
    expect(sight(levelOf([tileLayer('Fog', '12.', yes)], { tiles: [{}, no] }))).toBe('100');
    expect(sight(levelOf([tileLayer('Walls', '12.', no)], { tiles: [{}, yes] }))).toBe('010');
  });

  test('1 is true, as a number or as text', () => {
    const tiles = [1, '1', 0, '0', 2, 'True'].map((collides) => ({ properties: { collides } }));
    expect(walls(levelOf([tileLayer('A', '123456')], { tiles }))).toBe('##...#');
  });

  test('where values have names, they decide', () => {
    expect(walls(levelOf([valueLayer('Collisions', '123.', ['walls', 'ladder', ''])]))).toBe('#.#.');
  });

  test('a tile blocks only its collision shapes, even on a solid layer', () => {
    const level = levelOf([tileLayer('Walls', '12')], { tiles: [{ shapes: [box(0, 8, 16, 8)] }] });
    expect(walls(level, { subdivisions: 2 })).toBe('..##/####');
    const tree = { tile: 1, shape: box(0, 0, 32, 16), colliders: [group('', { shape: box(20, 4, 4, 4) })] };
    expect(walls(levelOf([tileLayer('A', '..'), objectLayer('Walls', [tree])]))).toBe('.#');
  });

  test('a level with nothing solid warns of what could be', () => {
    const layers = [
      tileLayer('Rocks', '1.'),
      valueLayer('Terrain', '1.', ['lava']),
      tileLayer('Walls', '..'),
    ];
    layers[1].legend[0].group = 'Hot';
    const properties = { blocked: true, bodyType: 'static' };
    const level = levelOf(layers, { tiles: [{ type: 'boulder', properties }] });
    expect(warningsOf(level)).toEqual([
      expect.stringMatching(/"Rocks", "Terrain".*"lava", "Hot".*"blocked", "bodyType".*"boulder"/),
    ]);
    expect(warningsOf(level, { solid: ['rocks'] })).toEqual([]);
  });
});

describe('rules', () => {
  const tiles = [
    { type: 'Tree', tags: ['Leafy'] },
    { properties: { Terrain: 'Swamp', cost: 4 } },
    { properties: { deep: true, terrain: 'water', cost: '2.5' } },
    { properties: { deep: false } },
  ];
  const crate = { name: 'Old crate', type: 'Prop', shape: box(80, 0, 16, 16) };
  const level = levelOf(
    [
      tileLayer('Ground', '1234....', { groups: [group('Outdoors')] }),
      tileLayer('Forêt', '....1...', { type: 'Canopy' }),
      objectLayer('Things', [crate]),
      tileLayer('Walls', '.......5'),
    ],
    { tiles },
  );

  test.each([
    ['ground', '####...#'],
    ['OUTDOORS', '####...#'],
    ['Fore\u0302t', '....#..#'],
    ['tree', '#...#..#'],
    ['leafy', '#...#..#'],
    ['deep', '..#....#'],
    ['old crate', '.....#.#'],
    [1, '.#.....#'],
    ['1', '.#.....#'],
    [{ layer: 'Things' }, '.....#.#'],
    [{ class: 'canopy' }, '....#..#'],
    [{ class: 'Tree', layer: 'Ground' }, '#......#'],
    [{ property: 'terrain' }, '.##....#'],
    [{ property: 'terrain', equals: 'swamp' }, '.#.....#'],
    [{ property: 'deep', equals: false }, '...#...#'],
    [{ tileset: 'art', tile: [1, 3] }, '.#.#...#'],
    [{ layer: 'Ground', empty: true }, '....####'],
    [{ name: 'Lava', optional: true }, '.......#'],
  ])('%j adds to the conventions', (selector, expected) => {
    expect(walls(level, JSON.parse(JSON.stringify({ solid: [selector] })))).toBe(expected);
  });

  test('values are chosen by number, name or group', () => {
    const layer = valueLayer('Terrain', '123.', ['lava', 'water', 'sand']);
    layer.legend[0].group = layer.legend[1].group = 'Liquids';
    const terrain = levelOf([layer, tileLayer('Art', '3333')]);
    const selectors = [2, 'Sand', 'liquids', { value: [1, 'sand'] }, { value: 0 }, 'Terrain'];
    expect(selectors.map((selector) => walls(terrain, { solid: [selector] }))).toEqual([
      ...['.#..', '..#.', '##..'],
      ...['#.#.', '...#', '###.'],
    ]);
    const misspelt = { value: ['lava', 'watr'] };
    expectMisuse(() => bakeGrid(terrain, { solid: [misspelt] }), ['"watr"', 'Did you mean "water"?']);
    expect(walls(terrain, { solid: [{ ...misspelt, optional: true }] })).toBe('#...');
  });

  test('conventions can be turned off, and `open` makes exceptions', () => {
    expect(walls(level, { solid: ['Tree'], conventions: false })).toBe('#...#...');
    expect(walls(level, { solid: ['Ground'], open: ['deep', 'Walls'] })).toBe('##.#....');
    const shapes = [box(0, 0, 8, 16), { type: 'sensor', shape: box(8, 0, 8, 16) }];
    const trap = levelOf([tileLayer('A', '1')], { tiles: [{ shapes }] });
    expect(walls(trap, { open: ['sensor'], subdivisions: 2 })).toBe('#./#.');
  });

  test('sight, costs and areas', () => {
    const sight = { solid: ['deep'], transparent: ['deep'], opaque: ['Canopy'] };
    expect(row(level, sight, 'opaque').map(Number)).toEqual([0, 0, 0, 0, 1, 0, 0, 1]);
    expect(walls(level, sight)).toBe('..#....#');
    expect(row(level, { costs: { Ground: 0.5, tree: 3 } }, 'costFactor')).toEqual([
      3, 0.5, 0.5, 0.5, 3, 1, 1, 1,
    ]);
    const costs = [{ property: 'cost' }, { class: 'Prop', factor: 9 }];
    expect(row(level, { costs }, 'costFactor')).toEqual([1, 4, 2.5, 1, 1, 9, 1, 1]);
    const areas = { land: ['Ground'], wet: [{ property: 'terrain' }] };
    expect(row(level, { areas }, 'area').slice(0, 5)).toEqual(['land', 'wet', 'wet', 'land', undefined]);
    expect(bakeGrid(level, { diagonals: 'never' }).diagonals).toBe('never');
  });

  test('to price a value opens it, but to price its layer does not', async () => {
    const csv = await readFrom({ 'map.csv': '0,1,2' });
    expect(walls(csv, { costs: { 2: 5 } })).toBe('.#.');
    expect(walls(csv, { areas: { mud: [{ layer: 'ground', value: 2 }] } })).toBe('.#.');
    expect(walls(csv, { costs: { ground: 5 } })).toBe('.##');
    expect(walls(csv, { solid: [2], conventions: false })).toBe('..#');
  });

  test('what the level defines but does not use still matches', () => {
    const unused = levelOf([valueLayer('A', '..', ['lava']), objectLayer('Traps', [])], { tiles });
    expect(walls(unused, { solid: ['lava', 'Traps', 'A', 'Tree'] })).toBe('..');
    expect(walls(levelOf([tileLayer('A', '..')]), { solid: [{ tileset: 'art' }] })).toBe('..');
  });

  test.each([
    [{ solid: ['Grond'] }, ['rules.solid[0]', '"Grond"', 'Did you mean "Ground"?']],
    [{ open: [{ layer: 'Wals' }] }, ['rules.open[0]', 'no layer "Wals"', 'Did you mean "Walls"?']],
    [{ costs: { Tre: 2 } }, ['rules.costs["Tre"]', 'Did you mean "Tree"?']],
    [{ areas: { wet: [{ property: 'terain' }] } }, ['rules.areas["wet"][0]', 'Did you mean "Terrain"?']],
    [{ opaque: [{ property: 'terrain', equals: 'swomp' }] }, ['Did you mean "Swamp"?']],
    [{ solid: ['terrain'] }, ['"terrain" is nowhere true', 'equals']],
    [{ solid: [{ tile: 40 }] }, ['no tile 40', 'Did you mean 4?']],
    [{ solid: [{ value: 1 }] }, ['no value 1.']],
    [{ solid: [{ layer: 'Walls', class: 'Tree' }] }, ['nothing meets all']],
    [{ costs: [{ property: 'terrain' }] }, ['rules.costs[0]', '"terrain"', '"Swamp"']],
  ])('%j is refused for this level', (rules, words) => {
    for (const bake of [bakeGrid, bakeNavMesh]) expectMisuse(() => bake(level, rules), words);
  });

  test.each([
    [null, ['rules must be an object']],
    [['Walls'], ['rules must be an object', 'solid']],
    [{ solids: [] }, ['unknown key, "solids"', 'Did you mean "solid"?']],
    [JSON.parse('{ "__proto__": [] }'), ['unknown key, "__proto__"']],
    [{ solid: 'Walls' }, ['rules.solid must be a list']],
    [{ solid: [''] }, ['rules.solid[0]']],
    [{ solid: ['Walls', null] }, ['rules.solid[1]']],
    [{ solid: [{}] }, ['rules.solid[0] chooses nothing']],
    [{ solid: [{ layers: 'Walls' }] }, ['rules.solid[0]', 'Did you mean "layer"?']],
    [{ solid: [{ tile: [1, -1] }] }, ['rules.solid[0].tile[1]']],
    [{ solid: [{ tile: [] }] }, ['rules.solid[0].tile']],
    [{ solid: [{ class: 'Tree', equals: 1 }] }, ['rules.solid[0].property']],
    [{ solid: [{ empty: true }] }, ['rules.solid[0].layer']],
    [{ costs: { Ground: 0 } }, ['rules.costs["Ground"]']],
    [{ costs: { '': 2 } }, ['key of rules.costs']],
    [{ costs: new Map() }, ['rules.costs']],
    [{ costs: [{ layer: 'Ground' }] }, ['rules.costs[0].factor']],
    [{ areas: ['Ground'] }, ['rules.areas']],
    [{ conventions: 'no' }, ['rules.conventions']],
    [{ diagonals: true }, ['rules.diagonals']],
    [{ subdivisions: 1.5 }, ['rules.subdivisions']],
    [{ joinWithin: -1 }, ['rules.joinWithin']],
    [{ onWarning: 'log' }, ['rules.onWarning']],
  ])('%j is refused by every baker', (rules, words) => {
    for (const bake of [bakeGrid, bakeHexGrid, bakeNavMesh, bakeWaypoints])
      expectMisuse(() => bake(level, rules), words);
  });
});

describe('levels that need no rules', () => {
  const png = encode({ width: 3, height: 2, channels: 1, data: Uint8Array.of(255, 0, 255, 255, 255, 0) });
  const door = { type: 'door', x: 0.5, y: 0.5, shape: box(0, 0, 1, 1), properties: { lock: 1 } };

  test.each([
    ['text', () => readFrom({ 'map.txt': 'S#.\n.G#' })],
    ['CSV', () => readFrom({ 'map.csv': '0;7;0\n0;0;1' })],
    ['PNG', () => readFrom({ 'map.png': png })],
    [
      'a generator',
      () => createLevel({ width: 3, height: 2, values: Uint8Array.of(0, 1, 0, 0, 0, 1), objects: [door] }),
    ],
  ])('from %s, and again through Tiled', async (_, read) => {
    const level = await read();
    const copies = ['copy.tmx', 'copy.tmj'].map((name) =>
      readFrom({ [name]: writeTiled(level, name)[0].content }),
    );
    for (const each of [level, ...(await Promise.all(copies))]) {
      expect(walls(each, { onWarning: expect.unreachable })).toBe('.#./..#');
      expect(areaOf(bakeNavMesh(each))).toBeCloseTo(4);
    }
  });

  test('a legend’s surfaces are kept, and one-way cells are refused by a navmesh', async () => {
    const text = '.>#\n<v^';
    const level = await readFrom({ 'map.txt': text });
    const [baked, drawn] = [bakeGrid(level), Grid.fromText(text)].map((grid) =>
      mapCells(grid, (cell) => grid.getCell(cell)),
    );
    expect(baked).toEqual(drawn);
    expectMisuse(() => bakeNavMesh(level), ['(1, 0) is one-way'], 'invalid-map');
    const surface = { walkable: false, opaque: false, costFactor: 2, area: 'lake' };
    const lake = createLevel({
      width: 1,
      height: 1,
      values: Uint8Array.of(0),
      legend: [{ value: 0, name: '', surface }],
    });
    expect(bakeGrid(lake).getCell(at(0, 0))).toEqual(surface);
  });
});
