// Phaser's own tilemaps, game objects and Arcade physics, in a scene with no browser and no renderer.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);
const source = join(dirname(require.resolve('phaser/package.json')), 'src');
const load = (path) => require(join(source, path));
// This module alone needs a browser as it loads.
require.cache[join(source, 'device/index.js')] = {
  exports: { os: {}, browser: {}, features: {} },
  loaded: true,
};

const Emitter = createRequire(join(source, 'phaser.js'))('eventemitter3');
const [Tilemap, parseTiled] = ['Tilemap', 'parsers/tiled/ParseJSONTiled'].map((name) =>
  load(`tilemaps/${name}`),
);
const [Zone, Container, Graphics] = ['zone/Zone', 'container/Container', 'graphics/Graphics'].map((name) =>
  load(`gameobjects/${name}`),
);
const ArcadeWorld = load('physics/arcade/World');

const ignore = () => {};
export const [FLOOR, WALL, MUD, POST] = [1, 2, 3, 4];

/** `arcade` is the configuration of its physics, if it is to have any. */
export function createScene(arcade) {
  const events = new Emitter();
  const list = { add: ignore, remove: ignore, exists: () => false, queueDepthSort: ignore, events };
  const camera = { width: 320, height: 240, scrollX: 0, scrollY: 0, zoomX: 1, zoomY: 1, rotation: 0 };
  Object.assign(camera, { originX: 0.5, originY: 0.5 });
  const scene = {
    sys: {
      events,
      displayList: list,
      updateList: list,
      queueDepthSort: ignore,
      scale: { width: 1, height: 1 },
    },
    time: { timeScale: 1, paused: false },
    cameras: { main: camera, cameras: [camera] },
    run(frames = 1, delta = 1000 / 60, afterEach = ignore) {
      for (let frame = 0; frame < frames; frame++) {
        for (const event of ['preupdate', 'update', 'postupdate']) events.emit(event, 0, delta);
        afterEach();
      }
    },
    listenerCount: () =>
      [events, scene.physics?.world ?? new Emitter()].flatMap((emitter) =>
        emitter.eventNames().flatMap((name) => emitter.listeners(name)),
      ).length,
  };
  if (!arcade) return scene;
  const world = new ArcadeWorld(scene, arcade);
  events.on('update', world.update, world).on('postupdate', world.postUpdate, world);
  return Object.assign(scene, { physics: { world } });
}

/** With physics, it has a body that collides with the layer. */
export function createSprite(scene, x, y, size = 20, layer) {
  const sprite = new Zone(scene, x, y, size, size);
  scene.physics?.world.enable(sprite);
  if (layer) scene.physics?.world.addCollider(sprite, layer);
  return sprite;
}

export const createGraphics = (scene, x, y) => new Graphics(scene, { x, y });

export const createContainer = (scene, x, y, children) => new Container(scene, x, y, children);

/** Each layer is rows of '.' floor, '#' wall, '~' mud, 'o' post and ' ' nothing; or else of Tiled's own numbers. */
export function createMap(
  scene,
  layers,
  { tiles = [], tileset = {}, createCount = Infinity, ...settings } = {},
) {
  const { tilewidth = 32, tileheight = 32 } = settings;
  const size = (rows) => ({ width: rows[0].length, height: rows.length });
  const pictures = { tilewidth, tileheight, ...tileset };
  const json = {
    version: 1.1,
    orientation: 'orthogonal',
    tilewidth,
    tileheight,
    ...size(layers[0]),
    ...settings,
    layers: layers.map((rows, index) => ({
      type: 'tilelayer',
      name: `layer ${index}`,
      x: 0,
      y: 0,
      opacity: 1,
      visible: true,
      ...size(rows),
      data: rows.flatMap((row) => (Array.isArray(row) ? row : [...row].map((mark) => ' .#~o'.indexOf(mark)))),
    })),
    tilesets: [
      {
        name: 'tiles',
        firstgid: 1,
        image: 'tiles.png',
        margin: 0,
        spacing: 0,
        tiles,
        ...pictures,
        imagewidth: 4 * pictures.tilewidth,
        imageheight: pictures.tileheight,
      },
    ],
  };
  const map = new Tilemap(scene, parseTiled('map', json, false));
  const created = layers.slice(0, createCount).map((_, index) => map.createLayer(index, map.tilesets));
  layers.forEach((_, index) => map.setCollision([WALL, POST], true, true, index));
  return { map, layers: created, layer: created[0] };
}

export function randomRows(random, width, height, marks = '...#') {
  return Array.from({ length: height }, () =>
    Array.from({ length: width }, () => random.pick([...marks])).join(''),
  );
}

export const middleOf = (x, y) => ({ x: 32 * x + 16, y: 32 * y + 16 });
