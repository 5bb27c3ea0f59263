import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { decode } from 'fast-png';
import { Grid } from 'polku';
import { describe, expect, test } from 'vitest';
import { DEMO_MAP } from '../../src/cli/demo/map.js';
import { fixture, fixturePath, SAVED_FORMS } from '../fixtures/index.js';
import { ESCAPE, expectBadInput, mapFile, openField, polku, polkuJson, polkuOn, scratch } from './harness.js';

/** Two rooms, with a gap at 9,1. */
const ROOMS = `\
####################
#S................G#
#........#.........#
#........#.........#
####################`;
const CORNER = `\
##############
#S...........#
############.#
#G...........#
##############`;

const simulate = (map, flags = '') =>
  polkuJson('simulate', mapFile(map), ...flags.split(' ').filter(Boolean));
const eventsOf = (run, type) => run.events.filter((event) => event.type === type);
const statesOf = (run, guard = 1) =>
  eventsOf(run, 'state').flatMap((event) => (event.guard === guard ? event.to : []));
const withScript = (script, ...flags) => {
  const at = scratch({
    'map.txt': ROOMS,
    'script.json': typeof script === 'string' ? script : JSON.stringify(script),
  });
  return polku('simulate', at('map.txt'), '--script', at('script.json'), ...flags);
};

describe('with no flags', () => {
  test.each([
    ['the demo map', DEMO_MAP],
    ['a map with no ends', DEMO_MAP.replace(/[SG]/g, '.')],
    ['an open field', openField(300, 200)],
    ['a map whose start is walled in', DEMO_MAP.replace(/[SG]/g, '.').replace('#', 'S')],
    ['a maze', fixture('maze.txt')],
    ['a large room beside a closet', `.#${'.'.repeat(30)}\n##${'.'.repeat(30)}\n`.repeat(5)],
  ])('a guard gives chase on %s, and all are calm at the end', async (_, map) => {
    const run = await simulate(map);
    expect(eventsOf(run, 'state').map(({ to }) => to)).toContain('alert');
    expect(eventsOf(run, 'blocked')).toEqual([]);
    expect(eventsOf(run, 'leave')[0].place).toEqual(run.targets[0].route.at(-1));
    expect(run.guards.map(({ state }) => state)).toEqual(['normal', 'normal', 'normal']);
  });

  test('the seed alone decides the run', async () => {
    const run = await simulate(DEMO_MAP);
    expect(await simulate(DEMO_MAP)).toEqual(run);
    expect((await simulate(DEMO_MAP, '--seed 1')).events).not.toEqual(run.events);
  });

  test.each(['grid', 'navmesh'])(
    'on a %s, trails keep out of walls and the seconds add up',
    async (space) => {
      const { guards, targets, duration } = await simulate(DEMO_MAP, `--space ${space}`);
      const grid = Grid.fromText(DEMO_MAP);
      const points = [...guards, ...targets].flatMap(({ trail }) => trail.flatMap(({ points }) => points));
      expect(points.length).toBeGreaterThan(200);
      expect(points.filter((point) => !grid.getCell(grid.cellAt(point)).walkable)).toEqual([]);
      for (const { seconds } of guards)
        expect(seconds.normal + seconds.alert + seconds.evasion).toBeCloseTo(duration, 2);
    },
  );

  test('a map of one cell runs, and one with no floor is refused', async () => {
    expect((await polku('simulate', mapFile('.'))).code).toBe(0);
    expectBadInput(await polku('simulate', mapFile('##')), /map\.txt: There is no ground/);
  });
});

