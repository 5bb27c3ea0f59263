import { loadSpace, Random, saveSpace } from 'polku';
import { navMeshCodec } from 'polku/navmesh';
import { gridFromTilemap, hexGridFromTilemap, navMeshFromTilemap, syncTiles } from 'polku/phaser';
import { describe, expect, test } from 'vitest';
import { createMap, createScene, FLOOR, middleOf, MUD, POST, randomRows, WALL } from './stage.js';

const isOpen = (space, point) => space.nearest(point, { snap: 0 }) !== undefined;
const SPACES = [
  ['grid', gridFromTilemap],
  ['navmesh', navMeshFromTilemap],
];

/** The tiles on whose middles a space and Phaser disagree. Phaser draws each at its `pixelX` and `pixelY`. */
function disagreements(space, layers) {
  const [{ x, y, scaleX, scaleY }] = layers;
  return layers[0].layer.data.flat().flatMap((tile) => {
    const middle = {
      x: x + (tile.pixelX + tile.baseWidth / 2) * scaleX,
      y: y + (tile.pixelY + tile.baseHeight / 2) * scaleY,
    };
    const collides = layers.some(({ layer }) => layer.data[tile.y][tile.x].collides);
    return isOpen(space, middle) === collides ? [[tile.x, tile.y]] : [];
  });
}

const hexagons = (staggeraxis, staggerindex) => ({
  orientation: 'hexagonal',
  hexsidelength: 14,
  staggeraxis,
  staggerindex,
});

describe.each([
  ['square', {}],
  ['oblong', { tileheight: 16 }],
  ['oddly oblong', { tilewidth: 31, tileheight: 17 }],
  ['isometric', { orientation: 'isometric', tilewidth: 64 }],
  ['staggered', { orientation: 'staggered', tilewidth: 64 }],
  ...['x', 'y'].flatMap((axis) =>
    ['odd', 'even'].map((index) => [`${axis} ${index} hexagonal`, hexagons(axis, index)]),
  ),
])('%s tiles', (name, settings) => {
  const gridOf = settings.hexsidelength ? hexGridFromTilemap : gridFromTilemap;

  test.each([['grid', gridOf], SPACES[1]])(
    'a %s of moved and scaled layers follows random edits',
    (_, make) => {
      for (const [scaleX, scaleY] of [
        [1, 1],
        [1.3, 1.3],
        [2, 3],
      ]) {
        const random = new Random(`${name} ${scaleX}`);
        const scene = createScene();
        const { map, layers } = createMap(
          scene,
          [randomRows(random, 19, 18), randomRows(random, 19, 18, '     #')],
          settings,
        );
        for (const layer of layers) layer.setPosition(-70.1, 33).setScale(scaleX, scaleY);
        const space = make(map);
        for (let round = 0; round < 4; round++) {
          expect(disagreements(space, layers)).toEqual([]);
          for (let edit = 0; edit < 40; edit++)
            random
              .pick(layers)
              .putTileAt(random.pick([-1, FLOOR, WALL]), random.integer(0, 18), random.integer(0, 17));
          scene.run();
        }
      }
    },
  );

  test('a navmesh and a grid join the same tiles, and end with the map', () => {
    const random = new Random(name);
    const { layer } = createMap(createScene(), [randomRows(random, 20, 20, '...##')], settings);
    const [grid, mesh] = [gridOf(layer), navMeshFromTilemap(layer)];
    const middles = layer.layer.data
      .flat()
      .filter((tile) => !tile.collides)
      .map((tile) => ({ x: tile.pixelX + tile.width / 2, y: tile.pixelY + tile.height / 2 }));
    const trips = middles.slice(1).map((to, index) => [middles[index], to]);
    const answers = trips.map((trip) => mesh.isReachable(...trip));
    expect(trips.map((trip) => grid.isReachable(...trip))).toEqual(answers);
    expect(new Set(answers).size).toBe(2);
    const outside = settings.orientation === 'isometric' ? { x: -500, y: 20 } : { x: -40, y: 20 };
    expect([isOpen(grid, outside), isOpen(mesh, outside)]).toEqual([false, false]);
  });

  test('edits in view show in the next frame, however large the map', () => {
    const scene = createScene();
    const { layer } = createMap(scene, [Array(90).fill('.'.repeat(90))], settings);
    const space = gridOf(layer, { tilesPerFrame: 1500 });
    const tile = layer.putTileAt(WALL, 60, 70);
    const middle = { x: tile.pixelX + tile.width / 2, y: tile.pixelY + tile.height / 2 };
    scene.run();
    expect(isOpen(space, middle)).toBe(true);
    Object.assign(scene.cameras.main, { scrollX: middle.x - 319, scrollY: middle.y - 1 });
    scene.run();
    expect(isOpen(space, middle)).toBe(false);
  });
});

