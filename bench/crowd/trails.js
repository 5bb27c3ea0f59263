// Draws the trails of each scene, to be judged by eye: node bench/crowd/trails.js FOLDER
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { circle, corridor, crowdOf, doorway, DT, gathering, packedCorridor } from './scenes.js';

const SCALE = 7;
const MOST_TRAILS = 70;

function draw(scene) {
  const { grid } = scene;
  const [width, height] = [grid.width * SCALE, grid.height * SCALE];
  const data = new Uint8Array(3 * width * height).map((_, at) => {
    const [x, y] = [Math.floor(at / 3) % width, Math.floor(at / 3 / width)];
    return grid.getCell(grid.cellAt({ x: x / SCALE, y: y / SCALE })).walkable ? 255 : 60;
  });
  const plot = (x, y, colour) =>
    data.set(colour, 3 * (Math.floor(y * SCALE) * width + Math.min(Math.floor(x * SCALE), width - 1)));

  const crowd = crowdOf(scene);
  const units = [...crowd.units];
  const trailed = units.filter((_, index) => index % (Math.ceil(units.length / MOST_TRAILS) | 1) === 0);
  for (let time = 0; time < 360 && units.some(({ status }) => status === 'moving'); time += DT) {
    crowd.step(DT);
    trailed.forEach(({ position, velocity }, index) => {
      const colour = [(index * 97) % 220, (index * 57) % 200, (index * 151) % 240];
      for (const ago of [0, DT / 2])
        plot(position.x - velocity.x * ago, position.y - velocity.y * ago, colour);
    });
  }
  for (const { position, radius, status } of units) {
    for (let angle = 0; angle < 2 * Math.PI; angle += 0.05) {
      const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => 0.95 * radius * part);
      plot(position.x + x, position.y + y, status === 'arrived' ? [0, 0, 0] : [220, 0, 0]);
    }
  }
  return encode({ width, height, data, channels: 3 });
}

const folder = process.argv[2] ?? '.';
mkdirSync(folder, { recursive: true });
for (const scene of [doorway, circle, corridor, packedCorridor, gathering]) {
  writeFileSync(join(folder, `${scene.name}.png`), draw(scene()));
}