describe('flags', () => {
  test('a guard sees, loses and gives up on a player that runs round a corner', async () => {
    const flags = '--from 6,1 --speed 5 --footsteps 0 --guard zombie@4,1';
    const run = await simulate(CORNER, flags);
    expect(statesOf(run)).toEqual(['alert', 'evasion', 'normal']);
    expect(run.guards[0].trail.map(({ state }) => state)).toEqual(['normal', 'alert', 'evasion', 'normal']);
    const { stdout } = await polku('simulate', mapFile(CORNER), ...flags.split(' '));
    expect(stdout).toMatch(/zombie 1 +\d+,1 +normal → alert: sees its target at \d+,1\n/);
    expect(stdout).toMatch(/alert → evasion: lost.*evasion → normal: gives up/s);
  });

  test('the player keeps to its speed, its stops and their waits', async () => {
    const run = await simulate(ROOMS, '--from 1,1:1 --via 5,1:2 --to 3,1 --speed 2 --guard 18,3');
    const deeds = run.events.filter((event) => 'target' in event && !('guard' in event));
    expect(deeds.map(({ type, time, place }) => [type, Math.round(time), place.x])).toEqual([
      ['start', 0, 1],
      ['wait', 0, 1],
      ['wait', 3, 5],
      ['leave', 6, 3],
    ]);
  });

  test.each([
    ['--footsteps 0', false],
    ['--footsteps 30', true],
    ['--footsteps 0 --shot 0.5', true],
    ['--footsteps 0 --shot 0.5:5', false],
  ])('a guard behind a wall with %s hears: %s', async (flags, hears) => {
    const run = await simulate(CORNER, `--from 4,1 --to 8,1 --guard sentry@4,3 ${flags}`);
    expect(eventsOf(run, 'hear').length > 0).toBe(hears);
  });

  test('a patrol walks between its stops', async () => {
    const run = await simulate(CORNER, '--to 1,1 --duration 10 --guard archer@2,3:1/8,3');
    const xs = run.guards[0].trail.flatMap(({ points }) => points.map(({ x }) => x));
    expect([Math.min(...xs), Math.max(...xs)].map(Math.floor)).toEqual([2, 8]);
    expect(run.duration).toBe(10);
  });

  test('--guards adds to those listed, and --preset is for those with none', async () => {
    const { guards } = await simulate(
      ROOMS,
      '--guard boss --guard 12,3 --guards 3 --preset archer --duration 0',
    );
    expect(guards.map(({ preset }) => preset)).toEqual(['boss', 'archer', 'archer']);
    expect(guards[1].post).toEqual({ x: 12, y: 3 });
  });

  test('a stop in a wall is moved, with a warning, and one out of reach is reported', async () => {
    const { stdout, stderr } = await polku('simulate', mapFile('S..##.G'), '--guard', '3,0');
    expect(stderr).toBe('polku: Guard 1 cannot stand at 3,0, and goes to 2,0 instead.\n');
    expect(stdout).toMatch(/player +2,0 +can get no nearer/);
  });

  test('--all lists every event', async () => {
    const { stdout } = await polku('simulate', mapFile(ROOMS), '--all');
    expect(stdout.match(/^ *\d+\.\d\d s /gm)).toHaveLength((await simulate(ROOMS)).events.length);
  });

  test.each([
    ['--guards 101', /101 guards, and the limit is 100/],
    ['--guards 1 --guard boss --guard boss', /fewer than the 2/],
    ['--duration 601', /limit is 600/],
    ['--guard ghost@1,1', /--guard must start with a place or a preset \(zombie,/],
    ['--guard boss@1,1/40,1', /--guard 40,1 is off the map/],
    ['--via 2,1:soon', /The wait in --via must be a number/],
    ['--shot 1:', /The range in --shot/],
    ['--unit 0', /--unit must be a number above 0/],
    ['--speed 1e300', /--speed .*limit/],
    ['--scale 2', /Add --png/],
  ])('%s is bad input', async (flags, message) => {
    expectBadInput(await polku('simulate', mapFile(ROOMS), ...flags.split(' ')), message);
  });
});

describe('a script', () => {
  const script = fixture('script-1.json');

  test('of version 1 has doors, several targets, hiding, noises and phases', async () => {
    const run = await polkuJson('simulate', mapFile(ROOMS), '--script', fixturePath('script-1.json'));
    const timesOf = (type) => eventsOf(run, type).map(({ time }) => Math.round(time));
    expect(['close', 'phase', 'hide', 'shot', 'open', 'noise'].map(timesOf)).toEqual([
      [1],
      [3],
      [0],
      [12],
      [15],
      [19],
    ]);
    expect(statesOf(run).slice(0, 3)).toEqual(['alert', 'evasion', 'normal']);
    const whileShut = run.events.filter(({ guard, time }) => guard === 1 && time < 15);
    expect(whileShut.filter(({ place }) => place.x < 10)).toEqual([]);
    expect(eventsOf(run, 'attack').filter(({ time }) => time < 12)).toEqual([]);
  });

  test.each(SAVED_FORMS)('reads the same with %s', async (_, save) => {
    expect(await withScript(save(script), '--duration', '2')).toEqual(
      await withScript(script, '--duration', '2'),
    );
  });

  test('can set factions on each other', async () => {
    const guards = [{ at: [2, 1], faction: `${ESCAPE}[2J` }, { at: [3, 1] }];
    const { stdout } = await withScript({ version: 1, targets: [], guards, duration: 3 });
    expect(stdout).toMatch(/zombie 1 +\S+ +strikes sentry 2/);
  });

  test.each([
    [{ version: undefined }, /has no version/],
    [{ version: 2, guards: 'new' }, /version 2, newer/],
    [{ gaurds: [] }, /"gaurds", but must be one of the keys .*guards/],
    [{ guards: [{ preset: 'ghost' }] }, /guards\[0\]\.preset is "ghost", but must be one of zombie/],
    [{ guards: [{ at: [1, 1], patrol: ['2,1'] }] }, /both "at" and "patrol"/],
    [{ guards: [{ settings: { speed: -1 } }] }, /guards\[0\]\.settings\.speed must be/],
    [{ guards: [{ settings: { sped: 1 } }] }, /"sped", but must be one of the keys speed/],
    [{ guards: Array(101).fill({}) }, /at most 100/],
    [{ targets: [{ via: [[1, 9]] }] }, /targets\[0\]\.via\[0\] 1,9 is off the map/],
    [{ doors: [{ from: [9, 1] }] }, /doors\[0\] never closes/],
    [{ noises: [{ time: 1, at: [1, 1] }] }, /noises\[0\]\.range is missing/],
    [{ duration: '5' }, /duration is "5", but must be a number of seconds from 0 to 600/],
  ])('fault %# is named, with the file', async (fields, message) => {
    const result = await withScript({ version: 1, ...fields });
    expectBadInput(result, message);
    expect(result.stderr).toContain('script.json: ');
  });

  test('with nobody in it draws a big map whole', async () => {
    const at = scratch({
      'map.txt': openField(300, 300),
      'script.json': '{ "version": 1, "targets": [], "guards": [] }',
    });
    expect((await polku('simulate', at('map.txt'), '--script', at('script.json'))).stdout).toMatch(
      /A character is 3×6 cells/,
    );
  });

  test('that is cut off is refused', async () => {
    expectBadInput(await withScript(script.slice(0, 200)), /script\.json: .*cut off/);
  });
});

describe('pictures', () => {
  const flags = '--from 6,1 --speed 5 --footsteps 0 --guard zombie@4,1'.split(' ');

  test('the terminal shows both trails with no need of colour', async () => {
    const { stdout } = await polku('simulate', mapFile(CORNER), ...flags);
    expect(stdout).toMatch(/^██.*1.*S.*\*\?.*██$/m);
    expect(stdout).toMatch(/! alert {2}\? evasion/);
    const coloured = (await polkuOn({ isTTY: true }, 'simulate', mapFile(CORNER), ...flags)).stdout;
    expect(coloured).toContain(ESCAPE);
    expect(stripVTControlCharacters(coloured)).toBe(stdout);
  });

  test('a PNG has each stretch in the colour of its state, and a key below the map', async () => {
    const file = scratch()('run.png');
    const { guards } = await polkuJson(
      'simulate',
      mapFile(CORNER),
      ...flags,
      '--png',
      file,
      '--scale',
      '100',
    );
    const { width, height, data } = decode(readFileSync(file));
    const colourAt = ({ x, y }) =>
      data
        .subarray(3 * (Math.floor(100 * y) * width + Math.floor(100 * x)))
        .slice(0, 3)
        .join();
    const coloursOf = (state) =>
      guards[0].trail.find((stretch) => stretch.state === state).points.map(colourAt);
    expect(coloursOf('alert')).toContain('220,38,38');
    expect(coloursOf('evasion')).toContain('245,158,11');
    expect(colourAt({ x: 5, y: 2.5 })).toBe('61,70,87');
    expect(width).toBe(1400);
    expect(new Set(data.subarray(3 * width * 500)).size).toBeGreaterThan(50);
    expect(height).toBeLessThan(600);
  });
});
