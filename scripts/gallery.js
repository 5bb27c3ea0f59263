// Draws what the generators make, from the built package.
//   npm run gallery                   a contact sheet of 16 seeds for every generator, in gallery/
//   npm run gallery -- dungeon pine   only those whose names hold one of these words
//   npm run gallery -- --docs         the pictures of docs/generating.md, from the code on that page
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { encode } from 'fast-png';
import * as generate from 'polku/generate';
import { withPalette } from './gallery/palette.js';
import { pictureOf, sheetOf } from './gallery/pictures.js';
import { SUBJECTS } from './gallery/subjects.js';
import { ROOT } from './npm.js';

const SEEDS = Array.from({ length: 16 }, (_, index) => index + 1);
/** The most pixels along a side: on a sheet, and in the docs. */
const TILE_SIDE = 384;
const DOCS_SIDE = { level: 384, other: 200 };

function sheets() {
  return Object.entries(SUBJECTS).map(([name, make]) => ({
    name,
    file: `gallery/${name}.png`,
    async draw() {
      const pictures = [];
      for (const seed of SEEDS) pictures.push(await pictureOf(make(seed), TILE_SIDE));
      const different = new Set(pictures.map(({ data }) => Buffer.from(data).toString('latin1'))).size;
      if (different < SEEDS.length) {
        console.error(`${name}: ${SEEDS.length} seeds gave only ${different} different pictures.`);
        process.exitCode = 1;
      }
      return encode(
        sheetOf(
          pictures,
          SEEDS.map((seed) => `seed ${seed}`),
        ),
      );
    },
  }));
}

/** The picture images/generate-NAME.png is of the constant NAME in the next block of code. */
function docsPictures() {
  const page = readFileSync(join(ROOT, 'docs/generating.md'), 'utf8');
  return Array.from(page.matchAll(/images\/generate-(\w+)\.png/g), ({ 0: path, 1: name, index }) => ({
    name,
    file: `docs/${path}`,
    async draw() {
      const [, code] = /```js\n([^]*?)```/.exec(page.slice(index));
      const made = new Function(...Object.keys(generate), `${code}return ${name};`)(
        ...Object.values(generate),
      );
      const picture = await pictureOf(made, made.layers ? DOCS_SIDE.level : DOCS_SIDE.other);
      return encode(withPalette(picture), { zlib: { level: 9 } });
    },
  }));
}

const { values, positionals: words } = parseArgs({
  options: { docs: { type: 'boolean' } },
  allowPositionals: true,
});
const all = values.docs ? docsPictures() : sheets();
const stray = words.find((word) => !all.some(({ name }) => name.includes(word)));
if (stray !== undefined) {
  console.error(`No name holds "${stray}". The names are ${all.map(({ name }) => name).join(', ')}.`);
  process.exit(2);
}
for (const { name, file, draw } of all) {
  if (words.length > 0 && !words.some((word) => name.includes(word))) continue;
  const content = await draw();
  mkdirSync(join(ROOT, file, '..'), { recursive: true });
  writeFileSync(join(ROOT, file), content);
  console.log(`${file} (${Math.ceil(content.length / 1000)} kB)`);
}
