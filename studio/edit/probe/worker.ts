import { expose } from 'comlink';
import { connectWaypoints, loadSpace, type ConnectWaypointsOptions, type Point, type Surface } from 'polku';
import { navMeshCodec, type NavMeshPolygon } from 'polku/navmesh';
import type { Space } from '../../space/bake.js';
import { graphOf, planOf, type Plan } from '../waypoints/plan.js';

let space: Space;
let polygons: NavMeshPolygon[] | undefined;

function holds({ points }: NavMeshPolygon, { x, y }: Point): boolean {
  let [isLeft, isRight] = [false, false];
  for (let index = 0; index < points.length; index++) {
    const [from, to] = [points[index], points[(index + 1) % points.length]];
    const side = (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
    isLeft ||= side < 0;
    isRight ||= side > 0;
  }
  return !(isLeft && isRight);
}

const api = {
  load(bytes: Uint8Array): void {
    space = loadSpace(bytes, { codecs: [navMeshCodec] }) as Space;
    polygons = undefined;
  },
  surfaceAt(point: Point): Surface {
    if (!('polygons' in space)) return space.getCell(space.cellAt(point));
    polygons ??= space.polygons();
    return polygons.find((polygon) => holds(polygon, point))?.surface ?? { walkable: false };
  },
  connect(plan: Plan, options: ConnectWaypointsOptions): Plan {
    const graph = graphOf(plan);
    connectWaypoints(graph, space, options);
    return planOf(graph);
  },
};

export type ProbeWorker = typeof api;
expose(api);
