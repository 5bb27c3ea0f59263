// The benchmark reads this too, so it is plain JavaScript.

/**
 * A level of Iron Harvest with the lengths of its shortest paths, from the Shortest Path Lab.
 * `readText` gives a file of the public test data.
 */
export function readIronHarvest(readText) {
  const numbers = readText('mesh', 'scene_mp_2p_01.mesh').trim().split(/\s+/).slice(2).map(Number);
  let place = 0;
  const read = () => numbers[place++];
  const [vertexCount, faceCount] = [read(), read()];
  const vertices = Array.from({ length: vertexCount }, () => ({ x: read(), y: read() }));
  const faces = Array.from({ length: faceCount }, () => {
    const [isWalkable, length] = [read() === 1, read()];
    const points = Array.from({ length }, () => vertices[read() - 1]);
    place += length;
    return { isWalkable, points };
  });
  const rows = readText('mesh', 'scene_mp_2p_01.mesh.scen').trim().split('\n').slice(1);
  const trips = rows.map((row) => {
    const [x, y, goalX, goalY, length] = row.split('\t').slice(4).map(Number);
    return { from: { x, y }, to: { x: goalX, y: goalY }, length };
  });
  return { polygons: faces.filter((face) => face.isWalkable).map((face) => face.points), trips };
}
