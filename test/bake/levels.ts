import { at, side } from '../support/geometry.js';

// Levels made by hand, with all that is left out filled in.

const described = { name: '', type: '', properties: {} };
const layerBase = { ...described, groups: [], offset: at(0, 0), visible: true, opacity: 1 };

export const box = (x, y, width, height) => ({ kind: 'box', x, y, width, height });

export const line = (...numbers) => ({
  kind: 'line',
  points: numbers.flatMap((x, index) => (index % 2 ? [] : [at(x, numbers[index + 1])])),
});

export const group = (name, rest = {}) => ({ ...described, name, ...rest });

/** Rows are digits, with `/` between them and `.` for 0. */
function cellsOf(text: string) {
  const rows = text.split('/');
  const numbers = [...rows.join('')].map((digit) => Number(digit) || 0);
  return { width: rows[0].length, height: rows.length, numbers };
}

/** A digit is one more than its tile's id. */
export function tileLayer(name, text, rest = {}) {
  const { numbers, ...size } = cellsOf(text);
  return { kind: 'tiles', name, ...size, tiles: Uint32Array.from(numbers), ...rest };
}

/** `names` are those of the values from 1 up. */
export function valueLayer(name, text, names = [], rest = {}) {
  const { numbers, ...size } = cellsOf(text);
  const legend = names.map((own, index) => ({ value: index + 1, name: own }));
  return { kind: 'values', name, ...size, values: Uint8Array.from(numbers), legend, ...rest };
}

export const objectLayer = (name, objects, rest = {}) => ({ kind: 'objects', name, objects, ...rest });

/** `tiles` are those of its one tileset, by id. A tile's `shapes` are its collision shapes. */
export function levelOf(layers, { tiles = [], tileset = {}, ...settings } = {}) {
  const { width = 4, height = 3 } = layers.find((layer) => layer.width) ?? {};
  const { cellWidth = 16, cellHeight = 16 } = settings;
  let lastId = 0;
  const objectOf = (object) => ({
    ...described,
    id: ++lastId,
    layer: '',
    x: 0,
    y: 0,
    rotation: 0,
    ...object,
  });
  const objects = layers.flatMap((layer, index) =>
    (layer.objects ?? []).map((object) => objectOf({ layer: layer.name, layerId: index + 1, ...object })),
  );
  const tileOf = ({ shapes = [], ...tile }, id) => ({
    ...described,
    id,
    objects: shapes.map((shape) => objectOf(shape.kind ? { shape } : shape)),
    ...tile,
  });
  return {
    ...described,
    ...{ width, height, cellWidth, cellHeight, origin: at(0, 0), layout: { kind: 'orthogonal' } },
    layers: layers.map((layer, index) => ({ ...layerBase, id: index + 1, cellWidth, cellHeight, ...layer })),
    tilesets: [
      {
        ...group('art'),
        firstId: 1,
        tileWidth: cellWidth,
        tileHeight: cellHeight,
        tiles: tiles.map(tileOf),
        ...tileset,
      },
    ],
    objects,
    ...settings,
  };
}

/** How much of a navmesh has a surface that passes a test. */
export function areaOf(mesh, isCounted = (surface) => surface.walkable) {
  return mesh
    .polygons()
    .filter(({ surface }) => isCounted(surface))
    .reduce((sum, { points: [a, b, c] }) => sum + Math.abs(side(a, b, c)) / 2, 0);
}

export const isOpenAt = (space, point) => space.nearest(point, { snap: 0 }) !== undefined;
