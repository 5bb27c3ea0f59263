import type { Bounds } from '../../core/change-log.js';
import { checkCell } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import { checkWholeBetween } from '../../core/settings.js';
import type { NavSpace } from '../../core/space.js';
import { viewOf } from '../camera.js';
import { listenUntilEnd } from '../engine.js';
import type { Painter, Sheet } from './sheet.js';
import type { Survey } from './survey.js';
import { sweeperOf } from './sweeper.js';

const EVERYWHERE: Bounds = { left: 0, top: 0, right: Infinity, bottom: Infinity };

const syncBySpace = /* @__PURE__ */ new WeakMap<NavSpace, (area: Bounds) => void>();

/**
 * Brings a space that was made from a tilemap up to date at once: all of it, or an area given in tiles, whose
 * width and height are 1 by default. It also calls `surfaceOf` again for each tile there. The null that Phaser gives for
 * an edit off the map is no area.
 */
export function syncTiles(
  space: NavSpace,
  area?: { readonly x: number; readonly y: number; readonly width?: number; readonly height?: number } | null,
): void {
  const sync = syncBySpace.get(space);
  if (!sync)
    throw invalidArgument('space', space, 'one made from a tilemap that is still in a running scene');
  if (area === null) return;
  if (area === undefined) {
    sync(EVERYWHERE);
    return;
  }
  checkCell('area', area);
  // A tile has a width and a height too, but in pixels.
  const { x, y, width = 1, height = 1 } = 'pixelX' in area ? { x: area.x, y: area.y } : area;
  checkWholeBetween('area.width', width, 0, Number.MAX_SAFE_INTEGER);
  checkWholeBetween('area.height', height, 0, Number.MAX_SAFE_INTEGER);
  sync({ left: x, top: y, right: x + width - 1, bottom: y + height - 1 });
}

/** Shows a painter every tile for the first time. */
export function readTiles({ sheets }: Survey, painter: Painter): void {
  for (const sheet of sheets) sheet.check(EVERYWHERE, painter, false);
}

/** Keeps a space in step with its tiles until the scene ends, or all its layers have been destroyed. */
export function watchTiles(space: NavSpace, survey: Survey, painter: Painter): void {
  const { scene, sheets, tilesPerFrame } = survey;
  const share = tilesPerFrame / sheets.reduce((sum, { looks }) => sum + looks.length, 0);
  const nextRows = sheets.map(() => 0);
  const sweep = sweeperOf(survey);

  const checkAll = (areasOf: (sheet: Sheet) => Bounds[], isThorough: boolean): void => {
    try {
      for (const sheet of sheets) for (const area of areasOf(sheet)) sheet.check(area, painter, isThorough);
    } finally {
      painter.flush();
      sweep();
    }
  };
  /** The next rows in turn, and what the cameras see, where a late answer would show. */
  const areasDue = ({ order, lattice, looks }: Sheet): Bounds[] => {
    if (share >= 1) return [EVERYWHERE];
    const top = nextRows[order];
    const end = top + Math.ceil(share * lattice.height);
    nextRows[order] = end < lattice.height ? end : 0;
    const views = scene.cameras.cameras.map((camera) => lattice.tilesUnder(viewOf(camera)));
    const most = Math.max(share * looks.length, tilesPerFrame / 2);
    return [{ ...EVERYWHERE, top, bottom: end - 1 }, ...views.filter((view) => countOf(view) <= most)];
  };
  const preupdate = (): void => {
    if (sheets.some(({ isDestroyed }) => !isDestroyed)) checkAll(areasDue, false);
    else end();
  };
  const end = (): void => {
    stop();
    syncBySpace.delete(space);
  };
  const stop = listenUntilEnd(scene, tilesPerFrame > 0 ? { preupdate } : {}, end);
  syncBySpace.set(space, (area) => checkAll(() => [area], true));
}

function countOf({ left, top, right, bottom }: Bounds): number {
  return (right - left + 1) * (bottom - top + 1);
}
