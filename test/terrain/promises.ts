import { bakeGrid } from 'polku';

export const ofType = ({ level }, ...types) => level.objects.filter(({ type }) => types.includes(type));

export const waterShare = ({ heights: { values } }) =>
  values.reduce((count, value) => count + (value === 0 ? 1 : 0), 0) / values.length;

/** The four samples of a field round a point. */
export function samplesAt({ recipe }, { width, values }, { x, y }) {
  const [column, row] = [x, y].map((place) =>
    Math.min(Math.floor((place / recipe.size) * (width - 1)), width - 2),
  );
  return [0, 1, width, width + 1].map((offset) => values[row * width + column + offset]);
}

/** A box's corners; or a polygon within a circle, which lets no overlap of note through. */
export function cornersOf(shape) {
  if (shape.kind === 'circle') {
    return Array.from({ length: 24 }, (_, index) => ({
      x: shape.x + shape.radius * Math.cos((index * Math.PI) / 12),
      y: shape.y + shape.radius * Math.sin((index * Math.PI) / 12),
    }));
  }
  const [sin, cos] = [Math.sin(shape.rotation), Math.cos(shape.rotation)];
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([along, aside]) => ({
    x: shape.x + (shape.width * (1 + along * cos) - aside * shape.height * sin) / 2,
    y: shape.y + (shape.height * (1 + aside * cos) + along * shape.width * sin) / 2,
  }));
}

/** Whether some side of one convex polygon has all of another outside it. */
function separates(polygon, other) {
  return polygon.some((from, index) => {
    const to = polygon[(index + 1) % polygon.length];
    return other.every(({ x, y }) => (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x) < 0);
  });
}

export function overlapsIn({ level }) {
  const items = level.objects
    .filter(({ shape }) => shape)
    .map(({ type, id, x, y, shape }) => ({
      name: `${type} ${id}`,
      x,
      y,
      shape,
      reach: shape.radius ?? Math.hypot(shape.width, shape.height) / 2,
    }))
    .sort((one, other) => one.x - one.reach - (other.x - other.reach));
  const found = [];
  items.forEach((one, index) => {
    for (let next = index + 1; items[next]?.x - items[next]?.reach <= one.x + one.reach; next++) {
      const other = items[next];
      if (Math.hypot(one.x - other.x, one.y - other.y) > one.reach + other.reach) continue;
      const [first, second] = [cornersOf(one.shape), cornersOf(other.shape)];
      if (!separates(first, second) && !separates(second, first))
        found.push(`${one.name} overlaps ${other.name}`);
    }
  });
  return found;
}

/** Every way in which a terrain breaks a promise, worked out from its public data alone. */
export function faultsOf(terrain) {
  const { recipe, heights, level, splat } = terrain;
  const faults = overlapsIn(terrain);
  const check = (holds, fault) => holds || faults.push(fault);
  const isDry = (point) => samplesAt(terrain, heights, point).every((height) => height > 0);
  const isWet = (point) => samplesAt(terrain, heights, point).every((height) => height === 0);
  const isOnMap = ({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) <= recipe.size;

  check(Math.abs(waterShare(terrain) - recipe.water) <= 0.02, `water covers ${waterShare(terrain)}`);
  check(
    heights.values.every((height) => height >= 0 && height <= Math.max(recipe.relief, recipe.start.height)),
    'a height is out of range',
  );

  const [start, ...more] = ofType(terrain, 'start');
  const { size } = start.properties;
  check(
    more.length === 0 && size >= recipe.start.minSize && size <= recipe.start.maxSize,
    `the start is ${size} m`,
  );
  const flat = [0, 0.5, 1].flatMap((share) =>
    cornersOf({ kind: 'circle', x: start.x, y: start.y, radius: (share * size) / 2 }),
  );
  const startHeight = Math.fround(recipe.start.height);
  check(
    flat.every(
      (point) =>
        isOnMap(point) && samplesAt(terrain, heights, point).every((height) => height === startHeight),
    ),
    'the start is not flat',
  );

  for (const object of level.objects.filter(({ shape }) => shape)) {
    const corners = cornersOf(object.shape);
    const name = `${object.type} ${object.id}`;
    if (!corners.every(isOnMap)) faults.push(`${name} is off the map`);
    else if (object.type === 'dock')
      check(
        isDry(corners[0]) && isDry(corners[3]) && isWet(corners[1]) && isWet(corners[2]),
        `${name} does not run from land to water`,
      );
    else if (['boat', 'reeds'].includes(object.type)) check(isWet(object), `${name} is aground`);
    else check(isDry(object) && (object.type !== 'tree' || corners.every(isDry)), `${name} is in water`);
    if (['house', 'shed', 'playhouse'].includes(object.type))
      check(
        corners.every(({ x, y }) => Math.hypot(x - start.x, y - start.y) <= size / 2 + 1e-9),
        `${name} is outside the start area`,
      );
  }

  const layers = Object.values(splat).map(({ values }) => values);
  check(
    layers[0].every((_, at) => Math.abs(layers.reduce((sum, layer) => sum + layer[at], 0) - 1) < 1e-5),
    'surfaces do not sum to 1',
  );
  check(
    layers.every((layer) => layer.every((weight) => weight >= 0)),
    'a surface has a weight below 0',
  );

  const grid = bakeGrid(level, { diagonals: 'never' });
  for (const goal of ofType(terrain, 'dock', 'shelter'))
    check(grid.isReachable(start, goal), `${goal.type} ${goal.id} cannot be reached`);
  for (const [type, count] of Object.entries(recipe.landmarks)) {
    const isExcused = terrain.warnings.some(({ message }) => message.includes(`type ${type} `));
    check(
      (ofType(terrain, type).length === count) !== isExcused,
      `the count of ${type} and the warnings disagree`,
    );
  }
  return faults;
}
