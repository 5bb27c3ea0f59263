import type { MoverStatus } from '../core/mover.js';

export const COLORS = {
  paper: '#ffffff',
  ink: '#1f2937',
  floor: '#f6f4ee',
  wall: '#3d4657',
  glass: '#9fc9e8',
  dear: '#a8621b',
  cheap: '#f5cf1d',
  edge: '#7b8494',
  link: '#9333ea',
  shut: '#dc2626',
  path: '#2563eb',
  start: '#16a34a',
  goal: '#dc2626',
  open: '#22b573',
  closed: '#7c93d6',
  parent: '#3b4f94',
  walked: '#f97316',
  lookAhead: '#db2777',
};

export const COLOR_BY_STATUS: Readonly<Record<MoverStatus, string>> = {
  idle: '#6b7280',
  planning: '#d99a06',
  moving: '#2563eb',
  arrived: '#16a34a',
  blocked: '#dc2626',
};

const AREA_COLORS = ['#0d9488', '#c026d3', '#65a30d', '#0284c7', '#e11d48', '#7c3aed', '#ea580c', '#ca8a04'];

/** A colour comes from its area's name, so it seldom changes as others are painted. The first eight all differ. */
export function colorsOfAreas(
  areas: Iterable<string>,
  chosen: Readonly<Record<string, string>>,
): Map<string, string> {
  const colorByArea = new Map<string, string>();
  const taken = new Set<number>();
  for (const area of [...areas].sort()) {
    if (Object.hasOwn(chosen, area)) {
      colorByArea.set(area, chosen[area]);
      continue;
    }
    let slot = 0;
    for (let index = 0; index < area.length; index++)
      slot = (3 * slot + area.charCodeAt(index)) % AREA_COLORS.length;
    if (taken.size === AREA_COLORS.length) taken.clear();
    while (taken.has(slot)) slot = (slot + 1) % AREA_COLORS.length;
    taken.add(slot);
    colorByArea.set(area, AREA_COLORS[slot]);
  }
  return colorByArea;
}
