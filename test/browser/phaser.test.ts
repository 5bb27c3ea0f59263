import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { findChromium, launchChromium } from './chromium.js';
import { servePages } from './phaser/serve.js';

const executable = findChromium();

describe.skipIf(!executable)('polku/phaser in real Phaser', () => {
  let browser;
  let server;

  beforeAll(async () => {
    server = await servePages();
    return server.close;
  });
  beforeAll(async () => {
    browser = await launchChromium(executable);
    return () => browser.close();
  });

  async function open(path) {
    const page = await browser.newPage({ viewport: { width: 960, height: 640 } });
    const errors = [];
    page.setDefaultTimeout(100_000);
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(server.url + path);
    return page;
  }

  const inPage = async (script, argument?) =>
    (await open('test/browser/phaser/index.html')).evaluate(script, argument);

  test.each(['on', 'off'])(
    'the example walks round a wall to a click, and round one built on the way, with physics %s',
    async (physics) => {
      const page = await open(`examples/phaser/index.html?physics=${physics}`);
      // The test takes over the clock, so that a wall can be built at a known point of the walk.
      await page.addScriptTag({
        type: 'module',
        content: "import { game } from '/examples/phaser/main.ts'; globalThis.example = game;",
      });
      await page.waitForFunction(() => globalThis.example?.scene.scenes[0]?.children?.getByName('hero'));
      await page.evaluate(() => globalThis.example.loop.stop());
      const walk = (frames) =>
        page.evaluate((frames) => {
          const game = globalThis.example;
          const [scene] = game.scene.scenes;
          const [hero, layer] = [
            scene.children.getByName('hero'),
            scene.children.list.find((child) => child.isTilemap),
          ];
          const tiles = [];
          for (let frame = 0; frame < frames; frame++) {
            game[frame === frames - 1 ? 'step' : 'headlessStep'](0, 1000 / 60);
            tiles.push(layer.getTileAtWorldXY(hero.x, hero.y));
          }
          const isShown = scene.children.list.some(
            (child) => child.visible && child.texture?.key.startsWith('polku'),
          );
          return {
            x: hero.x,
            y: hero.y,
            hasBody: Boolean(hero.body),
            isShown,
            wasInWall: tiles.some((tile) => tile.collides),
            gap: tiles.find((tile) => tile.x === 8)?.y,
          };
        }, frames);
      const canvas = page.locator('canvas');
      const click = async (x, y, options?) => {
        const box = await canvas.boundingBox();
        await page.mouse.click(
          box.x + ((x + 0.5) / 24) * box.width,
          box.y + ((y + 0.5) / 14) * box.height,
          options,
        );
      };
      const isAt = ({ x, y }, column, row) => Math.hypot(x - 40 * column - 20, y - 40 * row - 20) < 2;

      await click(11, 3);
      const there = await walk(240);
      expect(there).toMatchObject({ hasBody: physics === 'on', wasInWall: false, gap: 7, isShown: true });
      expect(isAt(there, 11, 3)).toBe(true);

      await click(3, 3);
      expect(isAt(await walk(15), 11, 3)).toBe(false);
      await click(8, 7, { button: 'right' });
      await page.keyboard.down('Shift');
      await click(8, 8);
      await page.keyboard.up('Shift');
      await page.keyboard.press('d');
      const back = await walk(300);
      expect(back).toMatchObject({ wasInWall: false, gap: 9, isShown: false });
      expect(isAt(back, 3, 3)).toBe(true);
    },
  );

  test.each([
    ['gridFromTilemap', false],
    ['navMeshFromTilemap', false],
    ['gridFromTilemap', true],
  ])('%s agrees with tile.collides after every kind of edit (GPU layer: %s)', async (maker, isOnGpu) => {
    const results = await inPage(
      async ([maker, isOnGpu]) => {
        const { start, createLayer, Random } = globalThis.kit;
        const { scene, run } = await start({ renderer: isOnGpu ? 'WEBGL' : 'CANVAS' });
        const random = new Random('edits');
        const rows = Array.from({ length: 20 }, () =>
          Array.from({ length: 20 }, () => random.pick([...'..#23'])).join(''),
        );
        const layer = createLayer(scene, rows, isOnGpu).setPosition(40, -24).setScale(1.5);
        const space = globalThis.kit[maker](layer.tilemap, {
          surfaceOf: ({ index }) => ({ area: `tile ${index}` }),
        });
        const find = (index) =>
          layer.findTile((tile) => tile?.index === index && tile.collides === (index === 1));
        const at = (index) => [find(index).x, find(index).y];
        const middleOf = (x, y) => ({ x: layer.tileToWorldX(x) + 24, y: layer.tileToWorldY(y) + 24 });
        const edits = {
          putTileAt: () => layer.putTileAt(1, ...at(0)),
          putTileAtWorldXY: () => layer.putTileAtWorldXY(0, ...Object.values(middleOf(...at(1)))),
          putTilesAt: () =>
            layer.putTilesAt(
              [
                [1, 1, 1],
                [0, 0, 0],
              ],
              14,
              15,
            ),
          fill: () => layer.fill(1, 2, 2, 3, 3),
          copy: () => layer.copy(0, 0, 6, 6, 12, 12),
          swapByIndex: () => layer.swapByIndex(0, 2),
          replaceByIndex: () => layer.replaceByIndex(2, 0, 0, 0, 10, 10),
          randomize: () => layer.randomize(0, 10, 8, 8, [0, 1, 2]),
          weightedRandomize: () =>
            layer.weightedRandomize(
              [
                { index: 0, weight: 1 },
                { index: 3, weight: 1 },
              ],
              10,
              0,
              8,
              8,
            ),
          shuffle: () => layer.shuffle(0, 0, 20, 10),
          index: () => (find(0).index = 2),
          tileSetCollision: () => find(0).setCollision(true),
          tileResetCollision: () => find(1).resetCollision(),
          collideUp: () => (find(0).collideUp = true),
          setCollisionByProperty: () => layer.setCollisionByProperty({ solid: true }),
          setCollisionFromCollisionGroup: () => layer.setCollisionFromCollisionGroup(),
          setCollisionBetween: () => layer.setCollisionBetween(0, 3, false),
          setCollisionByExclusion: () => layer.setCollisionByExclusion([-1, 0, 1]),
          setCollision: () => layer.setCollision(1),
          removeTileAt: () => layer.removeTileAt(...at(1)),
          removeTileAtWorldXY: () => layer.removeTileAtWorldXY(...Object.values(middleOf(...at(1))), false),
        };
        const isOpen = (point, areaCosts?) => space.nearest(point, { snap: 0, areaCosts }) !== undefined;
        return Object.entries(edits).map(([name, edit]) => {
          const { revision } = space;
          edit();
          run();
          const wrong = layer.layer.data.flatMap((row, y) =>
            row.filter((tile, x) => {
              const hasArea =
                !(tile?.index >= 0) || !isOpen(middleOf(x, y), { [`tile ${tile.index}`]: Infinity });
              return isOpen(middleOf(x, y)) === Boolean(tile?.collides) || !hasArea;
            }),
          );
          return { name, wrong: wrong.length, hasChanged: space.revision > revision };
        });
      },
      [maker, isOnGpu],
    );
    expect(results).toHaveLength(21);
    // Phaser finds no collision shapes on a GPU layer.
    const isIdle = (name) => isOnGpu && name === 'setCollisionFromCollisionGroup';
    expect(results).toEqual(results.map(({ name }) => ({ name, wrong: 0, hasChanged: !isIdle(name) })));
  });

  test.each([true, false])(
    'a guard chases a sprite round a wall, rests in a pause, and starts anew with the scene (physics: %s)',
    async (hasPhysics) => {
      const rounds = await inPage(async (hasPhysics) => {
        const {
          start,
          createLayer,
          gridFromTilemap,
          addFollower,
          addGuard,
          addTarget,
          addOverlay,
          drawGuards,
          World,
        } = globalThis.kit;
        let cast;
        const { scene, run } = await start({ hasPhysics }, (scene) => {
          const layer = createLayer(scene, [
            '..........',
            '....#.....',
            '....#.....',
            '....#.....',
            '....#.....',
          ]);
          const [player, zombie] = [
            [112, 48],
            [16, 112],
          ].map(([x, y]) => {
            if (!hasPhysics) return scene.add.circle(x, y, 12);
            const sprite = scene.physics.add.sprite(x, y, '__DEFAULT').setCircle(12, 4, 4);
            scene.physics.add.collider(sprite, layer);
            return sprite;
          });
          const world = new World({ space: gridFromTilemap(layer) });
          const hero = addFollower(player, world.space, { speed: 60 });
          addTarget(player, world);
          cast = { world, hero, player, zombie, guard: addGuard(zombie, world, { speed: 70, rotate: true }) };
          addOverlay(scene, { space: world.space, draw: () => drawGuards(world.guards.values()) });
        });
        return [0, 1, 2].map(() => {
          const { world, hero, player, zombie, guard } = cast;
          const { events } = scene;
          hero.moveTo({ x: 240, y: 112 });
          run(60);
          scene.scene.pause();
          run(1);
          const { x } = zombie;
          run(30);
          const hasRested = zombie.x === x;
          scene.scene.resume();
          run(360);
          const round = {
            hasRested,
            activity: guard.activity,
            isBeside: zombie.x > 160 && Math.hypot(zombie.x - player.x, zombie.y - player.y) < 45,
            seconds: Math.round(world.time),
            listeners: events.eventNames().flatMap((name) => events.listeners(name)).length,
            textures: scene.textures.getTextureKeys().length,
          };
          scene.scene.restart();
          run(2);
          return { ...round, leftOver: world.guards.size + world.targets.size, isNew: cast.world !== world };
        });
      }, hasPhysics);
      expect(rounds[0]).toMatchObject({
        hasRested: true,
        activity: 'melee',
        isBeside: true,
        seconds: 7,
        leftOver: 0,
        isNew: true,
      });
      expect(rounds[2]).toEqual(rounds[1]);
      expect(rounds[1]).toEqual({ ...rounds[0], listeners: rounds[1].listeners });
    },
  );

  test.each(['CANVAS', 'WEBGL'])(
    'the overlay lies on the world under any camera, in %s',
    async (renderer) => {
      const seen = await inPage(async (renderer) => {
        const { start, createLayer, gridFromTilemap, addOverlay, Phaser } = globalThis.kit;
        const { scene, run } = await start({ renderer });
        const random = new globalThis.kit.Random('overlay');
        const rows = Array.from({ length: 60 }, () =>
          Array.from({ length: 60 }, () => random.pick([...'..#'])).join(''),
        );
        const layer = createLayer(scene, rows).setVisible(false);
        const camera = scene.cameras.main;
        let dot = { x: -1e4, y: 0 };
        const draw = () => [{ name: 'dot', kind: 'circles', color: 'red', size: 6, items: [dot] }];
        const overlay = addOverlay(scene, { space: gridFromTilemap(layer), spaceAlpha: 1, draw });
        const { context } = overlay.images[0].texture;
        const { clearRect } = context;
        let paints = 0;
        context.clearRect = (...box) => (paints++, clearRect.apply(context, box));

        const copy = Object.assign(globalThis.document.createElement('canvas'), {
          width: 400,
          height: 300,
        }).getContext('2d', { willReadFrequently: true });
        const look = () => {
          const before = paints;
          run();
          copy.drawImage(scene.game.canvas, 0, 0);
          const { data } = copy.getImageData(0, 0, 400, 300);
          const counts = { dark: 0, red: 0, wrong: 0, paints: paints - before };
          for (let y = camera.y + 1; y < camera.y + camera.height; y += 2) {
            for (let x = camera.x + 1; x < camera.x + camera.width; x += 2) {
              const [red, green] = data.subarray(4 * (400 * y + x));
              const point = camera.getWorldPoint(x + 0.5, y + 0.5);
              const fromDot = Phaser.Math.Distance.BetweenPoints(point, dot) * camera.zoomX;
              const fromEdge = Math.min(
                ...[point.x, point.y].map((at) => Math.abs(at - 32 * Math.round(at / 32))),
              );
              if (fromDot < 4) counts.red += Number(red > 200 && green < 60);
              if (fromDot < 9 || fromEdge * camera.zoomX < 2) continue;
              const isWall = overlay.visible && Boolean(layer.getTileAtWorldXY(point.x, point.y)?.collides);
              counts.dark += Number(red < 128);
              counts.wrong += Number(red < 128 !== isWall);
            }
          }
          return {
            wrong: counts.wrong,
            hasWalls: counts.dark > 500,
            hasDot: counts.red >= 9,
            paints: counts.paints,
          };
        };
        const steps = {
          first: () => (dot = { x: 100, y: 100 }),
          still: () => {},
          nudged: () => camera.setScroll(20, 11),
          edited: () => layer.fill(1, 5, 5, 3, 3),
          scrolled: () => (camera.centerOn(900, 700), (dot = { x: 930, y: 690 })),
          zoomedIn: () => camera.setZoom(2.5),
          zoomedOut: () => camera.setZoom(0.4),
          turned: () => camera.setZoom(1).setRotation(0.7),
          inset: () => camera.setRotation(0).setZoom(1.5).setViewport(60, 40, 300, 220),
          hidden: () => (overlay.visible = false),
        };
        const seen = Object.fromEntries(
          Object.entries(steps).map(([name, step]) => (step(), [name, look()])),
        );
        overlay.destroy();
        overlay.destroy();
        return {
          ...seen,
          isRenderer: scene.game.renderer.type === Phaser[renderer],
          children: scene.children.length,
        };
      }, renderer);
      const shown = (paints) => ({ wrong: 0, hasWalls: true, hasDot: true, paints });
      expect(seen).toEqual({
        ...{ first: shown(1), still: shown(0), nudged: shown(0), edited: shown(1), scrolled: shown(1) },
        ...{ zoomedIn: shown(1), zoomedOut: shown(1), turned: shown(1), inset: shown(1) },
        hidden: { wrong: 0, hasWalls: false, hasDot: false, paints: 0 },
        isRenderer: true,
        children: 1,
      });
    },
  );
});
