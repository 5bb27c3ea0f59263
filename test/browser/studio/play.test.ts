import { writeTiled } from 'polku/formats';
import { describe, expect, test } from 'vitest';
import { levelOf } from '../../studio/play/support.js';
import { executable, NARROW, showTab, useStudio } from './studio.js';

const PATIENCE = { timeout: 60_000 };
/** Far quicker to make than the first world. */
const SMALL_WORLD = '#generate?generator=cave&seed=1&width=16&height=16&v=1';
/** With no graphics card, each frame costs by the pixel. */
const SMALL_LAPTOP = { width: 1000, height: 700 };
const HALL = '.'.repeat(24);

const events = (page) => page.getByRole('log', { name: 'Events' });
const logged = (page, words: string) => events(page).getByText(words).first().waitFor(PATIENCE);
const shown = (page, text) => page.getByText(text).first().waitFor(PATIENCE);
const button = (page, name: string) => page.getByRole('button', { name });
const fact = (page, name: string) => page.locator(`dt:text-is("${name}") + dd`).textContent();
const picture = (page) => page.getByLabel('Game', { exact: true }).evaluate((canvas) => canvas.toDataURL());

/** Other workers come and go, and one that ends while it is asked has no name. */
async function gamesRunning(page) {
  const names = page.workers().map((worker) => worker.evaluate(() => self.name).catch(() => ''));
  return (await Promise.all(names)).filter((name) => name === 'game').length;
}

async function set(page, settings: Record<string, number>) {
  for (const [name, value] of Object.entries(settings))
    await page.getByRole('slider', { name, exact: true }).fill(String(value));
}

async function holding(page, key: string, until: () => Promise<unknown>) {
  await page.keyboard.down(key);
  await until();
  await page.keyboard.up(key);
}

