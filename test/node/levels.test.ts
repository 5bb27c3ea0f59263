import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createLevel } from 'polku';
import { readLevelFile, readLevelsFile, writeLevelFile } from 'polku/node';
import { expect, test } from 'vitest';
import { scratchFolder, tmx } from '../formats/harness.js';

const SHEET = '<tileset name="art" tilewidth="16" tileheight="16"><image source="art.png"/></tileset>';

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

test('a reference from Windows or a Mac finds its file', async () => {
  const folder = folderWith({
    'mes cartes/Été 1.TMX': tmx('<tileset firstgid="1" source="..\\JÄÄ Sets\\Art.TSX"/>'),
    ['jää sets/art.tsx'.normalize('NFD')]: SHEET,
  });
  const file = join(folder, 'mes cartes/Été 1.TMX');
  const level = await readLevelFile(file);
  expect(level.tilesets[0].name).toBe('art');
  expect(await readLevelsFile(pathToFileURL(file))).toEqual([level]);
});

test('a file that cannot be read is named, with the cause', async () => {
  const folder = folderWith({
    'map.tmx': tmx('<tileset firstgid="1" source="gone/art.tsx"/>'),
    'huge.tmx': '',
  });
  truncateSync(join(folder, 'huge.tmx'), 2 ** 27 + 1);
  await expect(readLevelFile(join(folder, 'map.tmx'))).rejects.toThrow(
    /map\.tmx: tileset .*gone\/art\.tsx: No such file or folder\.$/,
  );
  await expect(readLevelFile(folder)).rejects.toThrow(`${folder}: This is a folder, not a file.`);
  await expect(readLevelFile(join(folder, 'huge.tmx'))).rejects.toMatchObject({ code: 'too-large' });
  await expect(readLevelFile(7)).rejects.toMatchObject({ code: 'invalid-argument' });
});

test('a level written to another folder still finds its art', async () => {
  const folder = folderWith({
    'a/map.tmx': tmx('<tileset firstgid="1" source="sets/art.tsx"/>'),
    'a/sets/art.tsx': SHEET,
    'b/keep': '',
  });
  const [from, to] = [join(folder, 'a/map.tmx'), join(folder, 'b/map.tmj')];
  expect(await writeLevelFile(to, await readLevelFile(from), { readFrom: from })).toEqual([to]);
  expect((await readLevelFile(to)).tilesets[0].sheet.path).toBe('../a/sets/art.png');
});

test('if one file cannot be written, none is', async () => {
  const folder = folderWith({ 'map.tmx': 'old', 'map.tmx.tiles.png/in-the-way': '' });
  const level = createLevel({ width: 1, height: 1, values: Uint8Array.of(1) });
  await expect(writeLevelFile(join(folder, 'map.tmx'), level)).rejects.toThrow(
    'map.tmx.tiles.png: This is a folder',
  );
  expect(readdirSync(folder)).toEqual(['map.tmx', 'map.tmx.tiles.png']);
  expect(readFileSync(join(folder, 'map.tmx'), 'utf8')).toBe('old');
});
