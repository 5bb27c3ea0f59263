import { DEFAULT_QUERY_FILTER, findPath } from 'navcat';
import { generateSoloNavMesh as generateNavcat } from 'navcat/blocks';
import { NavMeshQuery } from 'recast-navigation';
import { generateSoloNavMesh as generateRecast } from 'recast-navigation/generators';

const CELL_HEIGHT = 0.25;
/** Far more than any path here needs. */
const MOST_NODES = 16384;
const MOST_POLYGONS = 2048;

/** Convex polygons, laid flat in three dimensions with their faces up. */
export function extrude(polygons) {
  const positions = [];
  const indices = [];
  for (const points of polygons) {
    const first = positions.length / 3;
    const [a, b, c] = points;
    const isDown = (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
    for (const { x, y } of isDown ? points.toReversed() : points) positions.push(x, 0, y);
    for (let corner = 2; corner < points.length; corner++)
      indices.push(first, first + corner - 1, first + corner);
  }
  return { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) };
}

export function buildRecast({ positions, indices }, cellSize, radius) {
  const settings = { cs: cellSize, ch: CELL_HEIGHT, walkableRadius: Math.ceil(radius / cellSize) };
  return generateRecast(positions, indices, settings).navMesh;
}

export function recastFinder(geometry, cellSize) {
  const query = new NavMeshQuery(buildRecast(geometry, cellSize, 0), { maxNodes: MOST_NODES });
  const limits = { maxPathPolys: MOST_POLYGONS };
  return (from, to) =>
    query
      .computePath({ x: from.x, y: 0, z: from.y }, { x: to.x, y: 0, z: to.y }, limits)
      .path.map(({ x, z }) => ({ x, y: z }));
}

/** navcat has no defaults, so these are recast-navigation's. */
export function navcatFinder(geometry, cellSize) {
  const { navMesh } = generateNavcat(geometry, {
    cellSize,
    cellHeight: CELL_HEIGHT,
    walkableRadiusWorld: 0,
    walkableRadiusVoxels: 0,
    walkableClimbWorld: 2 * CELL_HEIGHT,
    walkableClimbVoxels: 2,
    walkableHeightWorld: 2 * CELL_HEIGHT,
    walkableHeightVoxels: 2,
    walkableSlopeAngleDegrees: 60,
    borderSize: 0,
    minRegionArea: 8 * 8,
    mergeRegionArea: 20 * 20,
    maxSimplificationError: 1.3,
    maxEdgeLength: 12,
    maxVerticesPerPoly: 6,
    detailSampleDistance: 6 * cellSize,
    detailSampleMaxError: CELL_HEIGHT,
  });
  return (from, to) =>
    findPath(navMesh, [from.x, 0, from.y], [to.x, 0, to.y], [1, 1, 1], DEFAULT_QUERY_FILTER).path.map(
      ({ position }) => ({ x: position[0], y: position[2] }),
    );
}
