import Phaser from 'phaser';
import { Crowd, World } from 'polku';
import { createField, EAST, WEST } from '../common.js';

const [WIDTH, HEIGHT] = [16, 12];
const data = Array.from({ length: WIDTH * HEIGHT }, (_, index) =>
  index % WIDTH === 6 && index < 100 ? 2 : 1,
);
const LEVEL = {
  ...{ orientation: 'orthogonal', width: WIDTH, height: HEIGHT, tilewidth: 32, tileheight: 32 },
  layers: [{ type: 'tilelayer', name: 'Walls', x: 0, y: 0, width: WIDTH, height: HEIGHT, opacity: 1, data }],
  tilesets: [
    {
      ...{ name: 'tiles', firstgid: 1, image: 'tiles.png', imagewidth: 128, imageheight: 32 },
      ...{ tilewidth: 32, tileheight: 32, margin: 0, spacing: 0 },
      tiles: [{ id: 1, properties: [{ name: 'collides', type: 'bool', value: true }] }],
    },
  ],
};

export const self = await new Promise<Phaser.Scene>((resolve) => {
  new Phaser.Game({
    type: Phaser.CANVAS,
    banner: false,
    audio: { noAudio: true },
    physics: { default: 'arcade' },
    scene: {
      create(this: Phaser.Scene) {
        resolve(this);
      },
    },
  });
});
self.textures.createCanvas('tiles', 128, 32);
self.cache.tilemap.add('level', { format: Phaser.Tilemaps.Formats.TILED_JSON, data: LEVEL });

export const DOOR = 3;
export const player = self.physics.add.sprite(WEST.x, WEST.y, '__DEFAULT');
export const zombie = self.physics.add.sprite(EAST.x, EAST.y, '__DEFAULT');
export const sprite = self.add.sprite(WEST.x, WEST.y, '__DEFAULT');
export const space = createField();
export const crowd = new Crowd(space);
export const agent = crowd.add({ position: WEST, speed: 60, radius: 10 });
export const targets = [{ id: 1, position: EAST }];

const world = new World({ space });
export const guardId = world.addGuard({ position: EAST }).id;
export const targetId = world.addTarget({ position: WEST }).id;
export const restored = World.restore(world.snapshot());
