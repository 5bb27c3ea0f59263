import { expect, test } from 'vitest';
import { Arena } from '../../../studio/play/rules/arena.js';
import { Doors } from '../../../studio/play/rules/doors.js';
import { planOf } from '../../../studio/play/rules/plan.js';
import { BAKERS, levelOf } from './support.js';

const lane = (across: string, top = 'S.......') =>
  [top, '........', '........', '........', across, '........', '........'].join(' ');

function doorsOn(text: string, kind = 'grid', wantsGates = true) {
  const level = levelOf(text, 16);
  const arena = new Arena(BAKERS[kind](level), { ...planOf(level), wantsGates });
  return { arena, doors: new Doors(arena) };
}

test.each(['grid', 'navmesh'])(
  'on a %s, a gate shuts the way between two walls until it is opened',
  (kind) => {
    const { arena, doors } = doorsOn(lane('###...##'), kind);
    const isJoined = () => arena.space.isReachable(arena.start, { x: 8, y: 104 }, { radius: arena.radius });
    expect([...doors.all].map(({ position }) => position)).toEqual([{ x: 72, y: 72 }]);
    expect(isJoined()).toBe(false);
    doors.open([...doors.all][0]);
    expect(isJoined()).toBe(true);
  },
);

test.each(['..#..#..', '~~~...##', '###...~~'])('no gate stands between posts or by water: %s', (across) => {
  expect(doorsOn(lane(across)).doors.all.size).toBe(0);
});

test('a level that has doors, or wants no gates, gets none', () => {
  expect(doorsOn(lane('###...##', 'S......D')).doors.all.size).toBe(1);
  expect(doorsOn(lane('###...##'), 'grid', false).doors.all.size).toBe(0);
});