describe.each(SPACES)('a %s', (kind, make) => {
  const costAcross = (space, options?) => space.findPath({ x: 16, y: 16 }, { x: 80, y: 16 }, options).cost;
  const property = (name, value) => ({ name, value, type: typeof value === 'string' ? 'string' : 'float' });

  test('reads costs and areas from the tileset, not from what a replaced tile left behind', () => {
    const scene = createScene();
    const tiles = [{ id: MUD - 1, properties: [property('cost', '3'), property('terrain', 'bog')] }];
    const { layer } = createMap(scene, [['.~.']], { tiles });
    const space = make(layer, { costProperty: 'cost', areaProperty: 'terrain' });
    expect(costAcross(space)).toBeCloseTo(128);
    expect(costAcross(space, { areaCosts: { bog: Infinity } })).toBe(Infinity);
    layer.putTileAt(FLOOR, 1, 0);
    layer.putTileAt(MUD, 2, 0);
    scene.run();
    expect(costAcross(space)).toBeCloseTo(96);
  });

  test('follows a property that the game sets on tiles, and names one that is wrong', () => {
    const scene = createScene();
    const { layer } = createMap(scene, [['...']]);
    const space = make(layer, { costProperty: 'cost' });
    layer.getTileAt(1, 0).properties.cost = 2;
    layer.getTileAt(2, 0).properties.cost = -1;
    expect(() => scene.run()).toThrow(/"cost" of tile \(2, 0\) of layer "layer 0" must be .* -1/);
    expect(costAcross(space)).toBeCloseTo(96);
  });

  test('asks surfaceOf again when told to', () => {
    const scene = createScene();
    const { layer } = createMap(scene, [['.#.']]);
    let surface = { opaque: false };
    const space = make(layer, { surfaceOf: (tile) => (tile.index === WALL ? surface : undefined) });
    expect([costAcross(space), space.hasLineOfSight(middleOf(0, 0), middleOf(2, 0))]).toEqual([
      Infinity,
      true,
    ]);
    surface = { walkable: true };
    syncTiles(space, { x: 0, y: 0 });
    syncTiles(space, layer.getTileAt(0, 0));
    syncTiles(space, layer.putTileAt(WALL, -1, -1));
    expect(costAcross(space)).toBe(Infinity);
    syncTiles(space, { x: -5, y: 0, width: 7 });
    expect(costAcross(space)).toBe(64);
  });

  test("gives the upper layer's area, whichever was laid last", () => {
    const scene = createScene();
    const { map, layers } = createMap(scene, [['...'], [' ~ ']]);
    const space = make(map, { surfaceOf: (tile) => (tile.index === MUD ? { area: tile.layer.name } : {}) });
    layers[0].putTileAt(MUD, 1, 0);
    scene.run();
    expect(costAcross(space, { areaCosts: { 'layer 0': 5, 'layer 1': 2 } })).toBeCloseTo(96);
  });

  test('changes only for an edit that matters, keeps obstacles, and can be saved', () => {
    const scene = createScene();
    const { layer } = createMap(scene, [Array(40).fill('.'.repeat(39) + '#')]);
    const space = make(layer);
    const crate = space.addObstacle({ kind: 'box', x: 64, y: 64, width: 32, height: 32 });
    const { revision } = space;
    layer.putTileAt(MUD, 5, 5);
    scene.run(3);
    syncTiles(space);
    expect(space.revision).toBe(revision);
    layer.putTileAt(WALL, 3, 3);
    scene.run();
    expect(space.changesSince(revision)).toEqual([{ left: 96, top: 96, right: 128, bottom: 128 }]);
    const copy = loadSpace(saveSpace(space), { codecs: [navMeshCodec] });
    copy.removeObstacle(crate);
    expect([space, copy].flatMap((each) => [2, 3].map((at) => isOpen(each, middleOf(at, at))))).toEqual([
      false,
      false,
      true,
      false,
    ]);
  });

  test('comes round to edits out of view, or with tilesPerFrame 0 waits to be told', () => {
    const scene = createScene();
    const { layer } = createMap(scene, [Array(60).fill('.'.repeat(60))]);
    const swept = make(layer, { tilesPerFrame: 600 });
    const listeners = scene.sys.events.listenerCount('preupdate');
    const told = make(layer, { tilesPerFrame: 0 });
    expect(scene.sys.events.listenerCount('preupdate')).toBe(listeners);
    for (const x of [59, 40]) {
      layer.fill(WALL, x, 0, 1, 60);
      scene.run(6);
      expect(disagreements(swept, [layer])).toEqual([]);
    }
    expect(disagreements(told, [layer])).toHaveLength(120);
    syncTiles(told);
    expect(disagreements(told, [layer])).toEqual([]);
  });

  describe('with collision shapes', () => {
    const objects = [
      { x: 0, y: 0, width: 16, height: 8 },
      {
        x: 0,
        y: 0,
        polygon: [
          { x: 0, y: 0 },
          { x: 0, y: 8 },
          { x: 8, y: 8 },
          { x: 8, y: 0 },
        ],
      },
    ];
    const tiles = [{ id: POST - 1, objectgroup: { objects } }];
    const options = kind === 'grid' ? { subdivisions: 4 } : {};
    const blocked = (space) =>
      [4, 12, 20, 28].flatMap((y) =>
        [4, 12, 20, 28].flatMap((x) => (isOpen(space, { x, y }) ? [] : `${x},${y}`)),
      );

    // Tiled's flags: the diagonal flip comes first, then the horizontal and the vertical.
    test.each([0, 1, 2, 3, 4, 5, 6, 7])('blocks only those, under the flip flags %i', (flags) => {
      const { layer } = createMap(createScene(), [[[POST + flags * 2 ** 29, FLOOR]]], { tiles });
      const expected = [
        [4, 4],
        [12, 4],
      ]
        .map(([x, y]) => (flags & 1 ? [y, x] : [x, y]))
        .map(([x, y]) => `${flags & 4 ? 32 - x : x},${flags & 2 ? 32 - y : y}`);
      expect(blocked(make(layer, options)).sort()).toEqual(expected.sort());
    });

    test('follows a flip, and takes ellipses and lines', () => {
      const scene = createScene();
      const line = {
        x: 28,
        y: 1,
        polyline: [
          { x: 0, y: 0 },
          { x: 0, y: 6 },
        ],
      };
      const objectgroup = {
        objects: [{ x: 1, y: 9, width: 6, height: 6, ellipse: true }, line, { x: 20, y: 20, point: true }],
      };
      const { layer } = createMap(scene, [['o.']], { tiles: [{ id: POST - 1, objectgroup }] });
      const space = make(layer, options);
      expect(space.hasLineOfSight({ x: 20, y: 4 }, { x: 40, y: 4 })).toBe(false);
      layer.getTileAt(0, 0).flipY = true;
      scene.run();
      expect(space.hasLineOfSight({ x: 20, y: 4 }, { x: 40, y: 4 })).toBe(true);
      expect(blocked(space).filter((place) => place !== '28,28')).toEqual(['4,20']);
    });

    test('blocks whole tiles under Arcade physics, unless told', () => {
      const { layer } = createMap(createScene({}), [['o.']], { tiles });
      expect(blocked(make(layer, options))).toHaveLength(16);
      expect(blocked(make(layer, { ...options, shapes: true }))).toHaveLength(2);
    });
  });

  test('blocks all of a tile that is larger than its cell, as Arcade physics does', () => {
    const scene = createScene({});
    const { layer } = createMap(scene, [['#.', '..', '..']], { tileset: { tileheight: 64 } });
    const space = make(layer);
    expect([0, 1, 2].map((y) => isOpen(space, middleOf(0, y)))).toEqual([false, false, true]);
    layer.removeTileAt(0, 0);
    scene.run();
    expect([0, 1, 2].map((y) => isOpen(space, middleOf(0, y)))).toEqual([true, true, true]);
  });

  test('takes layers side by side, and one that was never created', () => {
    const { layers } = createMap(createScene(), [['..'], ['.#']]);
    layers[1].setPosition(64, 0);
    expect([0, 1, 2, 3].map((x) => make(layers).isReachable(middleOf(0, 0), middleOf(x, 0)))).toEqual([
      true,
      true,
      true,
      false,
    ]);
    const { map, layer } = createMap(createScene(), [['...'], [' # ']], { createCount: 1 });
    layer.setScale(2);
    expect([32, 96, 160].map((x) => isOpen(make(map), { x, y: 32 }))).toEqual([true, false, true]);
  });

  test("drops a destroyed layer's walls, and lets go with the last layer or the scene", () => {
    const scene = createScene();
    const { map, layers } = createMap(scene, [['#..'], [' # ']]);
    const listeners = scene.listenerCount();
    const space = make(map);
    layers[1].destroy();
    scene.run();
    layers[0].destroy();
    scene.run();
    expect([0, 1].map((x) => isOpen(space, middleOf(x, 0)))).toEqual([false, true]);
    expect(scene.listenerCount()).toBe(listeners);
    const next = make(createMap(scene, [['.']]).map);
    scene.sys.events.emit('shutdown');
    expect(scene.listenerCount()).toBe(listeners);
    expect(() => syncTiles(next)).toThrow(/still in a running scene/);
  });

  test('names what is wrong with its input', () => {
    const { map, layer } = createMap(createScene(), [['..']]);
    expect(() => make(null)).toThrow(/tiles must be a Phaser tilemap/);
    expect(() => make([layer, null])).toThrow(/tiles\[1\] must be a result of createLayer/);
    expect(() => make([])).toThrow(/no layer/);
    expect(() => make(map, { costProprety: 'cost' })).toThrow(/Did you mean "costProperty"/);
    expect(() => make(map, { tilesPerFrame: -1 })).toThrow(/tilesPerFrame/);
    expect(() => make(map, { surfaceOf: () => 3 })).toThrow(/surfaceOf\(tile \(0, 0\)/);
    expect(() => syncTiles(make(map), { x: 0.5, y: 0 })).toThrow(/area/);
    layer.rotation = 1;
    expect(() => make(map)).toThrow(/"layer 0" is turned or mirrored/);
  });
});

test('a kind of space that cannot hold a map names one that can', () => {
  const [squares, hexes] = [{}, hexagons('y', 'odd')].map(
    (settings) => createMap(createScene(), [['..']], settings).map,
  );
  expect(() => gridFromTilemap(hexes)).toThrow(/Use hexGridFromTilemap or navMeshFromTilemap/);
  expect(() => hexGridFromTilemap(squares)).toThrow(/Use gridFromTilemap/);
  expect(() => navMeshFromTilemap(squares, { surfaceOf: () => ({ oneWay: 'east' }) })).toThrow(
    /one-way link/,
  );
});
