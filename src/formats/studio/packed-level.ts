import { zlibSync } from 'fflate';
import { checkFields, ensure } from '../../core/binary/checks.js';
import { checkChoice, checkCount, checkEach, checkObject } from '../../core/checks.js';
import type { LevelLayer } from '../../level/layers.js';
import type { Level } from '../../level/level.js';
import { inflate } from '../files/inflate.js';
import { Budget } from '../files/limits.js';

const ARRAYS = { Uint8Array, Int32Array, Uint32Array };
const CELL_FIELDS = ['values', 'tiles', 'flips'] as const;

/** A layer's array as a zlib stream of little-endian numbers. */
interface PackedCells {
  type: keyof typeof ARRAYS;
  bytes: Uint8Array;
}

type CellField = (typeof CELL_FIELDS)[number];

type Layer<Cells> = { width: number; height: number } & Partial<Record<CellField, Cells>>;

/** A level with only its cells compressed. Their size is known beforehand, so no file can unpack without bound. */
export function packLevel(level: Level): unknown {
  checkCellCount(level);
  return mapCells(level, (name, cells: InstanceType<(typeof ARRAYS)[PackedCells['type']]>): PackedCells => {
    const type = cells[Symbol.toStringTag];
    checkChoice(`The type of ${name}`, type, Object.keys(ARRAYS));
    return { type, bytes: zlibSync(new Uint8Array(cells.buffer, cells.byteOffset, cells.byteLength)) };
  });
}

/** The rest of the level is still to be checked. */
export function unpackLevel(packed: unknown): Level {
  const level = packed as Level;
  checkObject('level', level);
  checkCellCount(level);
  return mapCells(level, (name, cells: PackedCells, count) => {
    checkFields(name, cells, ['type', 'bytes']);
    checkChoice(`${name}.type`, cells.type, Object.keys(ARRAYS));
    ensure(`${name}.bytes`, cells.bytes, cells.bytes instanceof Uint8Array, 'bytes');
    const size = count * ARRAYS[cells.type].BYTES_PER_ELEMENT;
    const bytes = inflate(cells.bytes, 'zlib', size);
    ensure(`The size of ${name}`, bytes.length, bytes.length === size, `${size} bytes`);
    return new ARRAYS[cells.type](bytes.buffer as ArrayBuffer);
  });
}

function checkCellCount({ layers }: Level): void {
  const budget = new Budget();
  checkEach('level.layers', layers, (name, layer) => {
    checkObject(name, layer);
    if (!hasCells(layer)) return;
    checkCount(`${name}.width`, layer.width);
    checkCount(`${name}.height`, layer.height);
    budget.addLayer(layer.width, layer.height);
  });
}

function mapCells(level: Level, map: (name: string, cells: never, count: number) => unknown): Level {
  const layers = level.layers.map((layer, index) => {
    if (!hasCells(layer)) return layer;
    const copy: Layer<unknown> = { ...layer };
    for (const field of layer.kind === 'values' ? CELL_FIELDS.slice(0, 1) : CELL_FIELDS.slice(1)) {
      if (copy[field] !== undefined)
        copy[field] = map(`level.layers[${index}].${field}`, copy[field] as never, copy.width * copy.height);
    }
    return copy as LevelLayer;
  });
  return { ...level, layers };
}

function hasCells(layer: LevelLayer): layer is Extract<LevelLayer, { kind: 'tiles' | 'values' }> {
  return layer.kind === 'tiles' || layer.kind === 'values';
}
