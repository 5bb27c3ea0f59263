import { ByteReader, ByteWriter } from '../binary/bytes.js';
import { checkFields, ensure } from '../binary/checks.js';

type Plane = Uint8Array | Uint16Array | Float64Array;

/** One number for each cell, in reading order, as runs of equal ones. */
export interface Runs<Values extends Plane> {
  readonly values: Values;
  /** As `ByteWriter` writes counts. */
  readonly lengths: Uint8Array;
}

/** The plane is used up. If it is shorter than the count of cells, its last value stands for the rest. */
export function runsOf<Values extends Plane>(plane: Values, cellCount: number): Runs<Values> {
  const lengths = new ByteWriter();
  let last = 0;
  let start = 0;
  for (let cell = 1; cell < plane.length; cell++) {
    if (plane[cell] === plane[last]) continue;
    lengths.count(cell - start);
    plane[++last] = plane[cell];
    start = cell;
  }
  lengths.count(cellCount - start);
  return { values: plane.slice(0, last + 1) as Values, lengths: lengths.finish() };
}

export function checkRuns(name: string, runs: Runs<Plane>, Values: new () => Plane, cellCount: number): void {
  checkFields(name, runs, ['values', 'lengths']);
  ensure(name, runs, runs.values instanceof Values && runs.lengths instanceof Uint8Array, 'typed arrays');
  const lengths = new ByteReader(runs.lengths);
  let total = 0;
  for (let run = 0; run < runs.values.length; run++) total += lengths.count();
  ensure(`the cells in ${name}`, total, total === cellCount && lengths.left === 0, `${cellCount}`);
}

export function planeOf<Values extends Plane>({ values, lengths }: Runs<Values>, cellCount: number): Values {
  const plane = new (values.constructor as new (length: number) => Values)(cellCount);
  const reader = new ByteReader(lengths);
  let cell = 0;
  for (const value of values) for (let left = reader.count(); left > 0; left--) plane[cell++] = value;
  return plane;
}
