import fc from 'fast-check';
import { explaining } from './assertions.js';
import { CellOracle, randomEnd } from './cell-oracle.js';
import { DiscOracle, randomDisc, randomStand } from './disc-oracle.js';
import { buildMap, randomUnit, recipes, smallSides } from './maps.js';
import { forAll, times } from './property.js';

const QUERIES_PER_MAP = 4;

/** Maps that are quick to flood, but often cross the seam at 32 cells one way or both. */
export function modestMaps(overrides = {}) {
  const side = fc.oneof(smallSides, smallSides, fc.integer({ min: 30, max: 40 }));
  return recipes({ width: side, height: side, ...overrides });
}

/**
 * Runs a check on several queries on each of `count` maps. What the check passes to `note`, such as its options
 * and the answer, is returned to it and shown if it fails.
 */
function forQueries({ maps = modestMaps(), count, mustSee }, makeQuery, check): void {
  forAll(maps, { count, mustSee }, (recipe, saw) => {
    const { model, random } = buildMap(recipe);
    times(QUERIES_PER_MAP, () => {
      const query = makeQuery(random, model);
      const details = { from: query.from, to: query.to, unit: query.unit, notes: [] };
      const note = (value) => {
        details.notes.push(value);
        return value;
      };
      explaining(model, details, () =>
        check({ ...query, model, grid: model.grid, random, recipe, saw, note }),
      );
    });
  });
}

/** The unit nearly always fits at `from`. `looseGoals` is the share of goals that are put just anywhere. */
export function forCellQueries({ looseGoals = 0.08, ...settings }, check): void {
  const makeQuery = (random, model) => {
    const unit = randomUnit(random, model);
    const from = randomEnd(random, model, unit, 0.02);
    const to = randomEnd(random, model, unit, looseGoals);
    return { unit, from, to, oracle: new CellOracle(model, unit, [from, to]) };
  };
  forQueries(settings, makeQuery, check);
}

/** As `forCellQueries`, for discs whose radius, in cells, is within `radii`. */
export function forPointQueries({ looseGoals = 0.08, radii = undefined, ...settings }, check): void {
  const makeQuery = (random, model) => {
    const unit = randomDisc(random, model, radii);
    const oracle = new DiscOracle(model, unit);
    return {
      unit,
      oracle,
      from: randomStand(random, oracle, 0.02),
      to: randomStand(random, oracle, looseGoals),
    };
  };
  forQueries(settings, makeQuery, check);
}
