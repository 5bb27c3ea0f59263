import { Random } from 'polku';
import { gridFromTilemap, navMeshFromTilemap, syncTiles } from 'polku/phaser';
import { createMap, createScene, FLOOR, middleOf, POST, WALL } from '../test/phaser/stage.js';
import { timeOf } from './measure.js';
import { duration, heading, requireRight, table } from './report.js';

const SIDE = 512;
const BLOCK_COUNT = 4000;
/** Two sweeps of the map, at the default `tilesPerFrame`. */
const FRAMES = 52;
const EDITS = 50;
/** Once a tileset has any collision shape, each tile's flips and rotation must be compared too. */
const SHAPED = [{ id: POST - 1, objectgroup: { objects: [{ x: 8, y: 8, width: 16, height: 16 }] } }];

export function tilemapSpeed() {
  heading(`Phaser: one tilemap layer of ${SIDE} × ${SIDE}, with ${BLOCK_COUNT} blocks of wall`);
  table([
    measure('grid', gridFromTilemap, []),
    measure('navmesh', navMeshFromTilemap, []),
    measure('grid, with shapes in the tileset', gridFromTilemap, SHAPED),
  ]);
}

function measure(name, make, tiles) {
  const random = new Random(1);
  const upTo = (most) => random.integer(1, most);
  const scene = createScene();
  const { layer } = createMap(scene, [Array(SIDE).fill('.'.repeat(SIDE))], { tiles });
  for (let block = 0; block < BLOCK_COUNT; block++)
    layer.fill(WALL, upTo(SIDE - 7), upTo(SIDE - 7), upTo(6), upTo(6), false);

  // The scene holds each space until it shuts down.
  const making = timeOf(() => {
    make(layer);
    scene.sys.events.emit('shutdown');
  });
  const space = make(layer);
  const frame = timeOf(() => scene.run(FRAMES)) / FRAMES;
  const all = timeOf(() => syncTiles(space));

  // Each is made and then undone, so that every round has the same map.
  const edited = Array.from({ length: EDITS }, () => layer.getTileAt(upTo(SIDE - 1), upTo(SIDE - 1)));
  let isRight = true;
  const toggle = ({ x, y, collides: wasWall }) => {
    syncTiles(space, layer.putTileAt(wasWall ? FLOOR : WALL, x, y));
    const isOpen = space.nearest(middleOf(x, y), { snap: 0 }) !== undefined;
    isRight &&= isOpen === wasWall;
  };
  const edit = timeOf(() => [...edited, ...edited].forEach(toggle)) / (2 * EDITS);
  requireRight(isRight, `an edited tile of the ${name}`);
  return {
    space: name,
    'making it': duration(making),
    'each frame': duration(frame),
    'an edit, synced, and a query': duration(edit),
    'syncing everything': duration(all),
  };
}
