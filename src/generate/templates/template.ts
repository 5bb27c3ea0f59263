import { checkFlag, checkLimit, checkList, checkObject, checkText } from '../../core/checks.js';
import { describe, invalidArgument, PolkuError } from '../../core/errors.js';
import type { Cell } from '../../core/point.js';
import { checkBetween, checkKeys } from '../../core/settings.js';
import { cellOf, FLOOR, WALL } from '../plan/plan.js';
import { walkFrom } from '../plan/walks.js';
import { MOST_WEIGHT } from '../settings.js';
import { orientationsOf, pictureOfText, type Picture } from './picture.js';
import { readSlots, type Slots, type SlotTable } from './slots.js';

const LONGEST_SIDE = 128;
const MOST_TEMPLATES = 1000;
const KEYS = ['text', 'name', 'weight', 'maxCount', 'rotate', 'mirror', 'slots', 'linked', 'properties'];

/** A room drawn as text, of at most 128 cells a side. Its floor must be in one piece, with at least one door. */
export interface RoomTemplate {
  /** One line a row: `#` is wall, `.` floor, `+` a place for a door in the outer wall, and any other a slot. */
  text: string;
  /** Becomes the name of each room that is made from it. */
  name?: string;
  /** How likely it is, among those that fit. Default 1. */
  weight?: number;
  /** How many rooms may be made from it. Default: any number. */
  maxCount?: number;
  /** Whether it may be turned by quarters. Default true. */
  rotate?: boolean;
  /** Whether it may be mirrored left to right. Default true. */
  mirror?: boolean;
  /** Its own slots, which come before the shared ones. */
  slots?: Slots;
  /** The slot characters that are drawn once for a room, so that all its pillars stand or none does. */
  linked?: string;
  /** For each room that is made from it. */
  properties?: Record<string, unknown>;
}

/** A template that has been checked. */
export interface Template extends Pick<RoomTemplate, 'name' | 'properties'> {
  weight: number;
  maxCount: number;
  linked: string;
  tables: Map<string, SlotTable>;
  poses: Pose[];
}

/** A template in one orientation. */
export interface Pose extends Picture<string> {
  doors: Door[];
}

export interface Door extends Cell {
  /** The wall that it is in: 0 is east, 1 south, 2 west and 3 north. */
  side: number;
}

export function readTemplates(
  templates: readonly (string | RoomTemplate)[],
  shared: ReadonlyMap<string, SlotTable>,
): Template[] {
  checkList('templates', templates);
  if (templates.length === 0 || templates.length > MOST_TEMPLATES)
    throw invalidArgument('templates', templates, `a list of 1 to ${MOST_TEMPLATES}`);
  return Array.from(templates, (template, index) =>
    readTemplate(`templates[${index}]`, typeof template === 'string' ? { text: template } : template, shared),
  );
}

function readTemplate(
  label: string,
  template: RoomTemplate,
  shared: ReadonlyMap<string, SlotTable>,
): Template {
  if (Array.isArray(template)) throw invalidArgument(label, template, "one text: join its rows with '\\n'");
  checkKeys(label, template, KEYS);
  const { text, name, weight = 1, maxCount = Infinity, rotate = true, mirror = true, linked = '' } = template;
  const { slots = {}, properties } = template;
  checkText(`${label}.text`, text);
  if (name !== undefined) checkText(`${label}.name`, name);
  checkBetween(`${label}.weight`, weight, 0, MOST_WEIGHT);
  checkLimit(`${label}.maxCount`, maxCount);
  checkFlag(`${label}.rotate`, rotate);
  checkFlag(`${label}.mirror`, mirror);
  checkText(`${label}.linked`, linked);
  if (properties !== undefined) checkObject(`${label}.properties`, properties);
  const tables = new Map([...shared, ...readSlots(`${label}.slots`, slots)]);
  const stray = Array.from(linked).find((character) => !tables.has(character));
  if (stray)
    throw invalidArgument(`${label}.linked`, linked, `slot characters, which ${describe(stray)} is not`);
  const title = name ? `${label} (${describe(name)})` : label;
  const picture = pictureOfText(title, text, LONGEST_SIDE);
  const fault = faultOfCells(picture, tables) ?? faultOfFloor(picture);
  if (fault) throw new PolkuError('invalid-map', `${title}: ${fault}`);
  const poses = orientationsOf(picture, rotate, mirror).map((pose) => ({ ...pose, doors: doorsOf(pose) }));
  return { name, weight, maxCount, linked, tables, poses, properties: structuredClone(properties) };
}

/** The index of the cell just inside a door. */
export function thresholdOf({ width }: Picture<string>, { x, y, side }: Door): number {
  return y * width + x - [1, width, -1, -width][side];
}

/** With every slot as floor, and every door shut. */
export function wallsOf({ cells }: Picture<string>): Uint8Array {
  const walls = new Uint8Array(cells.length);
  for (let index = 0; index < cells.length; index++)
    walls[index] = cells[index] === '#' || cells[index] === '+' ? WALL : FLOOR;
  return walls;
}

function doorsOf(picture: Picture<string>): Door[] {
  const doors: Door[] = [];
  picture.cells.forEach((symbol, index) => {
    if (symbol !== '+') return;
    const { x, y } = cellOf(picture, index);
    doors.push({ x, y, side: x === picture.width - 1 ? 0 : y === picture.height - 1 ? 1 : x === 0 ? 2 : 3 });
  });
  return doors;
}

function faultOfCells(picture: Picture<string>, tables: Map<string, SlotTable>): string | undefined {
  for (const [index, symbol] of picture.cells.entries()) {
    if (symbol === '#') continue;
    const { x, y } = cellOf(picture, index);
    const outerWalls =
      Number(x === 0 || x === picture.width - 1) + Number(y === 0 || y === picture.height - 1);
    if (symbol === '+') {
      if (outerWalls !== 1)
        return `The door at cell ${x},${y} must be in the outer wall, and not at a corner.`;
    } else if (outerWalls > 0) {
      return `The outer wall has ${describe(symbol)} at cell ${x},${y}. Use # for wall and + for a door.`;
    } else if (symbol !== '.' && !tables.has(symbol)) {
      return `${describe(symbol)} at cell ${x},${y} is unknown. Use . for floor and # for wall, or add it to slots.`;
    }
  }
  return undefined;
}

function faultOfFloor(picture: Picture<string>): string | undefined {
  const cells = wallsOf(picture);
  const doors = doorsOf(picture);
  if (doors.length === 0) return 'It has no door. Put a + in its outer wall.';
  const blind = doors.find((door) => cells[thresholdOf(picture, door)] !== FLOOR);
  if (blind) return `The door at cell ${blind.x},${blind.y} has no floor behind it.`;
  const { steps } = walkFrom({ width: picture.width, cells }, thresholdOf(picture, doors[0]));
  const stranded = cells.findIndex((cell, index) => cell === FLOOR && steps[index] < 0);
  if (stranded < 0) return undefined;
  const { x, y } = cellOf(picture, stranded);
  return `The floor at cell ${x},${y} is cut off from the rest. Join it by a side, not only by a corner.`;
}
