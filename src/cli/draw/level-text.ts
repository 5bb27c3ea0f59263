import type { Cell, Level, LevelObject, LevelValue } from '../../index.js';
import { contentsOf, isWall, objectsOfType, valueLayerOf } from './legend.js';
import type { Look, Sketch, Stroke } from './picture.js';

const LOOK_BY_NAME = new Map<string, Look>(
  Object.entries({
    ...{ monster: ['m', '31'], trap: ['^', '35'], chest: ['c', '33'], gold: ['$', '33'], torch: ['i', '33'] },
    ...{ barrel: ['b', '37'], altar: ['a', '36'], fountain: ['f', '34'], statue: ['&', '37'] },
    ...{
      sea: ['≈', '34'],
      water: ['≈', '34'],
      shallows: ['~', '36'],
      sand: [':', '33'],
      forest: ['T', '32'],
    },
    ...{ grass: [',', '32'], park: ['"', '32'], yard: [',', '32'], square: [':', '33'], road: ['·', '37'] },
    ...{
      corridor: ['·', '37'],
      doorway: ['+', '33'],
      pipe: ['=', '36'],
      joint: ['+', '33'],
      tank: ['o', '31'],
    },
  }).map(([name, [glyph, colour]]) => [name, { glyph, colour }]),
);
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
