import { PolkuError, Random } from 'polku';
import { evolve, evolveLevel, evolveSettings, generateCave, measureLevel } from 'polku/generate';
import { describe, expect, it } from 'vitest';
import { expectMisuse } from '../support/misuse.js';
import { listOf, times } from '../support/property.js';
import { cellsOf, faultOf, roughnessOf } from './cave-oracle.js';

const BITS = {
  create: (random) => listOf(40, () => random.integer(0, 1)),
  mutate: (bits, random) => bits.with(random.integer(0, 39), random.integer(0, 1)),
  crossover: (one, other, random) => one.map((bit, index) => (random.chance(0.5) ? bit : other[index])),
  fitness: (bits) => bits.filter(Boolean).length,
};

const bestOf = (count, score) => Math.max(...listOf(count, score));

describe('a genome of your own', () => {
  it('beats random sampling on an equal budget', () => {
    times(10, (seed) => {
      const { best, fitness, evaluations } = evolve({ ...BITS, seed });
      const random = new Random(seed);
      expect(fitness).toBe(BITS.fitness(best));
      expect(fitness).toBeGreaterThan(bestOf(evaluations, () => BITS.fitness(BITS.create(random))) + 4);
    });
  });

  it('gains from crossover alone, and from mutation alone', () => {
    const first = evolve({ ...BITS, seed: 1, generations: 0 }).fitness;
    const frozen = { ...BITS, seed: 1, mutate: (bits) => bits };
    expect(evolve(frozen).fitness).toBeGreaterThan(first + 4);
    expect(evolve({ ...frozen, crossoverRate: 0 }).fitness).toBe(first);
    expect(evolve({ ...BITS, seed: 1, crossover: undefined }).fitness).toBeGreaterThan(first + 4);
  });

  it('reports each generation, and never loses the best', () => {
    for (const elite of [0, 3]) {
      const [reports, scores] = [[], []];
      const fitness = (bits) => scores[scores.push(BITS.fitness(bits)) - 1];
      const onProgress = (report) => reports.push(report);
      const result = evolve({
        ...BITS,
        mutate: (_, random) => BITS.create(random),
        seed: 1,
        population: 10,
        generations: 5,
        elite,
        fitness,
        onProgress,
      });
      expect(reports.map(({ evaluations }) => evaluations)).toEqual(
        listOf(6, (bred) => 10 + bred * (10 - elite)),
      );
      for (const report of reports)
        expect(report.fitness).toBe(Math.max(...scores.slice(0, report.evaluations)));
      expect(result).toEqual({ ...reports[5], generation: 5, evaluations: scores.length });
    }
  });

  it('stops at the first candidate that meets the target', () => {
    const scores = [];
    const fitness = (bits) => scores[scores.push(BITS.fitness(bits)) - 1];
    expect(evolve({ ...BITS, seed: 1, target: 33, fitness }).fitness).toBe(scores.at(-1));
    expect(scores.findIndex((score) => score >= 33)).toBe(scores.length - 1);
  });

  it('depends on its seed alone', () => {
    const [first, second, third] = [7, 8, '7'].map((seed) =>
      evolve({ ...BITS, seed, generations: 3 }).best.join(),
    );
    expect([first === second, first === third]).toEqual([false, true]);
  });

  it('refuses bad settings and scores', () => {
    const bad = {
      seed: undefined,
      population: 1,
      generations: -1,
      elite: 24,
      tournament: 0,
      crossoverRate: 2,
      target: NaN,
      mutate: undefined,
      onProgress: 1,
      size: 3,
    };
    for (const [name, value] of Object.entries(bad))
      expectMisuse(() => evolve({ ...BITS, seed: 1, [name]: value }), [name]);
    for (const fitness of [() => NaN, () => undefined, async () => 1])
      expectMisuse(() => evolve({ ...BITS, seed: 1, fitness }), ['fitness']);
  });
});

