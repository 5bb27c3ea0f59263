// The pictures, drawn in code so that the example needs no files.
import type Phaser from 'phaser';

export const TILE = 40;
export const [GRASS, TUFTS, FLOWERS, MUD, WALL] = [0, 1, 2, 3, 4];

export function drawArt(scene: Phaser.Scene): void {
  const pen = scene.make.graphics();
  const on = (tile: number) => pen.save().translateCanvas(tile * TILE, 0);
  const disc = (color: number, x: number, y: number, radius: number) =>
    pen.fillStyle(color).fillCircle(x, y, radius);

  pen.fillStyle(0x86b562).fillRect(0, 0, 3 * TILE, TILE);
  on(TUFTS).fillStyle(0x6a9c4d);
  for (const [x, y] of [
    [9, 15],
    [25, 31],
  ])
    pen.fillTriangle(x - 3, y - 6, x - 1, y, x + 2, y).fillTriangle(x + 5, y - 8, x + 1, y, x + 4, y);
  pen.restore();
  on(FLOWERS);
  for (const [x, y] of [
    [11, 27],
    [27, 12],
  ]) {
    disc(0xfffbea, x, y, 3.5);
    disc(0xf2b632, x, y, 1.5);
  }
  pen.restore();
  on(MUD).fillStyle(0x8c6d4a).fillRect(0, 0, TILE, TILE);
  pen.fillStyle(0x775a3b).fillEllipse(12, 12, 16, 7).fillEllipse(28, 29, 14, 6).restore();
  on(WALL).fillStyle(0x4b5563).fillRect(0, 0, TILE, TILE);
  for (const [x, y, width] of [
    [1, 1, 23],
    [26, 1, 13],
    [1, 21, 13],
    [16, 21, 23],
  ]) {
    pen.fillStyle(0x778294).fillRoundedRect(x, y, width, 18, 3);
    pen.fillStyle(0x97a2b3).fillRoundedRect(x, y, width, 14, 3);
  }
  pen
    .restore()
    .generateTexture('tiles', 5 * TILE, TILE)
    .clear();

  // A ladybird that faces east.
  disc(0x26222b, 21, 14, 6.5);
  disc(0x26222b, 12, 14, 12);
  disc(0xe5483b, 12, 14, 10.5);
  for (const [x, y] of [
    [8, 9],
    [8, 19],
    [16, 9],
    [16, 19],
  ])
    disc(0x26222b, x, y, 2.2);
  for (const y of [11, 17]) disc(0xffffff, 25, y, 1.4);
  pen.fillStyle(0x26222b).fillRect(1, 13.5, 22, 1).generateTexture('hero', 28, 28).destroy();
}
