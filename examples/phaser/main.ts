// Click to move in Phaser. Add ?physics=off to the address to run it without Arcade physics.
import Phaser from 'phaser';
import { drawMover } from 'polku/debug';
import { addFollower, addOverlay, gridFromTilemap } from 'polku/phaser';
import { drawArt, FLOWERS, GRASS, MUD, TILE, TUFTS, WALL } from './art.js';

const GARDEN = [
  '########################',
  '#.......#..............#',
  '#.......#......~~~.....#',
  '#.......#.....~~~~~....#',
  '#.......#......~~~~....#',
  '#.......#..............#',
  '#.......####.....###.###',
  '#................#.....#',
  '#...~~...........#.....#',
  '#..~~~~....###...#.....#',
  '#...~~~......#...####..#',
  '#............#.........#',
  '#............#.........#',
  '########################',
];
const LAWN = [GRASS, GRASS, GRASS, GRASS, GRASS, TUFTS, TUFTS, FLOWERS];
const hasPhysics = new URLSearchParams(location.search).get('physics') !== 'off';

class Garden extends Phaser.Scene {
  create(): void {
    drawArt(this);
    const random = new Phaser.Math.RandomDataGenerator(['garden']);
    const data = GARDEN.map((row) =>
      [...row].map((mark) => ({ '#': WALL, '~': MUD })[mark] ?? random.pick(LAWN)),
    );
    const map = this.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
    const layer = map.createLayer(0, map.addTilesetImage('tiles')!);
    layer.setCollision(WALL);

    const sprite = this.add
      .image(3.5 * TILE, 3.5 * TILE, 'hero')
      .setName('hero')
      .setDepth(2);
    if (hasPhysics) this.physics.add.collider(this.physics.add.existing(sprite), layer);

    // The grid follows edits to the tiles, and the scene steps the follower: there is no `update` to write.
    const grid = gridFromTilemap(layer, {
      surfaceOf: (tile) => (tile.index === MUD ? { costFactor: 4 } : {}),
    });
    const hero = addFollower(sprite, grid, { speed: 220, turnRate: 14, rotate: true });
    const overlay = addOverlay(this, {
      space: grid,
      depth: 1,
      // The path alone: the disc and the arrow would hide the ladybird.
      draw: () => drawMover(hero).filter(({ name }) => name !== hero.status && name !== 'heading'),
    });

    this.input.on('pointerdown', (pointer: Phaser.Input.Pointer) => {
      const tile = layer.getTileAtWorldXY(pointer.worldX, pointer.worldY);
      if (!pointer.rightButtonDown() && !pointer.event.shiftKey)
        hero.moveTo({ x: pointer.worldX, y: pointer.worldY });
      else if (tile) layer.putTileAt(tile.collides ? GRASS : WALL, tile.x, tile.y);
    });
    this.input.keyboard?.on('keydown-D', () => (overlay.visible = !overlay.visible));
  }
}

export const game = new Phaser.Game({
  type: Phaser.CANVAS, // It is quick even with no graphics card. WEBGL works too.
  parent: 'game',
  width: GARDEN[0].length * TILE,
  height: GARDEN.length * TILE,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  physics: hasPhysics ? { default: 'arcade' } : {},
  disableContextMenu: true,
  audio: { noAudio: true },
  scene: Garden,
});
