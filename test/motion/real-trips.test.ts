import { readdirSync } from 'node:fs';
import { Follower, Random } from 'polku';
import { describe, test } from 'vitest';
import { readMovingAiMap } from '../../src/formats/moving-ai-map.js';
import { readScenario } from '../../src/formats/scenario.js';
import { hasPublicData, publicPath, readPublicText, sample } from '../public-data.js';
import { ensure } from '../support/assertions.js';
import { distance } from '../support/geometry.js';
import { copyOf, depthInWalls, isUnderway } from '../support/movers.js';
import { listOf } from '../support/property.js';

const RADIUS = 0.4;
const SPEED = 12;
/** With the 13 maps, this makes a thousand trips. */
const TRIPS = 77;

const names = hasPublicData('grids')
  ? readdirSync(publicPath('grids')).filter((name) => name.endsWith('.map'))
  : ['(no maps)'];

describe.skipIf(!hasPublicData('grids'))('on random trips, with steps from 1/144 s to 1/4 s', () => {
  test.each(names)('every follower on %s arrives, and its disc never enters a wall', (name) => {
    const grid = readMovingAiMap(readPublicText('grids', name));
    const { queries } = readScenario(readPublicText('grids', `${name}.scen`));
    const random = new Random(name);
    const within = ({ x, y }) => ({ x: x + random.between(0.4, 0.6), y: y + random.between(0.4, 0.6) });
    for (const query of sample(
      listOf(TRIPS, () => random.pick(queries)),
      4,
    )) {
      const goal = within(query.to);
      const hero = new Follower(grid, { position: within(query.from), radius: RADIUS, speed: SPEED });
      hero.moveTo(goal);
      const steady = random.pick([1 / 144, 1 / 60, 1 / 4, undefined]);
      for (let time = 0; isUnderway(hero);) {
        const dt = steady ?? random.between(1 / 144, 1 / 4);
        const before = copyOf(hero.position);
        hero.step(dt);
        ensure(depthInWalls(grid, hero.position, RADIUS) < 1e-6, 'the disc is clear', hero.position, query);
        ensure(distance(before, hero.position) <= SPEED * dt + 1e-9, 'it keeps to its speed', query);
        ensure(
          (time += dt) <= (query.length + 0.3) / SPEED + 0.25,
          'it takes no longer than the best cell route',
          query,
        );
      }
      ensure(hero.status === 'arrived' && distance(hero.position, goal) === 0, 'it is at its goal', query);
    }
  });
});
