import { Grid, WaypointGraph } from 'polku';
import { NavMesh } from 'polku/navmesh';
import { sampleHexGrid } from '../hex/sample.js';
import { box } from '../navmesh/scene.js';
import { at } from '../support/geometry.js';

/** The spaces that test/fixtures/NAME-v1.polku were saved from. Each has a door, with id 2 where there are ids. */
export const SAMPLES = {
  grid() {
    const legend = { '~': { costFactor: 2.5, area: 'mud' } };
    const grid = Grid.fromText('..#..\n.~~.>\n..#..', { legend, cellSize: 16, origin: at(-8, 0) });
    grid.removeObstacle(grid.addObstacle(box(0, 0, 9, 9)));
    grid.addObstacle(box(24, 16, 16, 16), { walkable: false, area: 'door' });
    grid.addCellLink(at(0, 0), at(4, 0), { cost: 200, oneWay: true });
    return grid;
  },
  hex: sampleHexGrid,
  navmesh() {
    const mesh = NavMesh.fromShapes({
      walkable: [box(0, 0, 10, 6)],
      obstacles: [box(4, 0, 2, 2), box(4, 4, 2, 2)],
    });
    mesh.removeObstacle(mesh.addObstacle(box(0, 0, 1, 1)));
    mesh.addObstacle(box(4.5, 2, 1, 2));
    mesh.addLink(at(1, 1), at(9, 1), { cost: 200, oneWay: true });
    mesh.addObstacle(box(7, 0, 1, 6), { costFactor: 2.5, area: 'mud' });
    return mesh;
  },
  waypoints() {
    const graph = new WaypointGraph();
    graph.addWaypoint('gate', at(0, 0), { tags: ['post'] });
    graph.addWaypoint('well', at(3, 4));
    graph.addWaypoint('mökki', at(6, 0), { tags: ['post', 'home'] });
    graph.connect('gate', 'well', { area: 'mud' });
    graph.connect('well', 'mökki', { cost: 200, oneWay: true });
    graph.connect('gate', 'mökki', { isOpen: false });
    return graph;
  },
};