describe("a generator's settings", () => {
  const echo = { seed: 1, generate: (settings) => settings, fitness: ({ rooms }) => rooms };

  it('beat random sampling on an equal budget, and make the same map again', () => {
    const fixed = { width: 32, height: 24 };
    const fitness = (cave) => measureLevel(cave).loops;
    const vary = {
      fill: { min: 0, max: 1 },
      generations: { min: 1, max: 20, whole: true },
      minIsland: [1, 4, 9, 16],
    };
    let [searched, sampled] = [0, 0];
    times(4, (seed) => {
      const found = evolveSettings({
        seed,
        generate: generateCave,
        fixed,
        vary,
        fitness,
        population: 12,
        generations: 20,
      });
      const random = new Random(seed);
      const draw = (seed) => ({
        ...fixed,
        seed,
        fill: random.next(),
        generations: random.integer(1, 20),
        minIsland: random.pick(vary.minIsland),
      });
      searched += found.fitness;
      sampled += bestOf(found.evaluations, (seed) => fitness(generateCave(draw(seed))));
      expect(generateCave(found.settings)).toEqual(found.best);
      expect(fitness(found.best)).toBe(found.fitness);
    });
    expect(searched).toBeGreaterThan(1.5 * sampled);
  });

  it('stay within what is allowed, and the seed varies unless it is fixed', () => {
    const vary = { rooms: { min: -2, max: 3, whole: true }, share: { min: 0.2, max: 0.4 }, kind: ['a', 'b'] };
    const tried = [];
    evolveSettings({ ...echo, vary, fitness: (settings) => tried.push(settings) });
    const valuesOf = (name) => new Set(tried.map((settings) => settings[name]));
    expect(valuesOf('rooms')).toEqual(new Set([-2, -1, 0, 1, 2, 3]));
    expect(valuesOf('kind')).toEqual(new Set(['a', 'b']));
    expect(tried.every(({ share }) => share >= 0.2 && share <= 0.4)).toBe(true);
    expect(valuesOf('seed').size).toBeGreaterThan(50);
    expect(evolveSettings({ ...echo, vary, fixed: { seed: 'mine' } }).settings).toMatchObject({
      seed: 'mine',
      rooms: 3,
    });
  });

  it('lose if they are unsatisfiable, while other errors come through', () => {
    const refusing = (most, code) => ({
      ...echo,
      vary: { rooms: { min: 1, max: 40, whole: true } },
      generate: (settings) => {
        if (settings.rooms > most) throw new PolkuError(code, 'Too many rooms.');
        return settings;
      },
    });
    const reports = [];
    const found = evolveSettings({
      ...refusing(12, 'unsatisfiable'),
      onProgress: (report) => reports.push(report),
    });
    expect(found.best.rooms).toBe(12);
    expect(reports.at(-1)).toEqual(found);
    expectMisuse(
      () => evolveSettings(refusing(0, 'unsatisfiable')),
      ['every candidate', 'Too many rooms'],
      'unsatisfiable',
    );
    expectMisuse(() => evolveSettings(refusing(12, 'too-large')), ['Too many rooms'], 'too-large');
  });

  it('are checked', () => {
    for (const rooms of [
      [],
      3,
      { min: 2, max: 1 },
      { min: 0 },
      { min: 0.5, max: 2, whole: true },
      { min: 1, max: 2, step: 1 },
    ])
      expectMisuse(() => evolveSettings({ ...echo, vary: { rooms } }), ['vary.rooms']);
    expectMisuse(() => evolveSettings({ ...echo, vary: { rooms: [1] }, fixed: { rooms: 2 } }), ['both']);
    expectMisuse(() => evolveSettings({ ...echo, fixed: { seed: 2 } }), ['vary']);
  });
});

describe('a map', () => {
  it.each(['routeLength', 'deadEnds', 'loops'])(
    'beats as many random caves at %s, and is not static',
    (measure) => {
      const size = { width: 32, height: 24 };
      const fitness = (level) => measureLevel(level)[measure];
      const found = evolveLevel({ ...size, seed: 1, fitness });
      const random = new Random(1);
      const sample = (seed) =>
        fitness(generateCave({ ...size, seed, generations: 4, fill: random.between(0.42, 0.58) }));
      expect(found.fitness).toBeGreaterThan(bestOf(found.evaluations, sample));
      expect(fitness(found.best)).toBe(found.fitness);
      expect(roughnessOf(found.best)).toBeLessThan(0.27);
    },
  );

  it('is playable in every candidate, even if fitness wants rock and spoils what it is given', () => {
    for (const [width, height] of [
      [4, 4],
      [8, 8],
      [5, 60],
      [30, 12],
    ]) {
      const faults = [];
      const fitness = (level) => {
        faults.push(faultOf(level));
        const rock = cellsOf(level).filter(Boolean).length;
        cellsOf(level).fill(0);
        return rock;
      };
      faults.push(faultOf(evolveLevel({ seed: 1, width, height, generations: 11, fitness }).best));
      expect(faults.filter(Boolean)).toEqual([]);
    }
  });

  it('is playable for a thousand seeds, on small and narrow maps', () => {
    const faults = [];
    const fitness = (level) => faults.push(faultOf(level));
    for (let seed = 0; seed < 1000; seed++) {
      const sides = [4 + (seed % 5), 4 + (seed % 29)];
      const [width, height] = seed % 2 ? sides : sides.toReversed();
      evolveLevel({ seed, width, height, population: 2, generations: 3, fitness });
    }
    expect(faults).toHaveLength(5000);
    expect(faults.filter(Boolean)).toEqual([]);
  });

  it('refuses a population that would not fit in memory', () => {
    const search = { seed: 1, width: 4096, height: 4096, fitness: () => 0 };
    expectMisuse(() => evolveLevel(search), ['population may be 16'], 'too-large');
  });

  it('can start from a level, and repeats', () => {
    const from = generateCave({ seed: 5, width: 30, height: 20 });
    const likeness = (level) => cellsOf(level).filter((value, cell) => value === cellsOf(from)[cell]).length;
    expect(evolveLevel({ seed: 1, from, fitness: likeness, generations: 1 }).best).toEqual(from);
    const search = { seed: 1, from, generations: 4, fitness: (level) => measureLevel(level).routeLength };
    const reports = [];
    const found = evolveLevel({ ...search, onProgress: (report) => reports.push(report) });
    expect(found.fitness).toBeGreaterThan(search.fitness(from));
    expect([reports.at(-1), evolveLevel(search)]).toEqual([found, found]);
    expectMisuse(() => evolveLevel({ ...search, width: 9 }), ['from', 'width']);
  });
});
