import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { generateDungeon, generatePlant, noiseField, renderPlantSvg } from 'polku/generate';
import { describe, expect, test } from 'vitest';
import { drawPlant } from '../../src/cli/draw/plant.js';
import { generate, MAPS, wordsOf } from './generate-harness.js';
import { ESCAPE, polkuOn, scratch } from './harness.js';

function colourAt({ width, channels, data }, x, y) {
  const at = (Math.floor(y) * width + Math.floor(x)) * channels;
  return Array.from(data.subarray(at, at + channels));
}

describe('pictures', () => {
  test('a map has dark walls and light floor in every band of rows, and a key below', async () => {
    const at = scratch();
    await generate('dungeon --seed 7 --locks 2 --out map.png --scale 16', at);
    const png = decode(readFileSync(at('map.png')));
    const { layers, objects } = generateDungeon({ seed: 7, locks: 2 });
    const marks = objects.filter(({ type }) => type !== 'room');
    expect(png.width).toBe(64 * 16);
    expect(png.height).toBeGreaterThan(48 * 16);
    layers[0].values.forEach((value, cell) => {
      const [x, y] = [(cell % 64) + 0.5, Math.floor(cell / 64) + 0.5];
      if (marks.every((mark) => Math.hypot(mark.x - x, mark.y - y) > 1.5))
        expect(colourAt(png, 16 * x, 16 * y)[0] < 128).toBe(value === 1);
    });
    // Beside the letter on the badge.
    const badge = (type, lock?) => {
      const { x, y } = marks.find((mark) => mark.type === type && mark.properties.lock === lock);
      return colourAt(png, 16 * x - 8, 16 * y);
    };
    for (const lock of [1, 2]) expect(badge('key', lock)).toEqual(badge('door', lock));
    expect(badge('key', 1)).not.toEqual(badge('key', 2));
    expect([badge('start'), badge('exit')]).toEqual([
      [22, 163, 74],
      [220, 38, 38],
    ]);
  });

  test('noise is grey from -1 to 1, and its CSV has the values', async () => {
    const at = scratch();
    await generate('noise --seed 7 --width 30 --height 20 -o n.png -o n.csv', at);
    const { values } = noiseField({ seed: 7, width: 30, height: 20 });
    const { data, ...png } = decode(readFileSync(at('n.png')));
    const rows = readFileSync(at('n.csv'), 'utf8').trimEnd().split('\n');
    expect(png).toMatchObject({ width: 30, height: 20, channels: 1 });
    values.forEach((value, cell) => {
      expect(data[cell] / 127.5 - 1).toBeCloseTo(value, 2);
      expect(Number(rows[Math.floor(cell / 30)].split(',')[cell % 30])).toBeCloseTo(value, 5);
    });
  });

  test('the land palette has water below 0', async () => {
    const at = scratch();
    await generate('noise --seed 7 --width 40 --height 40 --palette land --scale 2 -o n.png', at);
    const png = decode(readFileSync(at('n.png')));
    noiseField({ seed: 7, width: 40, height: 40 }).values.forEach((value, cell) => {
      const [red, , blue] = colourAt(png, 2 * (cell % 40), 2 * Math.floor(cell / 40));
      expect(blue > red + 30).toBe(value < 0);
    });
  });

  test("a plant's SVG is the library's, and its PNG is as large and see-through", async () => {
    const at = scratch();
    await generate('plant --seed 7 --size 200 -o p.svg -o p.png', at);
    const svg = renderPlantSvg(generatePlant({ seed: 7 }), { size: 200 });
    const png = decode(readFileSync(at('p.png')));
    expect(readFileSync(at('p.svg'), 'utf8')).toBe(svg);
    expect(svg).toContain(`width="${png.width}" height="${png.height}"`);
    expect(colourAt(png, 0, 0)[3]).toBe(0);
    const foot = Array.from({ length: png.width }, (_, x) => colourAt(png, x, png.height - 15));
    expect(foot).toContainEqual([0x5b, 0x41, 0x30, 255]);
    await generate('plant --seed 7 --size 50 --background #f80 -o p.png', at);
    expect(colourAt(decode(readFileSync(at('p.png'))), 0, 0)).toEqual([255, 136, 0]);
  });

  test.each([0, 0.3, 0.6, 0.8, 0.95])('a leaf of shade %d has one colour in both', (shade) => {
    const leaves = [{ x: 0, y: 0, angle: 0, size: 10, shade }];
    const bounds = { x: 0, y: -5, width: 10, height: 10 };
    const plant = { ...generatePlant({ seed: 7 }), segments: [], leaves, bounds };
    const colour = Buffer.from(colourAt(drawPlant(plant, 32, '#fff'), 16, 16)).toString('hex');
    expect(renderPlantSvg(plant)).toContain(`color="#${colour}"`);
  });
});

describe('in the terminal', () => {
  test('a map that fits is drawn cell for cell', async () => {
    const rows = (await generate('dungeon --seed 7 --locks 2')).stdout.split('\n');
    const { layers, objects } = generateDungeon({ seed: 7, locks: 2 });
    const cells = Array.from(layers[0].values, (value) => ' █'[value]);
    for (const { type, x, y } of objects.filter(({ type }) => type !== 'room'))
      cells[Math.floor(y) * 64 + Math.floor(x)] = { start: 'S', exit: 'G', key: 'k', door: 'D' }[type];
    expect(rows.slice(0, 48).join('')).toBe(cells.join(''));
    expect(rows[49]).toMatch(/^Dungeon from seed 7: 64×48 cells, .* 2 locks, start at/);
  });

  test.each([...MAPS, 'cave --width 400 --height 300', 'noise', 'plant'])(
    '%s fits a narrow screen',
    async (line) => {
      const screen = { isTTY: true, columns: 60 };
      const words = wordsOf(`${line} --seed 7`);
      const { stdout } = await polkuOn({ ...screen, env: { NO_COLOR: '1' } }, ...words);
      const drawing = stdout.trimEnd().split('\n').slice(0, -1);
      expect(Math.max(...drawing.map(({ length }) => length))).toBeLessThanOrEqual(60);
      expect(drawing.length).toBeGreaterThan(10);
      expect(stdout).not.toMatch(/Showing/);
      expect(stdout).not.toContain(ESCAPE);
      expect((await polkuOn(screen, ...words)).stdout).toContain(ESCAPE);
    },
  );

  test("a tile's name stays text", async () => {
    const settings = { sample: 'aa\naa', patternSize: 1, tiles: [{ name: `${ESCAPE}[2J`, symbol: 'a' }] };
    const { code, stdout } = await generate(
      'tiles --seed 7 --settings s.json',
      scratch({ 's.json': JSON.stringify(settings) }),
    );
    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining(' ?[2J') });
  });
});
