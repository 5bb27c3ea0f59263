import {
  checkFields,
  checkIds,
  checkSavedLink,
  ensure,
  readSaved,
  type SavedLink,
} from '../core/binary/checks.js';
import { checkEach, checkLimit, checkList, checkPositive } from '../core/checks.js';
import type { Codec } from '../core/codec.js';
import { copyPoint } from '../core/point.js';
import { checkSurface } from '../core/surface.js';
import { Builder, frameOf, type Frame } from './build/builder.js';
import type { Ground, Patch, Ring } from './build/patch.js';
import { readPaving, readRims, writeTiles, type SavedTile } from './build/saved-tiles.js';
import { Chart } from './chart.js';
import { boundsOf, extentOf } from './geometry/plane.js';
import { Tiling, type Cuts } from './geometry/tiling.js';
import type { NavMesh } from './navmesh.js';

// These are looser than anything that can be built, and keep the arithmetic in range.
const FURTHEST = 1e30;
const LEAST_TOLERANCE = 1e-24;
/** In tolerances. */
const NARROWEST_TILE = 1000;

/** The triangles spare a reader from building them, and the patches let it build them again after an edit. */
interface SavedChart {
  /** In the order of their ids. */
  readonly patches: readonly Patch[];
  /** Without the outer two on each axis, which the floors decide. */
  readonly cuts: Cuts;
  readonly plannedTiles: number;
  readonly tiles: readonly SavedTile[];
  /** Those of the triangles, in the order of first use. */
  readonly grounds: readonly Ground[];
  readonly links: readonly SavedLink[];
  readonly lastId: number;
}

/**
 * The codec for navmeshes, as `codecOf(NavMesh)`. A navmesh hands out its own codec, so the class is passed in:
 * to import it here would make a cycle.
 */
export function codecOf(Mesh: typeof NavMesh): Codec<NavMesh> {
  return {
    kind: 'navmesh',
    serves: (space) => space instanceof Mesh,
    write: (mesh) => writeChart(mesh.chart),
    read: (data) => Mesh.fromChart(readSaved('navmesh', () => readChart(data as SavedChart))),
    logOf: (mesh) => mesh.chart.changes,
  };
}

function writeChart({ builder, hopsByLink, lastId }: Chart): SavedChart {
  const grounds: Ground[] = [];
  const tiles = writeTiles(builder.mesh, builder.rims, numbering(grounds));
  return {
    patches: Array.from(builder.patches.values(), copyPatch).sort((a, b) => a.id - b.id),
    cuts: { xs: builder.cuts.xs.slice(1, -1), ys: builder.cuts.ys.slice(1, -1) },
    plannedTiles: builder.plannedTiles,
    tiles,
    grounds,
    links: Array.from(hopsByLink.values(), ([{ id, from, to, cost }, ...back]) => ({
      id,
      from: copyPoint(from),
      to: copyPoint(to),
      cost,
      oneWay: back.length === 0,
    })),
    lastId,
  };
}

/** Gives alike grounds one number, which is their place in a list that it fills. */
function numbering(grounds: Ground[]): (ground: Ground) => number {
  const numberByGround = new Map<Ground, number>();
  const numberByKey = new Map<string, number>();
  return (ground) => {
    let number = numberByGround.get(ground);
    if (number !== undefined) return number;
    const { walkable, opaque, costFactor, area, size } = ground;
    const key = JSON.stringify([walkable, opaque, costFactor, area, String(size)]);
    number = numberByKey.get(key) ?? grounds.push(copyGround(ground)) - 1;
    numberByKey.set(key, number);
    numberByGround.set(ground, number);
    return number;
  };
}

function copyPatch({ id, rings, ground, isFloor }: Patch): Patch {
  return { id, rings: rings.map((ring) => ring.slice()), ground: copyGround(ground), isFloor };
}

function copyGround({ walkable, opaque, costFactor, area, size }: Ground): Ground {
  return { walkable, opaque, costFactor, area, size };
}

