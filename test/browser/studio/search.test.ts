import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { unzipSync } from 'fflate';
import { bakeGrid, bakeHexGrid, traceSearch, WaypointGraph, writeWaypointGraphs } from 'polku';
import { readLevel, writeTiled } from 'polku/formats';
import { generateDungeon } from 'polku/generate';
import { build } from 'vite';
import { beforeAll, describe, expect, it } from 'vitest';
import { executable, NARROW, placeOnPage, showTab, useStudio } from './studio.js';

const PATIENCE = { timeout: 60_000 };
/** Far quicker to make than the first world. */
const SMALL_WORLD = '#generate?generator=cave&seed=1&width=16&height=16&v=1';
const YARD = [
  '................',
  '.....#..........',
  '.....#....####..',
  '.....#....#..#..',
  '.....#....####..',
  '.....#..........',
  '..####...#......',
  '.........#......',
  '.........#......',
].join('\n');
const ODD_NAME = `it's <b>"mud"\\`;

const cell = (x, y) => ({ x: x + 0.5, y: y + 0.5 });
const fileOf = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});
const levelOf = (text) => readLevel('yard.txt', { read: () => new TextEncoder().encode(text) });
const tiledOf = (level, name) =>
  writeTiled(level, `${name}.tmj`).map((file) => fileOf(file.name, file.content));
const amount = (value) => value.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const count = (value) => value.toLocaleString('en');

const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByRole('spinbutton', { name });
const choose = (page, name, label) => page.getByRole('combobox', { name }).selectOption({ label });
const resultOf = (page) => page.getByRole('group', { name: 'Result' });
const viewOf = (page) => page.getByRole('application', { name: 'Search' });
const recorded = (page) => page.locator('[aria-label=Playback][aria-busy=false]').waitFor();

async function type(page, name, value) {
  await field(page, name).fill(String(value));
  await field(page, name).press('Enter');
}

async function setEnds(page, start, goal) {
  for (const [name, { x, y }] of Object.entries({ Start: start, Goal: goal })) {
    await type(page, `${name} x`, x);
    await type(page, `${name} y`, y);
  }
}

async function endsOf(page) {
  const read = async (name) => Number(await field(page, name).inputValue());
  return [
    { x: await read('Start x'), y: await read('Start y') },
    { x: await read('Goal x'), y: await read('Goal y') },
  ];
}

function factsIn(group) {
  return group.evaluate((element) =>
    Object.fromEntries(
      [...element.querySelectorAll('dt')].map((term) => [
        term.textContent,
        term.nextElementSibling.textContent,
      ]),
    ),
  );
}

function expectPath(page, { cost, expanded }) {
  const facts = { Cost: amount(cost), 'Nodes examined': count(expanded) };
  return expect.poll(() => factsIn(resultOf(page)), PATIENCE).toMatchObject(facts);
}

function expectText(locator, text) {
  return expect.poll(() => locator.textContent(), PATIENCE).toContain(text);
}

/** The mean red, green and blue of a small square round a place on the page. */
function colorAt(page, place) {
  return viewOf(page).evaluate((canvas, { x, y }) => {
    const { left, top } = canvas.getBoundingClientRect();
    const copy = new OffscreenCanvas(1, 1).getContext('2d');
    copy.drawImage(canvas, x - left - 2, y - top - 2, 4, 4, 0, 0, 1, 1);
    const [red, green, blue] = copy.getImageData(0, 0, 1, 1).data;
    return blue > Math.max(red, green) + 30 ? 'closed' : green > Math.max(red, blue) + 30 ? 'open' : 'plain';
  }, place);
}

/** A user's folder, with the package built from its source. */
async function createFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'polku-search-'));
  const outDir = join(folder, 'node_modules/polku');
  const source = (path) => fileURLToPath(new URL(`../../../src/${path}`, import.meta.url));
  const input = {
    index: source('index.ts'),
    node: source('node/index.ts'),
    navmesh: source('navmesh/index.ts'),
  };
  await build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: { ssr: true, outDir, emptyOutDir: false, rolldownOptions: { input } },
  });
  const exports = { '.': './index.js', './*': './*.js' };
  writeFileSync(join(outDir, 'package.json'), JSON.stringify({ name: 'polku', type: 'module', exports }));
  return folder;
}

