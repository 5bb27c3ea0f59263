import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readOffer } from '../../src/cli/studio/offer.js';
import { serveStudio } from '../../src/cli/studio/server.js';
import { readSite } from '../../src/cli/studio/site.js';
import { loadStudioProject, loadTerrain } from '../../src/formats/index.js';
import { fixturePath } from '../fixtures/index.js';
import { CASTLE_FOLDER, imageLayer, readKeep, STONE, tinyMap, WORLD } from '../studio/files/samples.js';
import { scratch } from './harness.js';

const PAGE = '<!doctype html><head><title>Studio</title></head>';
const SECRET = 'hunter2';
const KEEP = join(CASTLE_FOLDER, 'maps/keep.tmx');

async function serve(file?, options = {}) {
  const inFolder = scratch({ 'beside.txt': SECRET });
  mkdirSync(inFolder('site/assets'), { recursive: true });
  writeFileSync(inFolder('site/index.html'), PAGE);
  writeFileSync(inFolder('site/assets/main.js'), 'start()');
  const offer = file && (() => readOffer(file));
  const server = await serveStudio({ site: readSite(inFolder('site')), port: 0, offer, ...options });
  onTestFinished(() => server.close());
  // Unlike fetch, this sends the path and the Host as they are given.
  const ask = async (path, more = {}) => {
    const [response] = await once(
      request({ host: '127.0.0.1', port: server.port, path, ...more }).end(),
      'response',
    );
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  };
  return { ...server, ask };
}

const announcedIn = (page) =>
  JSON.parse(decodeURIComponent(/name="polku-file" content="([^"]*)"/.exec(page)[1]));

describe('the server', () => {
  test('gives the studio under a strict policy, and announces no file that it lacks', async () => {
    const { ask, url } = await serve();
    const { status, headers, body } = await ask('/?from=link', { headers: { origin: 'http://other.test' } });
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect([status, String(body)]).toEqual([200, PAGE]);
    expect(headers).toMatchObject({
      'content-type': 'text/html; charset=utf-8',
      'x-content-type-options': 'nosniff',
    });
    expect(headers['content-security-policy']).toMatch(
      /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
    );
    expect(headers['content-security-policy']).not.toContain('unsafe');
    expect(Object.keys(headers).join()).not.toContain('access-control');
    expect((await ask('/assets/main.js')).headers['content-type']).toMatch(/^text\/javascript/);
    expect(await ask('/assets/main.js', { method: 'HEAD' })).toMatchObject({
      headers: { 'content-length': '7' },
      body: { length: 0 },
    });
    expect((await ask('/level.polku')).status).toBe(404);
  });

  test('gives nothing that is not on its list', async () => {
    const { ask } = await serve(KEEP);
    const paths = [
      '/../beside.txt',
      '/%2e%2e/beside.txt',
      '/assets/..%2f..%2fbeside.txt',
      '/..\\beside.txt',
      '/assets',
      '/assets/',
      '/%',
      '/keep.tmx',
      KEEP,
    ];
    for (const path of paths) expect((await ask(path)).status, path).toBe(404);
  });

  test('answers only GET and HEAD, and only to its own name', async () => {
    const { ask, port } = await serve(KEEP);
    for (const method of ['POST', 'PUT', 'DELETE', 'OPTIONS'])
      expect((await ask('/', { method })).status).toBe(405);
    for (const host of [
      `other.test:${port}`,
      `127.0.0.1.other.test:${port}`,
      `other.localhost:${port}`,
      '127.0.0.1',
      `localhost:${port + 1}`,
    ])
      expect((await ask('/', { headers: { host } })).status, host).toBe(403);
    expect((await ask('/', { headers: { host: `localhost:${port}` } })).status).toBe(200);
  });

  test('moves on from a busy port only if it may', async () => {
    const { port } = await serve();
    await expect(serve(undefined, { port })).rejects.toThrow(`Port ${port} is in use`);
    expect((await serve(undefined, { port, canMove: true })).port).toBeGreaterThan(port);
  });

  test('announces a level, and gives it with its art as a download', async () => {
    const { ask } = await serve(KEEP);
    const { name, url } = announcedIn((await ask('/')).body);
    const { headers, body } = await ask(url.slice(1));
    expect(name).toBe('keep.tmx');
    expect(headers).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': 'attachment',
    });
    expect(headers['content-security-policy']).toContain('sandbox');
    const { level, art } = loadStudioProject(body);
    expect(level).toEqual(await readKeep());
    expect(Buffer.from(art.get('../art/stone.png'))).toEqual(STONE);
  });

  test('keeps the name of a file as text', async () => {
    const name = '"><img src=x onerror=$&>.txt';
    const page = String((await (await serve(scratch({ [name]: '.' })(name))).ask('/')).body);
    expect(page).not.toContain('<img');
    expect(announcedIn(page).name).toBe(name);
  });
});