function readChart(saved: SavedChart): Chart {
  checkChart(saved);
  const patches = saved.patches.map(copyPatch);
  const frame = frameOf(patches);
  const tiling = new Tiling(readCuts(saved, frame));
  const rims = readRims(tiling, saved.tiles);
  const grounds = saved.grounds.map(copyGround);
  const builder = new Builder(patches, frame, tiling.cuts);
  builder.plannedTiles = saved.plannedTiles;
  builder.adopt(rims, (index) => readPaving(tiling, rims, index, saved.tiles[index], grounds));
  const chart = new Chart(builder);
  for (const { id, from, to, cost, oneWay } of saved.links) {
    const there = { id, from: copyPoint(from), to: copyPoint(to), cost };
    chart.setLink(id, oneWay ? [there] : [there, { ...there, from: there.to, to: there.from }]);
  }
  chart.lastId = saved.lastId;
  return chart;
}

function readCuts({ cuts, tiles }: SavedChart, { bounds, tolerance }: Frame): Cuts {
  const size = extentOf(bounds);
  ensure("the floor's size", size, tolerance >= LEAST_TOLERANCE && size > 1e5 * tolerance, 'larger');
  checkFields('cuts', cuts, ['xs', 'ys']);
  const between = (low: number, inner: readonly number[], high: number): number[] => {
    checkCoordinates('cuts', inner);
    const all = [low, ...inner, high];
    const areApart = all.slice(1).every((cut, before) => cut - all[before] >= NARROWEST_TILE * tolerance);
    ensure('cuts', inner, areApart, 'in order, and apart');
    return all;
  };
  const xs = between(bounds.left, cuts.xs, bounds.right);
  const ys = between(bounds.top, cuts.ys, bounds.bottom);
  ensure('tiles', tiles, tiles.length === (xs.length - 1) * (ys.length - 1), 'as many as the cuts make');
  return { xs, ys };
}

function checkChart(saved: SavedChart): void {
  checkFields('navmesh', saved, ['patches', 'cuts', 'plannedTiles', 'tiles', 'grounds', 'links', 'lastId']);
  const { patches, plannedTiles, tiles, grounds, links, lastId } = saved;
  checkPositive('plannedTiles', plannedTiles);
  checkList('tiles', tiles);
  checkEach('grounds', grounds, checkGround);
  checkEach('patches', patches, checkPatch);
  checkEach('links', links, checkSavedLink);
  const floorCount = patches.filter(({ isFloor }) => isFloor).length;
  const fixedCount = patches.filter(({ id }) => id < 0).length;
  const areInOrder = patches.every(
    ({ id, isFloor }, index) =>
      isFloor === index < floorCount && (index < fixedCount ? id === index - fixedCount : !isFloor),
  );
  ensure('patches', patches, areInOrder, 'the floors, then the fixed walls, then the obstacles');
  const hasFloor = patches.some(({ isFloor, rings }) => isFloor && rings.length > 0);
  ensure('patches', patches, hasFloor, 'a list with some floor in it');
  checkIds(lastId, patches.slice(fixedCount), links);
}

function checkPatch(name: string, patch: Patch): void {
  checkFields(name, patch, ['id', 'rings', 'ground', 'isFloor']);
  ensure(`${name}.id`, patch.id, Number.isInteger(patch.id), 'a whole number');
  checkEach(`${name}.rings`, patch.rings, checkRing);
  checkGround(`${name}.ground`, patch.ground);
  const { size } = patch.ground;
  const isSized = size === undefined || size === extentOf(boundsOf(patch.rings));
  ensure(`${name}.ground.size`, size, isSized, 'that of its rings');
}

function checkRing(name: string, ring: Ring): void {
  checkCoordinates(name, ring);
  ensure(name, ring, ring.length > 0 && ring.length % 2 === 0, 'pairs of numbers');
}

function checkCoordinates(name: string, values: readonly number[]): void {
  checkList(name, values);
  const areInRange = values.every((value) => typeof value === 'number' && Math.abs(value) <= FURTHEST);
  ensure(name, values, areInRange, `numbers within ${FURTHEST} of 0`);
}

function checkGround(name: string, ground: Ground): void {
  checkFields(name, ground, ['walkable', 'opaque', 'costFactor', 'area', 'size']);
  checkSurface(name, ground);
  const { walkable, opaque, costFactor, size = 0 } = ground;
  ensure(name, ground, !([walkable, opaque, costFactor] as unknown[]).includes(undefined), 'complete');
  checkLimit(`${name}.size`, size);
}
