import Phaser from 'phaser';
import * as polku from 'polku';
import * as debug from 'polku/debug';
import * as adapter from 'polku/phaser';

/** Starts a game of 400 by 300 whose frames the test steps. `create` is called at each start of its scene. */
async function start({ renderer = 'CANVAS', hasPhysics = false }, create) {
  const scene = await new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser[renderer],
      width: 400,
      height: 300,
      backgroundColor: '#ffffff',
      banner: false,
      audio: { noAudio: true },
      physics: hasPhysics ? { default: 'arcade' } : {},
      scene: {
        create() {
          if (!this.textures.exists('tiles')) this.textures.createCanvas('tiles', 128, 32);
          create?.(this);
          resolve(this);
        },
      },
    });
  });
  const { game } = scene;
  game.loop.stop();
  let time = 0;
  // Only the last frame is rendered, which is most of the work.
  const run = (frames = 1) => {
    for (let left = frames; left > 0; left--)
      game[left === 1 ? 'step' : 'headlessStep']((time += 1000 / 60), 1000 / 60);
  };
  return { scene, run };
}

/** '#' is tile 1, which collides. Tile 2 has the property `solid`, and tile 3 a collision shape. */
function createLayer(scene, rows, isOnGpu = false) {
  const data = rows.map((row) => [...row].map((mark) => '.#23'.indexOf(mark)));
  const map = scene.make.tilemap({ data, tileWidth: 32, tileHeight: 32 });
  const tileset = map.addTilesetImage('tiles');
  tileset.tileData[3] = { objectgroup: { objects: [{ x: 0, y: 0, width: 32, height: 32 }] } };
  const layer = map.createLayer(0, tileset, 0, 0, isOnGpu);
  layer.forEachTile((tile) => (tile.properties.solid = tile.index === 2));
  layer.setCollision(1);
  return layer;
}

globalThis.kit = { Phaser, ...polku, ...debug, ...adapter, start, createLayer };
