import { describe } from '../core/errors.js';
import type { Cell } from '../core/point.js';
import { readHeader, readSetting, sizeOf, requireValue, type Size } from './header.js';
import { fieldsOf, lineError, LineReader, shortLineError, wholeNumber, type Line } from './lines.js';

/** Published lengths are rounded, some to two decimals, so a length this near counts as equal. */
export const LENGTH_TOLERANCE = 0.011;

/** An edit of a dynamic map: the patch with this index, laid with its top left cell `at`. */
export interface Paste {
  line: number;
  patch: number;
  at: Cell;
}

export interface ScenarioQuery {
  line: number;
  from: Cell;
  to: Cell;
  /** The published shortest length: 8-way, with √2 diagonals and no corner cutting. */
  length: number;
  /** The edits to make before this query. A static scenario has none. */
  pastes: Paste[];
}

/** A list of queries with their shortest lengths, for a map of this size. */
export interface Scenario extends Size {
  /** A dynamic scenario starts from plain floor, and edits it between queries. */
  kind: 'static' | 'dynamic';
  /** The file that it needs, as it names it: the `.map` if static, the `.patch` if dynamic. */
  source: string;
  /** At least one. */
  queries: ScenarioQuery[];
}

const STATIC_LAYOUT = 'bucket map width height sx sy gx gy length';
const QUERY_LAYOUT = 'Q bucket sx sy gx gy length';
const PASTE_LAYOUT = 'P bucket patch x y';

/** Reads a Moving AI `.scen` file: version 1, or the dynamic version 2. */
export function readScenario(text: string): Scenario {
  const lines = new LineReader(text);
  const { line, value } = readSetting(lines, 'version');
  if (/^1(\.0+)?$/.test(value)) return readStatic(lines);
  if (/^2(\.0+)?$/.test(value)) return readDynamic(lines);
  throw lineError(line, `has version ${describe(value)}. Only versions 1 and 2 can be read.`);
}

function readStatic(lines: LineReader): Scenario {
  const first = readStaticLine(lines.expect('the first query'));
  const { source, width, height } = first;
  const queries = [first.query];
  for (const line of lines) {
    const next = readStaticLine(line);
    if (next.source !== source) {
      const problem = `names the map ${describe(next.source)}, but line ${first.query.line} names ${describe(source)}.`;
      throw lineError(line, `${problem} Give each map a scenario file of its own.`);
    }
    if (next.width !== width || next.height !== height) {
      const sizes = `${next.width}×${next.height}, but line ${first.query.line} says ${width}×${height}`;
      throw lineError(line, `says that the map is ${sizes}.`);
    }
    queries.push(next.query);
  }
  return { kind: 'static', source, width, height, queries };
}

function readStaticLine(line: Line): Size & { source: string; query: ScenarioQuery } {
  // A map's name may hold spaces, so it runs up to the numbers that end the line.
  const named = /^(\S+)\s+(\S.*?\.map)\s+(.*)$/i.exec(line.text);
  const fields = named ? [named[1], named[2], ...named[3].split(/\s+/)] : fieldsOf(line);
  checkLayout(line, fields, STATIC_LAYOUT);
  const [bucket, source, width, height, ...trip] = fields;
  wholeNumber(line, 'the bucket', bucket);
  const size = {
    width: wholeNumber(line, 'the width', width, 1),
    height: wholeNumber(line, 'the height', height, 1),
  };
  return { source, ...size, query: readQuery(line, trip, size, []) };
}

function readDynamic(lines: LineReader): Scenario {
  const header = readHeader(lines, ['height', 'width', 'cost', 'patch'], 'commands');
  const size = sizeOf(header);
  requireValue(header.cost, '1 octile');
  const queries: ScenarioQuery[] = [];
  let pastes: Paste[] = [];
  for (const line of lines) {
    const fields = fieldsOf(line);
    const command = fields[0].toUpperCase();
    if (command !== 'P' && command !== 'Q') {
      throw lineError(line, `begins with ${describe(fields[0])}. A command is P (paste) or Q (query).`);
    }
    checkLayout(line, fields, command === 'P' ? PASTE_LAYOUT : QUERY_LAYOUT);
    const [, bucket, ...values] = fields;
    wholeNumber(line, 'the bucket', bucket);
    if (command === 'P') {
      pastes.push(readPaste(line, values, size));
    } else {
      queries.push(readQuery(line, values, size, pastes));
      pastes = [];
    }
  }
  if (queries.length === 0) throw lines.endedBefore('the first query');
  if (pastes.length > 0) throw lines.endedBefore('a query follows the last paste');
  return { kind: 'dynamic', source: header.patch.value, ...size, queries };
}

function checkLayout(line: Line, fields: readonly string[], layout: string): void {
  const wanted = layout.split(' ').length;
  if (fields.length === wanted) return;
  const problem = `has ${fields.length} ${fields.length === 1 ? 'field' : 'fields'}, not ${wanted}`;
  const remedy = `It should be "${layout}", split by tabs or spaces.`;
  throw fields.length < wanted
    ? shortLineError(line, problem, remedy)
    : lineError(line, `${problem}. ${remedy}`);
}

function readPaste(line: Line, [patch, x, y]: readonly string[], size: Size): Paste {
  return {
    line: line.number,
    patch: wholeNumber(line, 'the patch', patch),
    at: readCell(line, 'the corner', x, y, size),
  };
}

function readQuery(line: Line, fields: readonly string[], size: Size, pastes: Paste[]): ScenarioQuery {
  const [startX, startY, goalX, goalY, written] = fields;
  const from = readCell(line, 'the start', startX, startY, size);
  const to = readCell(line, 'the goal', goalX, goalY, size);
  const length = Number(written);
  if (line.isOpenEnded && (written.endsWith('.') || length < openLength(from, to) - LENGTH_TOLERANCE)) {
    throw lineError(line, `stops inside its length, at ${describe(written)}. The file seems to be cut off.`);
  }
  if (!/^[\d.]+(e[+-]?\d+)?$/i.test(written) || !Number.isFinite(length)) {
    throw lineError(line, `has ${describe(written)} as the length, which must be a number such as 12.5.`);
  }
  return { line: line.number, from, to, length, pastes };
}

function readCell(line: Line, name: string, x: string, y: string, { width, height }: Size): Cell {
  const cell = { x: wholeNumber(line, `${name}'s x`, x), y: wholeNumber(line, `${name}'s y`, y) };
  if (cell.x < width && cell.y < height) return cell;
  const range = `x must be 0 to ${width - 1}, and y 0 to ${height - 1}`;
  throw lineError(line, `has ${name} at ${cell.x},${cell.y}, which is off the map: ${range}.`);
}

/** The length of the trip with no walls in the way, which no true length is below. */
function openLength(from: Cell, to: Cell): number {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
}
