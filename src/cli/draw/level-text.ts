import type { Cell, Level, LevelObject, LevelValue } from '../../index.js';
import { contentsOf, isWall, objectsOfType, valueLayerOf } from './legend.js';
import type { Look, Sketch, Stroke } from './picture.js';

const LOOK_BY_NAME = new Map<string, Look>([
  ['monster', { glyph: 'm', colour: '31' }],
  ['trap', { glyph: '^', colour: '35' }],
  ['chest', { glyph: 'c', colour: '33' }],
  ['gold', { glyph: '$', colour: '33' }],
  ['torch', { glyph: 'i', colour: '33' }],
  ['barrel', { glyph: 'b', colour: '37' }],
  ['altar', { glyph: 'a', colour: '36' }],
  ['fountain', { glyph: 'f', colour: '34' }],
  ['statue', { glyph: '&', colour: '37' }],
  ['sea', { glyph: '≈', colour: '34' }],
  ['water', { glyph: '≈', colour: '34' }],
  ['shallows', { glyph: '~', colour: '36' }],
  ['sand', { glyph: ':', colour: '33' }],
  ['forest', { glyph: 'T', colour: '32' }],
  ['grass', { glyph: ',', colour: '32' }],
  ['park', { glyph: '"', colour: '32' }],
  ['yard', { glyph: ',', colour: '32' }],
  ['square', { glyph: ':', colour: '33' }],
  ['road', { glyph: '·', colour: '37' }],
  ['corridor', { glyph: '·', colour: '37' }],
  ['doorway', { glyph: '+', colour: '33' }],
  ['pipe', { glyph: '=', colour: '36' }],
  ['joint', { glyph: '+', colour: '33' }],
  ['tank', { glyph: 'o', colour: '31' }],
]);
const SPARE_GLYPHS = '%*x!?;/\\|-_@';
const SPARE_COLOURS = ['32', '33', '34', '35', '36'];
/** Of values, and of contents. More would not be told apart. */
const MOST_KINDS = 24;

/** A generated level for the terminal. */
export function sketchOfLevel(level: Level): Sketch {
  const { width, height } = level;
  const { values, legend } = valueLayerOf(level);
  const surfaces = new Map(legend.map(({ value, surface }) => [value, surface]));
  const special = legend.filter((entry) => !isPlain(entry)).slice(0, MOST_KINDS);
  const cellsByValue = new Map(special.map(({ value }): [number, Cell[]] => [value, []]));
  values.forEach((value, cell) =>
    cellsByValue.get(value)?.push({ x: cell % width, y: Math.floor(cell / width) }),
  );
  const contents = contentsOf(level).slice(0, MOST_KINDS);
  const mark = (label: string, glyph: string, colour: string): Stroke => ({
    label,
    glyph,
    colour,
    cells: cellsOf(objectsOfType(level, label)),
  });
  return {
    ground: { width, height, surfaceAt: ({ x, y }) => surfaces.get(values[y * width + x]) ?? {} },
    isWhole: true,
    strokes: [
      ...special.map(({ name, value }, index) => ({
        ...strokeOf(name, index, cellsByValue.get(value) ?? []),
        isFaint: true,
      })),
      ...contents.map(([type, objects], index) => strokeOf(type, special.length + index, cellsOf(objects))),
      mark('door', 'D', '1;33'),
      mark('key', 'k', '1;33'),
      mark('exit', 'G', '1;31'),
      mark('start', 'S', '1;32'),
    ],
  };
}

/** Whether it is drawn as bare floor or as wall. */
function isPlain(entry: LevelValue): boolean {
  return isWall(entry) ? entry.surface?.opaque !== false : ['floor', 'lane'].includes(entry.name);
}

function strokeOf(name: string, index: number, cells: Cell[]): Stroke {
  const glyph = /^[!-~]$/.test(name) ? name : SPARE_GLYPHS[index % SPARE_GLYPHS.length];
  const look = LOOK_BY_NAME.get(name) ?? { glyph, colour: SPARE_COLOURS[index % SPARE_COLOURS.length] };
  // A name is the user's, and a drawing is printed as it is.
  return { ...look, label: name.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '?'), cells };
}

function cellsOf(objects: readonly LevelObject[]): Cell[] {
  return objects.map(({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }));
}
