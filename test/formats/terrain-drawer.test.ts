import { createTerrainRenderer, renderTerrain } from 'polku/formats';
import { removeTerrainObject, generateTerrain, lowerTerrain, paintTerrain } from 'polku/generate';
import { expect, test } from 'vitest';

const terrains = {};
const make = (preset = 'winter-lake') =>
  structuredClone((terrains[preset] ??= generateTerrain({ seed: 5, preset, size: 128, resolution: 65 })));

/** The share of a part's numbers that differ from those of the whole by more than rounding. */
function misfitOf(part, whole, left, top) {
  const isUnlike = (value, at) => {
    const [x, y] = [left + ((at >> 2) % part.width), top + Math.floor((at >> 2) / part.width)];
    return Math.abs(value - whole.pixels[4 * (y * whole.width + x) + (at & 3)]) > 1;
  };
  return part.pixels.filter(isUnlike).length / part.pixels.length;
}

test.each(['winter-lake', 'summer-archipelago'])(
  "the parts of a %s fit renderTerrain's picture",
  async (preset) => {
    const terrain = make(preset);
    const whole = await renderTerrain(terrain, { size: 384 });
    const draw = await createTerrainRenderer(terrain);
    for (const x of [0, 100, 284]) {
      for (const y of [0, 171, 324])
        expect(misfitOf(draw({ x, y, width: 100, height: 60, scale: 3 }), whole, x, y)).toBeLessThan(0.001);
    }
  },
);

test('close parts fit together, with the shadows of trees that stand outside them', async () => {
  const terrain = make('summer-archipelago');
  const draw = await createTerrainRenderer(terrain);
  const tree = terrain.level.objects.find(({ type, x, y }) => type === 'tree' && x < 100 && y < 100);
  const [x, y] = [Math.round(tree.x * 32), Math.round(tree.y * 32)];
  const whole = draw({ x, y, width: 320, height: 320, scale: 32 });
  for (const at of [0, 64, 128, 192, 256])
    expect(
      misfitOf(draw({ x: x + at, y: y + at, width: 64, height: 64, scale: 32 }), whole, at, at),
    ).toBeLessThan(0.001);
});

test('it follows polishing, a moved shore too', async () => {
  const terrain = make();
  const draw = await createTerrainRenderer(terrain);
  const view = { x: 0, y: 0, width: 128, height: 128, scale: 1 };
  const before = draw(view);
  lowerTerrain(terrain, terrain.level.objects[0], { radius: 20, amount: 100 });
  paintTerrain(terrain, { x: 5, y: 5 }, { radius: 10, surface: 'path' });
  removeTerrainObject(terrain, terrain.level.objects.find(({ type }) => type === 'tree').id);
  expect(misfitOf(draw(view), before, 0, 0)).toBeGreaterThan(0.03);
  expect(misfitOf(draw(view), await renderTerrain(terrain, { size: 128 }), 0, 0)).toBe(0);
});

test('what is off the map is transparent', async () => {
  const draw = await createTerrainRenderer(make());
  const alphasOf = (view) => [...draw({ ...view, scale: 2 }).pixels.filter((_, at) => at % 4 === 3)];
  expect(alphasOf({ x: -1, y: 255, width: 3, height: 2 })).toEqual([0, 255, 255, 0, 0, 0]);
  expect(alphasOf({ x: 9000, y: 0, width: 1, height: 1 })).toEqual([0]);
});

test.each([
  { x: 0.5 },
  { width: 0 },
  { height: 8193 },
  { scale: 0 },
  { scale: NaN },
  { scale: 1025 },
  { zoom: 1 },
])('a view with %o is refused', async (fault) => {
  const draw = await createTerrainRenderer(make());
  expect(() => draw({ x: 0, y: 0, width: 8, height: 8, scale: 1, ...fault })).toThrow(Object.keys(fault)[0]);
});