describe('what is offered', () => {
  const isLeaked = ({ content, warnings }) =>
    Buffer.from(content).includes(SECRET) || warnings.join().includes(SECRET);

  test('has art only if it is an image, in whatever letter case', async () => {
    const names = ['secret.txt', 'secret.png', 'BMW.bmp', 'link.png', 'gone.png', '.', 'SKY.png'];
    const inFolder = scratch({
      'map.tmx': tinyMap(names.map((name, index) => imageLayer(name, index + 1)).join('')),
      'secret.txt': SECRET,
      'secret.png': SECRET,
      'BMW.bmp': `BMW key of the car is ${SECRET}`,
      'sky.png': STONE,
    });
    symlinkSync(inFolder('secret.txt'), inFolder('link.png'));
    const offer = await readOffer(inFolder('map.tmx'));
    expect([...loadStudioProject(offer.content).art.keys()]).toEqual(['SKY.png']);
    expect(isLeaked(offer)).toBe(false);
  });

  test('has nothing of a private file that is named as a tileset or template', async () => {
    const inFolder = scratch({
      'private.json': JSON.stringify({ password: SECRET, object: { token: SECRET } }),
      'tileset.tmx': tinyMap('<tileset firstgid="1" source="private.json"/>'),
      'template.tmx': tinyMap('<objectgroup id="1"><object id="1" template="private.json"/></objectgroup>'),
    });
    await expect(readOffer(inFolder('tileset.tmx'))).rejects.toThrow(/tileset .*private.json/);
    expect(isLeaked(await readOffer(inFolder('template.tmx')))).toBe(false);
  });

  test('has a key for each file and level, and a fingerprint that follows its content', async () => {
    const inFolder = scratch({
      'a.txt': '.#',
      'b.txt': '.#',
      'world.ldtk': WORLD['world.ldtk'].replace('world/', ''),
      'Cellar.ldtkl': WORLD['world/Cellar.ldtkl'],
    });
    const before = await readOffer(inFolder('a.txt'));
    expect(await readOffer(`${inFolder()}/./a.txt`)).toEqual(before);
    expect((await readOffer(inFolder('b.txt'))).key).not.toBe(before.key);
    writeFileSync(inFolder('a.txt'), '##');
    const after = await readOffer(inFolder('a.txt'));
    expect([after.key === before.key, after.fingerprint === before.fingerprint]).toEqual([true, false]);
    const [hall, cellar, second] = await Promise.all(
      [undefined, 'Cellar', '1'].map((level) => readOffer(inFolder('world.ldtk'), level)),
    );
    expect([cellar.key === hall.key, cellar.key === second.key]).toEqual([false, true]);
  });

  test('may be a studio or terrain project', async () => {
    const [studio, terrain] = ['studio/project-v1.polku', 'terrain-v1.polku'].map(fixturePath);
    expect((await readOffer(studio)).content).toEqual(readFileSync(studio));
    expect(loadStudioProject((await readOffer(terrain)).content).terrain).toEqual(
      loadTerrain(readFileSync(terrain)),
    );
  });
});
