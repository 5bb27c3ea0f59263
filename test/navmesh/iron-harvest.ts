import { at } from '../support/geometry.js';
import { listOf } from '../support/property.js';
import { readPublicText } from '../public-data.js';

/** A level of Iron Harvest with the lengths of its shortest paths, from Monash University's Shortest Path Lab. */
export function readIronHarvest() {
  const numbers = readPublicText('mesh', 'scene_mp_2p_01.mesh').trim().split(/\s+/).slice(2).map(Number);
  let place = 0;
  const read = () => numbers[place++];
  const [vertexCount, faceCount] = [read(), read()];
  const vertices = listOf(vertexCount, () => at(read(), read()));
  const faces = listOf(faceCount, () => {
    const [isWalkable, count] = [read() === 1, read()];
    const points = listOf(count, () => vertices[read() - 1]);
    place += count;
    return { isWalkable, points };
  });
  const rows = readPublicText('mesh', 'scene_mp_2p_01.mesh.scen').trim().split('\n').slice(1);
  const trips = rows.map((row) => {
    const [x, y, goalX, goalY, length] = row.split('\t').slice(4).map(Number);
    return { from: at(x, y), to: at(goalX, goalY), length };
  });
  return { polygons: faces.filter((face) => face.isWalkable).map((face) => face.points), trips };
}
