import { cellOf, holds, roomAt, type Plan } from '../plan/plan.js';
import { walkFrom, type Walk } from '../plan/walks.js';
import { detoursOf, heartOf, markedCells, roomMask } from './places.js';

/** A room whose middle is less of a detour than this has its key in a far corner instead. */
const WORTHWHILE_DETOUR = 6;
/** A place of higher rank wins, whatever the detours. A key in sight of the start is no search at all. */
const RANK = { startRoom: 0, corridor: 1, room: 2, heart: 3 };

/**
 * Marks a key for each door, as far from the main route as it can be, between that door and the one before. If all
 * the floor there is on the route, the key lies earlier. Gives false if there is no place for one.
 */
export function markKeys(plan: Plan): boolean {
  const doors = markedCells(plan, 'door');
  const [start] = markedCells(plan, 'start');
  const startRoom = roomAt(plan, cellOf(plan, start));
  const walk = walkFrom(plan, start);
  const detours = detoursOf(plan, walk.steps);
  const zones = zonesOf(plan, walk, doors);
  const inRoom = roomMask(plan);
  const taken = new Set(markedCells(plan));

  const spots = new Int32Array(doors.length + 1).fill(-1);
  const scores = new Float64Array(spots.length);
  const spares: number[] = [];
  const offer = (cell: number, rank: number): void => {
    // Most cells lose even at their full rank, and need no more looking at.
    if (rank * detours.length + detours[cell] <= scores[zones[cell]]) return;
    const isNearStart = startRoom && holds(startRoom, cellOf(plan, cell));
    const score = (isNearStart ? RANK.startRoom : rank) * detours.length + detours[cell];
    if (score <= scores[zones[cell]] || taken.has(cell)) return;
    scores[zones[cell]] = score;
    spots[zones[cell]] = cell;
  };
  for (let index = 0; index < walk.order.length; index++) {
    const cell = walk.order[index];
    if (detours[cell] === 0) continue;
    offer(cell, inRoom[cell] ? RANK.room : RANK.corridor);
    if (spares.length < 2 * doors.length && !taken.has(cell)) spares.push(cell);
  }
  for (const room of plan.rooms) {
    const heart = heartOf(plan, room, taken);
    if (heart >= 0 && detours[heart] >= WORTHWHILE_DETOUR) offer(heart, RANK.heart);
  }

  const unused = spares.filter((cell) => spots[zones[cell]] !== cell).sort((a, b) => zones[b] - zones[a]);
  for (let zone = 0; zone < doors.length; zone++) {
    const cell = spots[zone] >= 0 ? spots[zone] : unused.pop();
    if (cell === undefined || zones[cell] > zone) return false;
    plan.marks.push({ type: 'key', ...cellOf(plan, cell), properties: { lock: zone + 1 } });
  }
  return true;
}

/** For each floor cell, the doors passed on the way to it. */
function zonesOf({ width }: Plan, { steps, order }: Walk, doors: number[]): Int32Array {
  const zones = new Int32Array(steps.length);
  const offsets = [1, width, -1, -width];
  for (const door of doors) zones[door] = 1;
  for (let index = 1; index < order.length; index++) {
    const cell = order[index];
    let side = 0;
    while (steps[cell + offsets[side]] !== steps[cell] - 1) side++;
    zones[cell] += zones[cell + offsets[side]];
  }
  return zones;
}
