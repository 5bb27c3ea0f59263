import type { Palette } from '../../bake/level/palette.js';
import { fileUnder } from '../../core/arrays.js';
import { PolkuError } from '../../core/errors.js';
import type { Point } from '../../core/point.js';
import { NO_OPTIONS } from '../../core/space.js';
import { Builder, frameOf, type Frame } from '../../navmesh/build/builder.js';
import { outlineOfAll } from '../../navmesh/build/outline.js';
import { FLOOR, groundOf, type Patch, type Ring } from '../../navmesh/build/patch.js';
import { ringsOfObstacle } from '../../navmesh/build/rings.js';
import { Chart } from '../../navmesh/chart.js';
import { orient } from '../../navmesh/geometry/plane.js';
import { NavMesh } from '../../navmesh/navmesh.js';
import { checkVertexCount } from '../../navmesh/sources.js';
import type { PhaserTile } from '../engine.js';
import type { Lattice } from './lattice.js';
import { checkOptions, type TilemapOptions, type Tiles } from './options.js';
import type { Look, Piece } from './reader.js';
import type { Painter, Sheet } from './sheet.js';
import { surveyTiles, type Survey } from './survey.js';
import { readTiles, watchTiles } from './watcher.js';

/** In tiles: the side of the squares that are outlined again when a tile in them changes. */
const BLOCK = 16;
/** A block has an id for each surface in it, and a tile has at most two. */
const IDS_IN_BLOCK = 2 * BLOCK * BLOCK;

interface Block {
  readonly sheet: Sheet;
  readonly left: number;
  readonly top: number;
  readonly firstId: number;
  patchCount: number;
}

/** A navmesh of any tilemap, in the scene's world coordinates. It follows edits to the tiles. */
export function navMeshFromTilemap<Tile extends PhaserTile>(
  tiles: Tiles<Tile>,
  options: TilemapOptions<Tile> = NO_OPTIONS,
): NavMesh {
  checkOptions(options);
  const survey = surveyTiles(tiles, options);
  const painter = new MeshPainter(survey);
  const mesh = NavMesh.fromChart(painter.chart);
  watchTiles(mesh, survey, painter);
  return mesh;
}

/** Lays each block's tiles on the floor as obstacles. Their ids go by layer, so an upper layer's area wins. */
class MeshPainter implements Painter {
  readonly chart: Chart;
  readonly #palette: Palette;
  readonly #frame: Frame;
  /** By layer, row and column. */
  readonly #blocks: Block[][][];
  readonly #stale = new Set<Block>();

  constructor(survey: Survey) {
    const { sheets, palette } = survey;
    const floors = sheets.map(({ lattice }, order) => {
      const rings = unionOf(lattice.floor(), lattice);
      return { id: order - sheets.length, rings, ground: FLOOR, isFloor: true };
    });
    this.#palette = palette;
    this.#frame = frameOf(floors);
    let blockCount = 0;
    this.#blocks = sheets.map((sheet) =>
      startsOfBlocks(sheet.lattice.height).map((top) =>
        startsOfBlocks(sheet.lattice.width).map((left) => {
          return { sheet, left, top, firstId: 1 + IDS_IN_BLOCK * blockCount++, patchCount: 0 };
        }),
      ),
    );
    readTiles(survey, this);
    const patches = [...floors, ...[...this.#stale].flatMap((block) => this.#outline(block))];
    this.#stale.clear();
    const vertexCount = patches.flatMap(({ rings }) => rings).reduce((sum, ring) => sum + ring.length / 2, 0);
    checkVertexCount('The tilemap', vertexCount);
    this.chart = new Chart(new Builder(patches, this.#frame));
    this.chart.lastId = IDS_IN_BLOCK * blockCount;
  }

  change(sheet: Sheet, x: number, y: number, _before: Look, after: Look): void {
    if (after.some(({ surface }) => this.#palette.surfaces[surface].oneWay)) {
      const remedy = 'Make it a wall, and join its two sides with a one-way link.';
      throw new PolkuError(
        'invalid-map',
        `A navmesh cannot hold the one-way ${sheet.nameOf(x, y)}. ${remedy}`,
      );
    }
    this.#stale.add(this.#blocks[sheet.order][Math.floor(y / BLOCK)][Math.floor(x / BLOCK)]);
  }

  flush(): void {
    if (this.#stale.size === 0) return;
    for (const block of this.#stale) {
      const { firstId, patchCount } = block;
      const patches = this.#outline(block);
      for (let slot = 0; slot < Math.max(patchCount, patches.length); slot++)
        this.chart.setObstacle(firstId + slot, patches.at(slot));
    }
    this.#stale.clear();
    this.chart.builder.grow();
  }

  #outline(block: Block): Patch[] {
    const { sheet, left, top, firstId } = block;
    const { lattice, looks } = sheet;
    const piecesBySurface = new Map<number, (Piece & { isWhole: boolean })[]>();
    for (let y = top; y < Math.min(top + BLOCK, lattice.height); y++) {
      for (let x = left; x < Math.min(left + BLOCK, lattice.width); x++) {
        for (const piece of looks[y * lattice.width + x]) {
          const isWhole = piece.points === lattice.outline;
          fileUnder(piecesBySurface, piece.surface, {
            ...piece,
            points: lattice.onTile(piece.points, x, y),
            isWhole,
          });
        }
      }
    }
    block.patchCount = piecesBySurface.size;
    return [...piecesBySurface].map(([surface, pieces], slot) => {
      const wholes = pieces.flatMap(({ isWhole, points }) => (isWhole ? [points] : []));
      const others = pieces.flatMap(({ isWhole, kind, points }) => {
        if (isWhole) return [];
        return ringsOfObstacle(
          'A collision shape',
          { kind, points: lattice.toWorld(points) },
          this.#frame.tolerance,
        );
      });
      const rings = [...unionOf(wholes, lattice), ...others.map(clockwise)];
      return { id: firstId + slot, rings, ground: groundOf(this.#palette.surfaces[surface]), isFloor: false };
    });
  }
}

function startsOfBlocks(length: number): number[] {
  return Array.from({ length: Math.ceil(length / BLOCK) }, (_, index) => index * BLOCK);
}

/** The outline in the world of clockwise polygons in a layer's pixels, with a vertex only where it turns. */
function unionOf(polygons: readonly (readonly Point[])[], lattice: Lattice): Ring[] {
  return outlineOfAll(polygons.map(ringOf)).map((ring) => {
    const turns = pointsOf(ring).filter(({ x, y }, index, points) => {
      const [from, to] = [points[(index || points.length) - 1], points[(index + 1) % points.length]];
      return orient(from.x, from.y, x, y, to.x, to.y) !== 0;
    });
    return ringOf(lattice.toWorld(turns));
  });
}

/** Rings of one patch that wind opposite ways would cancel where they overlap. */
function clockwise(ring: Ring): Ring {
  const points = pointsOf(ring);
  const [{ x, y }] = points;
  let area = 0;
  for (let at = 2; at < points.length; at++)
    area += (points[at - 1].x - x) * (points[at].y - y) - (points[at - 1].y - y) * (points[at].x - x);
  return area < 0 ? ringOf(points.reverse()) : ring;
}

function ringOf(points: readonly Point[]): Ring {
  const ring = [];
  for (const { x, y } of points) ring.push(x, y);
  return ring;
}

function pointsOf(ring: Ring): Point[] {
  return Array.from({ length: ring.length / 2 }, (_, at) => ({ x: ring[2 * at], y: ring[2 * at + 1] }));
}