describe.skipIf(!executable)('the Search tab', () => {
  const openStudio = useStudio();
  let folder;
  let yard;
  beforeAll(async () => {
    [folder, yard] = await Promise.all([createFolder(), levelOf(YARD)]);
    return () => rmSync(folder, { recursive: true });
  });

  async function add(page, files) {
    await page.getByLabel('Open files').setInputFiles(files);
  }

  /** The first file names the level. */
  async function openWith(files, options = {}) {
    const page = await openStudio(SMALL_WORLD, options);
    page.setDefaultTimeout(PATIENCE.timeout);
    await showTab(page, 'Search');
    await add(page, files);
    await expectText(page.getByRole('region', { name: 'Code' }), `'${files[0].name.split('.')[0]}.tmj'`);
    return page;
  }

  /** Downloads the export that the code names, and gives what the copied code prints. */
  async function runCopiedCode(page) {
    await page.locator('[aria-label=Result][aria-busy=false]').waitFor();
    await button(page, 'Copy code').click();
    const shown = await page.getByRole('region', { name: 'Code' }).textContent();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText()), PATIENCE).toBe(shown);
    await button(page, 'Export').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: /Export > (.*)/.exec(shown)[1] }).click(),
    ]);
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
    const [name, bytes] = [download.suggestedFilename(), readFileSync(await download.path())];
    const files = name.endsWith('.zip') ? unzipSync(bytes) : { [name]: bytes };
    for (const [path, content] of Object.entries(files)) writeFileSync(join(folder, path), content);
    writeFileSync(join(folder, 'search.mjs'), shown);
    const env = { NO_COLOR: '1' };
    return execFileSync(process.execPath, ['search.mjs'], { cwd: folder, env, encoding: 'utf8' }).trim();
  }

  async function expectCodeToAgree(page) {
    const [status, cost, expanded] = (await runCopiedCode(page)).split(' ');
    expect(status).toBe('found');
    await expectPath(page, { cost: Number(cost), expanded: Number(expanded) });
  }

  it("opens on the path from a level's start to its exit, and follows each option", async () => {
    const level = generateDungeon({ seed: 5 });
    const page = await openWith(tiledOf(level, 'vault'));
    const grid = bakeGrid(level);
    const ends = ['start', 'exit'].map((kind) =>
      grid.cellCenter(grid.cellAt(level.objects.find((object) => object.type === kind))),
    );
    expect(await endsOf(page)).toEqual(ends);
    await expectPath(page, grid.findPath(...ends));
    await expect.poll(async () => (await factsIn(resultOf(page))).Time, PATIENCE).toMatch(/^[\d.]+ (µs|ms)$/);

    await choose(page, 'Diagonals', 'Never');
    await type(page, 'Heuristic weight', 1.5);
    await type(page, 'Radius', 0.4);
    await page.getByLabel('Smooth the path').uncheck();
    const options = { heuristicWeight: 1.5, radius: 0.4, smooth: false };
    await expectPath(page, bakeGrid(level, { diagonals: 'never' }).findPath(...ends, options));
    await page.getByRole('button', { name: /^Undo/ }).click();
    await expectPath(page, grid.findPath(...ends, options));

    await choose(page, 'Algorithm', 'Dijkstra');
    expect(await field(page, 'Heuristic weight').isDisabled()).toBe(true);
    await page.getByText('Dijkstra uses no heuristic.').waitFor();
    await showTab(page, 'Edit');
    await showTab(page, 'Search');
    await expectPath(page, grid.findPath(...ends, { ...options, algorithm: 'dijkstra' }));
  });

  it('follows the ends as they are dragged, keyed and typed, and explains what blocks them', async () => {
    const page = await openWith([fileOf('yard.txt', YARD)]);
    const grid = bakeGrid(yard);
    const pointTo = async (place) => {
      const { x, y } = await placeOnPage(viewOf(page), yard, place);
      await page.mouse.move(x, y, { steps: 3 });
    };
    await setEnds(page, cell(1, 3), cell(14, 7));
    await pointTo(cell(14, 7));
    await page.mouse.down();
    await pointTo({ x: 7.3, y: 3.8 });
    await expectPath(page, grid.findPath(cell(1, 3), cell(7, 3)));
    await page.keyboard.press('Escape');
    await page.mouse.up();
    await expectPath(page, grid.findPath(cell(1, 3), cell(14, 7)));

    await pointTo(cell(5, 2));
    await page.keyboard.press('s');
    await expectText(resultOf(page), 'The start is inside a wall.');
    await field(page, 'Start x').press('ArrowDown');
    await expectPath(page, grid.findPath(cell(4, 2), cell(14, 7)));

    await setEnds(page, cell(1, 3), cell(11, 3));
    await expectText(resultOf(page), 'Walls cut the goal off from the start.');
    await page.getByLabel('Allow a partial path').check();
    await expectPath(page, grid.findPath(cell(1, 3), cell(11, 3), { partial: true }));
  });

  it('lets a finger drag the goal on a phone', async () => {
    const page = await openWith([fileOf('yard.txt', YARD)], { viewport: NARROW, hasTouch: true });
    await setEnds(page, cell(1, 3), cell(14, 1));
    const session = await page.context().newCDPSession(page);
    const touch = async (kind, ...places) => {
      const touchPoints = await Promise.all(places.map((place) => placeOnPage(viewOf(page), yard, place)));
      await session.send('Input.dispatchTouchEvent', { type: kind, touchPoints });
    };
    await touch('touchStart', cell(14, 1));
    await touch('touchMove', cell(7, 3));
    await touch('touchEnd');
    await expectPath(page, bakeGrid(yard).findPath(cell(1, 3), cell(7, 3)));
  });

  it('steps through a search, with the costs that the library traces', async () => {
    const page = await openWith([fileOf('yard.txt', YARD)]);
    const ends = [cell(1, 3), cell(14, 7)];
    await setEnds(page, ...ends);
    await choose(page, 'Algorithm', 'A*');
    const search = traceSearch(bakeGrid(yard), ...ends, { algorithm: 'astar' });
    const { expanded } = bakeGrid(yard).findPath(...ends, { algorithm: 'astar' });
    const playback = page.getByRole('group', { name: 'Playback' });
    await expectText(playback, `${expanded} of ${expanded}`);
    await recorded(page);

    await page.getByRole('slider', { name: 'Step' }).fill('11');
    await page.keyboard.press('.');
    await page.keyboard.press('.');
    await button(page, 'Step back').click();
    await expectText(playback, `12 of ${expanded}`);
    search.step(11);
    search.changes();
    search.step(1);
    const card = page.getByRole('group', { name: 'Node' });
    const expectNode = ({ g, h, f }) =>
      expect.poll(() => factsIn(card), PATIENCE).toEqual({ g: amount(g), h: amount(h), f: amount(f) });
    await expectNode(search.changes().nodes.find(({ state }) => state === 'closed'));

    const onPage = (place) => placeOnPage(viewOf(page), yard, place);
    await page.getByLabel('Arrows to parents').uncheck();
    for (const node of search.nodes().slice(1)) {
      const clearOfText = await onPage({ x: node.x + 0.17, y: node.y - 0.36 });
      await expect.poll(() => colorAt(page, clearOfText), PATIENCE).toBe(node.state);
    }
    expect(await colorAt(page, await onPage(cell(12, 0)))).toBe('plain');
    const open = search.nodes().findLast(({ state }) => state === 'open');
    const { x, y } = await onPage(open);
    await page.mouse.move(x, y);
    await expectNode(open);
    await expectText(card, 'Open');

    await choose(page, 'Speed', '250 / s');
    await button(page, 'Play the search').click();
    await expectText(playback, `${expanded} of ${expanded}`);
  });

  it('compares the algorithms, and copies code that gives the same table', async () => {
    const page = await openWith([fileOf('yard.txt', YARD)]);
    const ends = [cell(3, 5), cell(14, 4)];
    await setEnds(page, ...ends);
    await page.getByRole('radio', { name: 'Compare' }).check();
    await button(page, 'Add weighted A*').click();
    const rivals = {
      'Jump point': {},
      'A*': { algorithm: 'astar' },
      Dijkstra: { algorithm: 'dijkstra' },
      'Breadth-first': { algorithm: 'bfs' },
      Greedy: { algorithm: 'greedy' },
      'A* × 2': { heuristicWeight: 2 },
    };
    const paths = Object.entries(rivals).map(([name, options]) => ({
      name,
      ...bakeGrid(yard).findPath(...ends, options),
    }));
    const rows = () =>
      page
        .locator('tbody tr')
        .evaluateAll((all) => all.map((row) => [...row.cells].map((each) => each.textContent)));
    const best = Math.min(...paths.map(({ cost }) => cost));
    const excess = (cost) => (cost - best < 1e-9 ? 'best' : `+${(100 * (cost / best - 1)).toFixed(1)}%`);
    await expect
      .poll(rows, PATIENCE)
      .toEqual(
        paths.map(({ name, cost, expanded }) => [
          name,
          amount(cost) + excess(cost),
          count(expanded),
          expect.stringMatching(/\d .s$/),
        ]),
      );
    expect(await page.getByRole('application').count()).toBe(6);
    expect((await runCopiedCode(page)).split('\n')).toEqual(
      paths.map(({ name, cost, expanded }) => `${name} found ${cost} ${expanded}`),
    );
  });

  it('copies code that gives the cost on screen, on a grid, a navmesh and a graph', async () => {
    const level = await levelOf(YARD);
    const shape = { kind: 'box', x: 6, y: 0, width: 2, height: 8 };
    const place = { x: 6, y: 0, width: 2, height: 8, rotation: 0 };
    level.objects.push({ id: 1, name: 'bog', type: '', layer: 'Objects', properties: {}, shape, ...place });
    const town = new WaypointGraph();
    for (const [id, at] of Object.entries({ a: cell(0, 0), b: cell(8, 0), c: cell(8, 8) }))
      town.addWaypoint(id, at);
    town.connect('a', 'b');
    town.connect('b', 'c');
    town.connect('a', 'c', { area: ODD_NAME });
    const page = await openWith([
      ...tiledOf(level, 'bog'),
      fileOf('bog.rules.json', JSON.stringify({ areas: { [ODD_NAME]: ['bog'] } })),
      fileOf('bog.waypoints.json', writeWaypointGraphs({ [ODD_NAME]: town })),
    ]);
    await setEnds(page, cell(1, 3), cell(14, 7));
    await choose(page, 'Diagonals', 'Past one corner');
    await type(page, ODD_NAME, 2.5);
    const rules = { diagonals: 'corner-cutting', areas: { mud: ['bog'] } };
    await expectPath(
      page,
      bakeGrid(level, rules).findPath(cell(1, 3), cell(14, 7), { areaCosts: { mud: 2.5 } }),
    );
    await expectCodeToAgree(page);

    await page.getByRole('radio', { name: 'Navmesh' }).check();
    await expectText(page.getByRole('region', { name: 'Code' }), 'bakeNavMesh');
    await page.getByLabel('Forbid').check();
    await type(page, 'Radius', 0.25);
    expect(await page.getByLabel('Smooth the path').isDisabled()).toBe(true);
    await expectCodeToAgree(page);

    await page.getByRole('radio', { name: 'Waypoints' }).check();
    await page.getByText('A graph has no walls to keep clear of.').waitFor();
    await expect.poll(async () => (await factsIn(resultOf(page))).Cost, PATIENCE).toBe('16.00');
    await expectCodeToAgree(page);
  });

  it('searches a hex grid', async () => {
    const layout = { kind: 'hexagonal', axis: 'y', index: 'odd', side: 16 };
    const level = { ...yard, cellWidth: 28, cellHeight: 32, layout };
    const page = await openWith(tiledOf(level, 'hive'));
    await page.getByText('Hexagons have no diagonals.').waitFor();
    const path = bakeHexGrid(level).findPath(...(await endsOf(page)));
    expect(path.cost).toBeGreaterThan(14 * 28);
    await expectPath(page, path);
    await expectCodeToAgree(page);
  });

  it('scrubs through a search of a million nodes', async () => {
    const map = { width: 1024, height: 1024 };
    const page = await openWith([fileOf('plain.txt', `${'.'.repeat(1023)}#\n`.repeat(1024))]);
    await setEnds(page, cell(0, 0), cell(1022, 1023));
    await choose(page, 'Algorithm', 'Dijkstra');
    await expectText(page.getByRole('group', { name: 'Playback' }), '1,047,552 of 1,047,552');
    const [near, far] = await Promise.all(
      [cell(300, 100), cell(900, 500)].map((place) => placeOnPage(viewOf(page), map, place)),
    );
    const colors = () => Promise.all([near, far].map((place) => colorAt(page, place)));
    await expect.poll(colors, PATIENCE).toEqual(['closed', 'closed']);
    await page.getByRole('slider', { name: 'Step' }).fill('200000');
    await expect.poll(colors, PATIENCE).toEqual(['closed', 'plain']);
    await page.keyboard.press('>');
    await expect.poll(colors, PATIENCE).toEqual(['closed', 'closed']);
  });
});
