import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startExample } from '../examples/runner.js';
import { findChromium, launchChromium } from './chromium.js';

const executable = findChromium();

describe.skipIf(!executable)('the stealth example in Chromium', () => {
  let browser;

  beforeAll(async () => {
    browser = await launchChromium(executable);
    return () => browser.close();
  });

  /** The page's `main` is the module that it runs, through which a test looks at the game and sets scenes. */
  async function openGame() {
    const [address] = await startExample('stealth').waitFor(/http:\/\/127\.0\.0\.1:\d+\//);
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(address);
    await page.getByText('Gems to steal: 3').waitFor();
    await page.evaluate("import('/main.ts').then((main) => { globalThis.main = main; })");
    return page;
  }

  async function holdUntil(page, keys, condition) {
    for (const key of keys) await page.keyboard.down(key);
    await page.waitForFunction(condition);
    for (const key of keys) await page.keyboard.up(key);
  }

  test('keys move the thief, who is drawn, and running and pebbles make noise', async () => {
    const page = await openGame();
    const { x } = await page.evaluate('main.game.thief.position');
    await holdUntil(page, ['d'], `main.game.thief.position.x > ${x + 1}`);
    expect(await page.evaluate('main.game.noises')).toEqual([]);
    const color = await page.evaluate(() => {
      const canvas = document.querySelector('canvas');
      const { thief, grid } = globalThis.main.game;
      const scale = canvas.width / grid.width;
      const { x, y } = thief.position;
      return [...canvas.getContext('2d').getImageData(x * scale, y * scale, 1, 1).data];
    });
    expect(color).toEqual([0x5e, 0xe6, 0xff, 255]);

    const { width } = await page.locator('canvas').boundingBox();
    const scale = width / (await page.evaluate('main.game.grid.width'));
    await page.locator('canvas').click({ position: { x: (x - 3) * scale, y: scale } });
    const landing = await (await page.waitForFunction('main.game.noises[0]?.at')).jsonValue();
    expect(landing).toEqual({ x: expect.closeTo(x - 3, 0), y: expect.closeTo(1, 0) });
    await holdUntil(page, ['Shift', 'ArrowLeft'], 'main.game.noises.length > 1');
  });

  test('a guard catches the thief, and after a restart the gems and the exit win', async () => {
    const page = await openGame();
    await page.evaluate(() => {
      const { thief, world } = globalThis.main.game;
      thief.setPosition([...world.guards.values()][0].position);
    });
    await page.getByText('Caught!').waitFor();
    await page.keyboard.press('r');
    for (const left of [3, 2, 1]) {
      await page.getByText(`Gems to steal: ${left}`).waitFor();
      await page.evaluate(() => {
        const { thief, gems } = globalThis.main.game;
        thief.isHidden = true;
        thief.setPosition(gems[0]);
      });
    }
    await page.getByText('Now get to the green door').waitFor();
    await page.evaluate('main.game.thief.setPosition({ x: main.game.exit.x, y: main.game.exit.y - 2 })');
    await holdUntil(page, ['s'], 'main.game.outcome');
    await page.getByText('You got away!').waitFor();

    await page.keyboard.press('n');
    await page.getByText('Gems to steal: 3').waitFor();
    expect(page.url()).toContain(`?seed=${await page.evaluate('main.game.seed')}`);
  });
});
