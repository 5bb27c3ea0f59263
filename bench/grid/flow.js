import { FlowField } from 'polku';
import { garbageOf, geometricMean, timeOf } from '../measure.js';
import { bytes, duration, figure, heading, requireRight, table } from '../report.js';
import { gridOf, loadMap, withCostPatches } from './maps.js';

const UNITS = 1000;
const DISC = { radius: 0.4 };
const BRIEF = { budget: 200, fewestRounds: 1 };
const MAPS = [
  { name: 'den520d', hasCosts: false },
  { name: 'den520d', hasCosts: true },
  { name: 'Aftershock', hasCosts: false },
  { name: '16room_000', hasCosts: false },
];

export function flowFields() {
  heading(`Flow fields: ${figure(UNITS)} units with one goal`);
  const results = MAPS.map(measure);
  table(
    results.map(({ label, searches, build, paths, frame, garbage }) => ({
      map: label,
      'findPath each': duration(searches),
      'field and directions': `${duration(build)} (${figure(searches / build)}×)`,
      'field and pathFrom each': `${duration(paths)} (${figure(searches / paths)}×)`,
      'directions, a frame': duration(frame),
      'garbage, a frame': bytes(garbage),
    })),
  );
  const gain = geometricMean(results.map(({ searches, build }) => searches / build));
  console.log(`A new field is ${figure(gain)}× as fast as a search for each unit.`);
}

function measure({ name, hasCosts }) {
  const { costs, queries } = loadMap(name, UNITS);
  const grid = gridOf(hasCosts ? withCostPatches(costs) : costs);
  const units = queries.map(({ from }) => grid.cellCenter(from));
  const goal = grid.cellCenter(queries.at(-1).to);
  const direction = { x: 0.5, y: 0.5 };
  const newField = () => new FlowField(grid, goal, DISC);
  const steer = (field) => units.forEach((unit) => field.directionAt(unit, direction));
  const walk = (field) => units.forEach((unit) => field.pathFrom(unit));

  const field = newField();
  for (const unit of units.filter((_, index) => index % 50 === 0)) {
    const best = grid.findPath(unit, goal, { ...DISC, smooth: false }).cost;
    const cost = field.costAt(unit);
    requireRight(cost === best || Math.abs(cost - best) < 1e-6, `a cost in the field of ${name}`);
  }
  return {
    label: hasCosts ? `${name} with costs` : name,
    searches: timeOf(() => units.forEach((unit) => grid.findPath(unit, goal, DISC)), BRIEF),
    build: timeOf(() => steer(newField()), BRIEF),
    paths: timeOf(() => walk(newField()), BRIEF),
    frame: timeOf(() => steer(field), BRIEF),
    garbage: garbageOf(() => steer(field), 16),
  };
}
