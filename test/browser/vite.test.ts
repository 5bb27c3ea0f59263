import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { findChromium, launchChromium } from './chromium.js';
import { createProject, serveBuild, serveDevelopment } from './project.js';

const executable = findChromium();
if (!executable) {
  console.warn(
    'Skipping the browser tests: there is no Chromium on the PATH, and POLKU_CHROMIUM is not set.',
  );
}

const WORKER_SCRIPT = /\/worker[^/]*\.js/;

describe.skipIf(!executable)('the packed package in Chromium', () => {
  let browser;
  let project;

  beforeAll(() => {
    project = createProject();
    return project.remove;
  });
  beforeAll(async () => {
    browser = await launchChromium(executable);
    return () => browser.close();
  });

  describe.each([
    ["Vite's dev server", serveDevelopment, /\/node_modules\/\.vite\/deps\/polku_workers\.js/],
    ["Vite's build", serveBuild, /\/assets\/index-/],
  ])('under %s', (_, serve, bundle) => {
    let server;

    beforeAll(async () => {
      server = await serve(project.root);
      return () => server.close();
    });

    /** `onScript` stands between the page and the server for each request for the worker's script. */
    async function openPage(onScript?) {
      const page = await browser.newPage();
      const errors = [];
      const requests = [];
      page.on('pageerror', (error) => errors.push(error));
      page.on('request', (request) => requests.push(request.url()));
      onTestFinished(async () => {
        // A worker that was started last may still be fetching its script.
        await page.context().unrouteAll({ behavior: 'ignoreErrors' });
        await page.close();
        expect(errors).toEqual([]);
      });
      if (onScript) await page.context().route(WORKER_SCRIPT, onScript);
      await page.goto(server.resolvedUrls.local[0]);
      await page.waitForFunction(() => globalThis.polku);
      expect(requests).toContainEqual(expect.stringMatching(bundle));
      return page;
    }

    test('workers serve a navmesh', async () => {
      const page = await openPage();
      const [own, theirs] = await page.evaluate(async () => {
        const { Grid, navMeshFromGrid, WorkerPool } = globalThis.polku;
        const mesh = navMeshFromGrid(Grid.fromText('.#.\n...'));
        const trip = [{ x: 0.5, y: 0.5 }, { x: 2.5, y: 0.5 }, { radius: 0.3 }];
        return [mesh.findPath(...trip), await new WorkerPool(mesh).findPath(...trip)];
      });
      expect(own.status).toBe('found');
      expect(theirs).toEqual(own);
    });

    test('workers follow edits, and answer as the main thread does', async () => {
      const page = await openPage();
      const { own, theirs, isIsolated } = await page.evaluate(async () => {
        const { Grid, WorkerPool } = globalThis.polku;
        const grid = Grid.fromText('S#G\n...', { diagonals: 'never' });
        const pool = new WorkerPool(grid, { size: 2 });
        const ask = (finder) => [
          finder.findCellPath({ x: 0, y: 0 }, { x: 2, y: 0 }, { areaCosts: { mud: 2 } }),
          finder.findPath({ x: 0.5, y: 0.5 }, { x: 2.5, y: 0.5 }, { radius: 0.3 }),
        ];
        const [own, theirs] = [[], []];
        for (const edit of [
          () => {},
          () => grid.setCell({ x: 1, y: 0 }, {}),
          () => grid.setCell({ x: 1, y: 0 }, { area: 'mud' }),
          () => grid.addObstacle({ kind: 'box', x: 1, y: 0, width: 1, height: 2 }),
          () => grid.addCellLink({ x: 0, y: 0 }, { x: 2, y: 0 }, { cost: 7 }),
        ]) {
          edit();
          own.push(ask(grid));
          theirs.push(await Promise.all(ask(pool)));
        }
        return { own, theirs, isIsolated: globalThis.crossOriginIsolated };
      });
      expect(theirs).toEqual(own);
      expect(theirs.map(([{ cost }]) => cost)).toEqual([4, 2, 3, Infinity, 7]);
      expect(page.workers()).toHaveLength(2);
      expect(isIsolated).toBe(false);
    });

    test('misuse, aborting and closing reject', async () => {
      const page = await openPage();
      const outcomes = await page.evaluate(() => {
        const { Grid, PolkuError, WorkerPool } = globalThis.polku;
        const pool = new WorkerPool(Grid.fromText('..'));
        const controller = new AbortController();
        const requests = [{ radius: -1 }, { signal: controller.signal }, {}].map((options) =>
          pool
            .findPath({ x: 0, y: 0 }, { x: 1, y: 0 }, options)
            .catch((error) => (error instanceof PolkuError ? error.code : error.name)),
        );
        controller.abort();
        pool.close();
        return Promise.all(requests);
      });
      expect(outcomes).toEqual(['invalid-argument', 'AbortError', 'closed']);
    });

    /** The cost, or else the error's message, of a walk of each length from 0 to 39. */
    function walkCorridor() {
      const { Grid, WorkerPool } = globalThis.polku;
      const pool = new WorkerPool(new Grid({ width: 40, height: 1 }), { size: 2 });
      const walk = (x) => pool.findCellPath({ x: 0, y: 0 }, { x, y: 0 });
      const outcomeOf = (x) => walk(x).then(({ cost }) => cost, String);
      return Promise.all(Array.from({ length: 40 }, (_, x) => outcomeOf(x)));
    }

    test('a request that crashes every worker is rejected, and no other is', async () => {
      const fault = `
        const post = postMessage.bind(globalThis);
        globalThis.postMessage = (reply) => {
          if (reply.result?.cost === 13) throw new Error('Unlucky');
          post(reply);
        };`;
      const page = await openPage(async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: fault + (await response.text()) });
      });
      const expected = Array.from({ length: 40 }, (_, x) => x);
      expected[13] = expect.stringMatching(/3 workers in turn died.*Unlucky/);
      expect(await page.evaluate(walkCorridor)).toEqual(expected);
    });

    test('requests are rejected if the script is missing', async () => {
      const page = await openPage((route) => route.fulfill({ status: 404 }));
      const rejection = expect.stringMatching(/No worker could start\. Its script did not load/);
      expect(await page.evaluate(walkCorridor)).toEqual(Array(40).fill(rejection));
    });
  });
});
