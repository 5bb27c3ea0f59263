import { expect, test } from 'vitest';
import { fixture, fixturePath } from '../fixtures/index.js';
import { ESCAPE, expectBadInput, polku, polkuJson, polkuOn, scratch } from './harness.js';

const map = fixture('yard.map');
const scenario = fixture('yard.map.scen');
const besideYard = (text) => scratch({ 'yard.map': map, 'test.scen': text })('test.scen');

test.each([
  ['yard.map.scen', 4],
  ['gate.scen', 3],
])('%s passes', async (name, count) => {
  const stdout = `${count} of ${count} queries matched the published length.\n`;
  expect(await polku('scen', fixturePath(name))).toEqual({ code: 0, stdout, stderr: '' });
  expect(await polkuJson('scen', fixturePath(name), '--algorithm', 'astar')).toEqual({
    queries: count,
    passed: count,
    failed: 0,
    failures: [],
  });
});

test.each([
  ['11.01', 0],
  ['10.99', 0],
  ['11.012', 1],
  ['10.988', 1],
])('a length of %s for 11 has exit code %i', async (length, code) => {
  expect((await polku('scen', besideYard(scenario.replace('\t11', `\t${length}`)))).code).toBe(code);
});

test('the first failures are listed, and the rest counted', async () => {
  const file = besideYard(
    `${scenario}0 maps/own/yard.map 7 5 0 0 3 0 3\n${'0 maps/own/yard.map 7 5 0 0 2 0 5\n'.repeat(12)}`,
  );
  const { stdout } = await polku('scen', file);
  expect(stdout).toContain('Line 6: 0,0 to 3,0 should be 3, but there is no path (goal-blocked).');
  expect(stdout).toContain('Line 7: 0,0 to 2,0 should be 5, but the path found is 2.');
  expect(stdout).toMatch(/and 3 more\.\n4 of 17 .*13 failed/);
  const report = await polkuJson('scen', file);
  expect(report).toMatchObject({ queries: 17, passed: 4, failed: 13, failures: { length: 10 } });
  expect(report.failures[0]).toEqual({
    line: 6,
    from: { x: 0, y: 0 },
    to: { x: 3, y: 0 },
    expected: 3,
    cost: null,
    reason: 'goal-blocked',
  });
});

test('a screen gets a progress bar on stderr, which is erased at the end', async () => {
  const { stdout, stderr } = await polkuOn({ isTTY: true }, 'scen', fixturePath('yard.map.scen'), '--json');
  expect(stderr).toMatch(/ 50% █+░+ 2\/4.*100% █+ 4\/4/s);
  expect(stderr.endsWith(`\r${ESCAPE}[2K`)).toBe(true);
  expect(JSON.parse(stdout).passed).toBe(4);
});

test.each([
  ['in upper case', { 'YARD.MAP': map, 'a.map.SCEN': scenario }],
  ['from a Windows path', { 'yard.map': map, 'a.map.SCEN': scenario.replaceAll('/', '\\') }],
  ["by the scenario's own name", { 'a.map': map, 'a.map.SCEN': scenario }],
])('the map is found %s', async (_, files) => {
  expect((await polkuJson('scen', scratch(files)('a.map.SCEN'))).passed).toBe(4);
});

test.each([
  ['yard.map.scen', '--map', 'yard.map', '--patch'],
  ['gate.scen', '--patch', 'gate.patch', '--map'],
])('%s on its own needs %s', async (name, flag, source, wrongFlag) => {
  const file = scratch({ [name]: fixture(name) })(name);
  expectBadInput(await polku('scen', file), `"${source}", is not beside it. Name it with ${flag}.`);
  expectBadInput(await polku('scen', file, wrongFlag, fixturePath(source)), `Use ${flag}.`);
  expect((await polku('scen', file, flag, fixturePath(source))).code).toBe(0);
});

test('a map of another size is bad input', async () => {
  expectBadInput(
    await polku('scen', fixturePath('yard.map.scen'), '--map', fixturePath('maze.txt')),
    /yard\.map\.scen: Line 2 says that the map is 7×5, but .*maze\.txt is 8×4/,
  );
});

test('a fault is blamed on the file that has it', async () => {
  const check = (scen, patch) =>
    polku('scen', scratch({ 'gate.scen': scen, 'gate.patch': patch })('gate.scen'));
  const [scen, patch] = [fixture('gate.scen'), fixture('gate.patch')];
  expectBadInput(await check(scen, patch.slice(0, -2)), /gate\.patch: Line 13 .*cut off/);
  expectBadInput(await check(scen.slice(0, -12), patch), /gate\.scen: Line 11 .*cut off/);
  expectBadInput(await check(scen.replace('P 1 0', 'P 1 9'), patch), /gate\.scen: Line 8 pastes patch 9/);
});
