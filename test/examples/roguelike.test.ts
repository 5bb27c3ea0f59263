import { stripVTControlCharacters } from 'node:util';
import { findCellPathToNearest } from 'polku';
import { describe, expect, test } from 'vitest';
import { Game, isAt } from '../../examples/roguelike/game.js';
import { screenOf } from '../../examples/roguelike/screen.js';
import { findProgram } from '../browser/chromium.js';
import { at } from '../support/geometry.js';
import { listOf, times } from '../support/property.js';
import { runExample, RUNNER, start } from './runner.js';

const WAIT = at(0, 0);
const keyFor = ({ x, y }) => ['yku', 'h.l', 'bjn'][y + 1][x + 1];
const isBeside = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) === 1;
const glyphAt = (game, { x, y }) => stripVTControlCharacters(screenOf(game)[y + 1])[x];

/** Fights what is at hand, drinks when hurt, and otherwise makes for a key, its door or the stairs. */
function botStep(game) {
  const { grid, hero, things, keys, monsters } = game;
  const towards = (cell) => at(cell.x - hero.x, cell.y - hero.y);
  const foe = monsters.find(
    (each) => isBeside(each, hero) && grid.findCellPath(hero, each).cells.length === 2,
  );
  if (foe) return towards(foe);
  const door = things.find(({ type, lock }) => type === 'door' && keys.has(lock));
  if (door && isBeside(door, hero)) return towards(door);
  const wanted = hero.health <= 12 ? ['potion', 'key', 'exit'] : ['key', 'exit'];
  const paths = wanted.map((type) =>
    findCellPathToNearest(
      grid,
      hero,
      things.filter((thing) => thing.type === type),
    ),
  );
  const path = paths.find(({ status }) => status === 'found') ?? grid.findCellPath(hero, door, { snap: 1 });
  return towards(path.cells[1]);
}

/** Plays to the end, checking every turn, and gives the keys that it pressed on each level. */
function playOut(seed) {
  let game = new Game(seed);
  const levels = [''];
  while (!game.outcome) {
    const before = new Map(game.monsters.map((monster) => [monster, { ...monster }]));
    const step = botStep(game);
    levels[game.depth - 1] += keyFor(step);
    game.play(step);
    const bodies = [game.hero, ...game.monsters];
    expect(new Set(bodies.map((body) => game.indexOf(body))).size).toBe(bodies.length);
    expect(bodies.every((body) => game.grid.getCell(body).walkable)).toBe(true);
    expect(game.monsters.every((now) => isAt(now)(before.get(now)) || isBeside(now, before.get(now)))).toBe(
      true,
    );
    expect(levels.at(-1).length).toBeLessThan(3000);
    if (game.outcome !== 'descended') continue;
    game = new Game(seed, game.depth + 1, game.hero.health);
    levels.push('');
  }
  return { levels, outcome: game.outcome };
}

test('a bot gets down the first stairs of every dungeon, and wins some but not all', () => {
  const games = listOf(12, (seed) => playOut(String(seed)));
  expect(games.filter(({ levels }) => levels.length < 2)).toEqual([]);
  expect(new Set(games.map(({ outcome }) => outcome))).toEqual(new Set(['won', 'died']));
});

test('a door stays shut without its key', () => {
  const game = new Game('1');
  const door = game.things.find(({ type }) => type === 'door');
  game.monsters = [];
  Object.assign(game.hero, game.grid.findCellPath(game.hero, door, { snap: 1 }).cells.at(-1));
  const push = () => game.play(at(door.x - game.hero.x, door.y - game.hero.y));
  times(2, push);
  expect([game.news, glyphAt(game, door)]).toEqual([['This door needs key 1.'], '+']);
  game.keys.add(1);
  times(2, push);
  expect(glyphAt(game, door)).toBe('@');
});

test('the map is remembered, but monsters are shown only while in sight', () => {
  const game = new Game('1');
  const [home, exit] = [{ ...game.hero }, game.things.find(({ type }) => type === 'exit')];
  expect(glyphAt(game, exit)).toBe(' ');
  game.monsters = [];
  Object.assign(game.hero, game.grid.findCellPath(exit, home, { partial: true }).cells[1]);
  game.play(WAIT);
  game.monsters = [{ x: home.x, y: home.y, name: 'rat', health: 1, strength: 0 }];
  expect([glyphAt(game, exit), glyphAt(game, home)]).toEqual(['>', '.']);
});

test('monsters that come in single file go round each other to the hero', () => {
  const game = new Game('1');
  for (let x = 1; x < 10; x++) for (let y = 1; y < 8; y++) game.grid.setCell(at(x, y), {});
  Object.assign(game.hero, at(3, 4));
  game.monsters = listOf(4, (place) => ({ ...at(5 + place, 4), name: 'rat', health: 1, strength: 0 }));
  times(12, () => game.play(WAIT));
  expect(game.news).toEqual(Array(4).fill('The rat misses.'));
});

test("the command replays a bot's keys from a pipe", () => {
  const seed = listOf(12, String).find((each) => playOut(each).outcome === 'won');
  const { levels } = playOut(seed);
  const first = runExample(['roguelike', seed], `${levels[0]}\r\n`);
  expect([first.status, first.stdout]).toEqual([0, expect.stringMatching(/@[^]*\nDepth 2\/5/)]);
  expect(first.stdout).not.toContain('\x1b');
  expect(runExample(['roguelike', seed], levels.join('\n')).stdout).toMatch(/You win![^]*Depth 5\/5/);
  expect(runExample(['roguelike', seed], `q${levels[0]}`).stdout).toContain('Depth 1/5');
});

describe.skipIf(process.platform !== 'linux' || !findProgram(['script']))('on a terminal', () => {
  test.each([
    ['q', 'q'],
    ['Ctrl+C', '\x03'],
  ])('arrow keys act at once, and %s puts the terminal back', async (_, quit) => {
    const command = `"${process.execPath}" "${RUNNER}" roguelike 1; echo "status $?"; stty -a`;
    const { child, waitFor, ended } = start('script', ['-qc', command, '/dev/null']);
    await waitFor(/q quits/);
    child.stdin.write('\x1b[A');
    await waitFor(/q quits[^]*q quits/);
    child.stdin.write(quit);
    const [, after] = (await ended).output.split('\x1b[?25h\x1b[?1049l');
    expect(stripVTControlCharacters(after).replaceAll('\r', '')).toContain(
      runExample(['roguelike', '1'], 'k').stdout,
    );
    expect(after).toMatch(/status 0[^]* icanon[^]* echo /);
  });
});
