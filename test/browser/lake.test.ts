import { expect, onTestFinished, test } from 'vitest';
import { startExample } from '../examples/runner.js';
import { findChromium, launchChromium } from './chromium.js';

const executable = findChromium();

test.skipIf(!executable)('the lake example is played, kept, and resumed after a reload', async () => {
  const [address] = await startExample('lake').waitFor(/http:\/\/127\.0\.0\.1:\d+\//);
  const browser = await launchChromium(executable);
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const open = async () => {
    await page.goto(address);
    await page.getByText('Health 100').waitFor({ timeout: 90_000 });
    await page.evaluate("import('/main.ts').then((main) => { globalThis.main = main; })");
  };
  const shutCount = '[...main.game.world.doors.values()].filter((door) => !door.isOpen).length';

  await open();
  const { y } = await page.evaluate('main.game.player.position');
  await page.keyboard.down('s');
  await page.waitForFunction(`main.game.player.position.y > ${y + 0.3}`);
  await page.keyboard.up('s');
  await page.evaluate('main.game.player.setPosition([...main.game.world.doors.values()][0].position)');
  await page.keyboard.press('e');
  await page.keyboard.press('k');
  await page.getByText('saved').waitFor();

  await open();
  expect(await page.evaluate(shutCount)).toBeGreaterThan(0);
  await page.keyboard.press('n');
  expect(await page.evaluate(shutCount)).toBe(0);
  expect(errors).toEqual([]);
});