describe.skipIf(!executable)('the Play tab', () => {
  const openStudio = useStudio();

  /** Opens a level, and begins a game on it with these settings. */
  async function playOn(level, settings, options = {}) {
    const page = await prepare(level, settings, options);
    await page.getByRole('button', { name: 'Start', exact: true }).click();
    return page;
  }

  async function prepare(level, settings, options = {}) {
    const page = await openStudio(SMALL_WORLD, { viewport: SMALL_LAPTOP, ...options });
    page.setDefaultTimeout(PATIENCE.timeout);
    const files = writeTiled(typeof level === 'string' ? levelOf(level, 16) : level, 'yard.tmj');
    await page
      .getByLabel('Open files')
      .setInputFiles(
        files.map(({ name, content }) => ({ name, mimeType: '', buffer: Buffer.from(content) })),
      );
    await shown(page, 'Opened yard');
    await showTab(page, 'Play');
    await page.getByRole('meter', { name: 'Health' }).waitFor();
    await set(page, { Zombies: 0, ...settings });
    return page;
  }

  test('a game tells its aim and waits for the first move, and another level or tab ends it', async () => {
    const page = await prepare(`Sk${HALL}`, { 'Sight range': 30, 'View angle': 360, Zombies: 1 });
    await shown(page, 'Kill every zombie');
    await shown(page, '0 killed, 1 left');
    expect(await fact(page, 'Step time')).toBe('–');
    await holding(page, 'd', () => logged(page, 'You picked up key 1'));
    expect(await page.getByText('Kill every zombie').count()).toBe(0);

    await page.getByRole('button', { name: /^Undo/ }).click();
    await shown(page, 'Kill every zombie');
    await shown(page, 'Nothing has noticed you yet');
    await button(page, 'Build a door').click();
    await logged(page, 'door');
    await expect.poll(() => gamesRunning(page), PATIENCE).toBe(1);
    await showTab(page, 'Edit');
    await expect.poll(() => gamesRunning(page), PATIENCE).toBe(0);
  });

  test('a zombie chases, is shut out by a door, searches and gives up', async () => {
    // The key tells when the player is through the door. From the end wall, the door is still in reach.
    const level = levelOf(`k.DS${HALL}`, 16);
    const page = await playOn(level, {
      'Zombie speed': 0.2,
      'Sight range': 30,
      'View angle': 360,
      Zombies: 1,
    });
    await logged(page, 'Zombie 1 saw you');
    expect(await fact(page, 'Chasing')).toBe('1');

    await button(page, 'Open the door').waitFor();
    await page.keyboard.press('e');
    await holding(page, 'a', () => logged(page, 'You picked up key 1'));
    await page.keyboard.press('e');
    await logged(page, 'Zombie 1 lost you');
    expect(await fact(page, 'Searching')).toBe('1');
    await set(page, { 'Zombie speed': 8, 'Game speed': 4 });
    await logged(page, 'Zombie 1 gave up');
    expect(await fact(page, 'Wandering')).toBe('1');
    expect(await events(page).textContent()).toMatch(/gave up.*began to search.*lost you.*saw you/);
    expect(await page.getByRole('meter', { name: 'Health' }).getAttribute('aria-valuenow')).toBe('100');
  });

  test('the mouse shoots a zombie and wins, and so do the keys', async () => {
    const page = await playOn(`S${HALL}`, { 'Zombie speed': 0, Zombies: 1 });
    await shown(page, '0 killed, 1 left');
    const { x, y, width, height } = await page.getByLabel('Game', { exact: true }).boundingBox();
    await page.mouse.move(x + width - 30, y + height / 2);
    await page.mouse.down();
    await shown(page, 'All clear');
    await page.mouse.up();
    await shown(page, '1 killed, 0 left');

    await page.keyboard.press('r');
    await shown(page, '0 killed, 1 left');
    await page.keyboard.press('ArrowRight');
    await holding(page, 'Space', () => shown(page, 'All clear'));
  });

  test('a shot is heard round a corner, and Space fires straight after a slider is moved', async () => {
    const page = await prepare('S....... #######. ........', {
      'Zombie speed': 0,
      'Sight range': 1,
      Zombies: 1,
    });
    await shown(page, '0 killed, 1 left');
    await page.keyboard.press('Space');
    await logged(page, 'Zombie 1 heard your shot');
    expect(await events(page).textContent()).not.toContain('saw you');
  });

  test('a locked door opens to its key, on an AZERTY keyboard too', async () => {
    const page = await playOn('k...SL...', {});
    await shown(page, 'Locked: find key 1');
    const session = await page.context().newCDPSession(page);
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyA', key: 'q' });
    await logged(page, 'You picked up key 1');
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', code: 'KeyA', key: 'q' });
    await holding(page, 'd', () => button(page, 'Open the door').waitFor());
    await page.keyboard.press('e');
    await button(page, 'Shut the door').waitFor();
  });

  test('the player is bitten, dies and plays again', async () => {
    const keen = { 'Zombie speed': 8, 'Sight range': 30, 'View angle': 360, 'Game speed': 4 };
    const page = await playOn(`S${HALL} .${HALL} .${HALL}`, { ...keen, Zombies: 6 });
    const health = () => page.getByRole('meter', { name: 'Health' }).getAttribute('aria-valuenow');
    await shown(page, 'The zombies got you');
    await logged(page, 'bit you');
    expect(await health()).toBe('0');
    await page.getByLabel('Invulnerable').check();
    await button(page, 'Play again').click();
    await expect.poll(health, PATIENCE).toBe('100');
    expect(await page.getByText('The zombies got you').count()).toBe(0);
  });

  test('the slider goes to 2,000, and each overlay changes the picture', async () => {
    const page = await prepare(Array(60).fill('.'.repeat(60)).join(' '), {
      'Zombie speed': 0.5,
      'Shot loudness': 60,
    });
    await page.getByLabel('Invulnerable').check();
    await page.getByRole('slider', { name: 'Zombies', exact: true }).press('End');
    await shown(page, '0 killed, 2,000 left');
    await button(page, 'Whole map').click();
    await page.keyboard.press('Space');
    await expect.poll(() => fact(page, 'Step time'), PATIENCE).toMatch(/^\d+\.\d\d ms$/);
    await expect.poll(() => fact(page, 'Frame rate'), PATIENCE).toMatch(/^\d+ fps$/);
    await expect.poll(() => fact(page, 'Investigating'), PATIENCE).not.toBe('0');
    await page.keyboard.press('p');
    await button(page, 'Resume').waitFor();
    // The first change may be only the last frame before the pause, so States is tried twice.
    for (const name of ['States', 'States', 'View cones', 'Paths', 'Last known positions']) {
      const before = await picture(page);
      await page.getByRole('checkbox', { name }).click();
      await expect.poll(async () => (await picture(page)) !== before, PATIENCE).toBe(true);
    }
  });

  test('controls keep their keys, Tab is free, leaving the window pauses, and a small level says so', async () => {
    const page = await playOn('S.........', { 'Zombie speed': 0, Zombies: 2000 });
    await shown(page, 'This level has room for only 8.');
    const slider = page.getByRole('slider', { name: 'Sight range' });
    await slider.press('ArrowRight');
    expect(await slider.inputValue()).toBe('10');
    await page.getByLabel('Invulnerable').press('Space');
    expect(await page.getByLabel('Invulnerable').isChecked()).toBe(true);

    const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
    await page.keyboard.press('w');
    expect(await focused()).toBe('Game');
    await page.keyboard.press('Tab');
    expect(await focused()).toBe('Build a door');

    // A page that is driven from outside always has the focus, so it has to be told that it has lost it.
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await button(page, 'Resume').click();
    expect(await button(page, 'Pause').getAttribute('aria-pressed')).toBe('false');
  });

  test('on a phone, two thumbs walk and shoot, and a door is built by touch', async () => {
    const phone = { viewport: NARROW, hasTouch: true, isMobile: true };
    const page = await prepare(`S..k${'.'.repeat(12)}`, { 'Zombie speed': 0, Zombies: 1 }, phone);
    const session = await page.context().newCDPSession(page);
    const touchPoints = [];
    for (const name of ['Walk stick', 'Shoot stick']) {
      const { x, y, width, height } = await page.getByRole('group', { name }).boundingBox();
      touchPoints.push({ id: touchPoints.length, x: x + width * 0.85, y: y + height / 2 });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await logged(page, 'You picked up key 1');
    await events(page)
      .getByText(/heard your shot|fell/)
      .first()
      .waitFor();
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

    await set(page, { Zombies: 0 });
    await button(page, 'Restart').tap();
    await shown(page, 'Nothing has noticed you yet');
    await button(page, 'Build a door').tap();
    await button(page, 'Open the door').tap();
    await logged(page, 'You opened a door');
  });
});
