import { Random } from 'polku';
import { expect, test } from 'vitest';
import { Parties } from '../../src/motion/crowd/parties.js';
import { forAll, listOf, seeds, times } from '../support/property.js';

test('units are of one party just when they have one goal, however near the other goals are', () => {
  // So near that they are filed under one key.
  const goals = listOf(5, (index) => ({ x: 3 + index * 1e-9, y: 2 }));
  forAll(seeds, { count: 30 }, (seed) => {
    const random = new Random(seed);
    const parties = new Parties();
    const units = listOf(6, () => ({ goal: undefined, party: undefined }));
    times(60, () => {
      const unit = random.pick(units);
      const isNewGoal = (goal) => units.every((other) => other.goal !== goal);
      const goal = random.pick([...goals, undefined]);
      const [wasNew, lastId] = [isNewGoal(goal), Math.max(...units.map(({ party }) => party?.id ?? 0))];
      Object.assign(unit, { goal, party: parties.swap(unit.party, goal) });
      const fellows = units.filter((other) => other.goal === goal);
      expect(units.filter(({ party }) => party === unit.party)).toEqual(fellows);
      if (goal) expect([unit.party.size, unit.party.id > lastId]).toEqual([fellows.length, wasNew]);
    });
  });
});
