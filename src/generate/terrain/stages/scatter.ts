import { fileUnder } from '../../../core/arrays.js';
import type { Random } from '../../../core/random.js';
import { isWithin, kindsFor, type CatalogueEntry, type Kind } from '../../../level/terrain/catalogue.js';
import { Footprint } from '../../../level/terrain/footprint.js';
import type { TerrainRecipe } from '../../../level/terrain/recipe.js';
import type { Terrain } from '../../../level/terrain/terrain.js';
import { patchesOf, type Land } from '../land.js';
import { Placer } from '../placer.js';
import { evenSpots } from '../spots.js';
import type { StageTools } from '../stage.js';
import { radiusOf, startOf } from './start.js';

const MOST_OBJECTS = 400_000;
const HECTARE = 10_000;
/** A type is given up after this many spots for each object that is wanted, on the ground that it stands on. */
const SPOTS_EACH = 100;
/** Or after this many in all. */
const MOST_SPOTS = SPOTS_EACH * MOST_OBJECTS;
/** Or once, of a run of this many objects, fewer than one in twenty found room. */
const CROWDED_RUN = 4000;
/** In metres. */
const CLUSTER_SIZE = 36;
const STRIP_PROBES = 16_384;

/** The chance of growing at a spot, from how deep it is in a thicket and in one of its type's own clusters. */
const CHANCES: Record<NonNullable<CatalogueEntry['habitat']>, (forest: number, cluster: number) => number> = {
  any: () => 1,
  thickets: (forest) => 0.015 + forest * forest,
  edges: (forest) => 0.06 + 3.7 * forest * (1 - forest),
  clearings: (forest, cluster) => (1 - forest) * (0.1 + 0.9 * cluster),
  clusters: (_, cluster) => 0.03 + cluster,
};

interface Crop {
  type: string;
  kinds: Kind[];
  wanted: number;
  /** The share of the map that is the ground it stands on. */
  share: number;
}

/** Scatters each type at its density, round all that is there already. */
export function scatterStage(
  terrain: Terrain,
  { random, warn, progress }: StageTools,
  survey: () => Land,
): void {
  const placer = new Placer(terrain, survey(), random.fork('sizes'));
  const start = startOf(terrain);
  if (start) placer.plot.keepOpen(new Footprint(start, radiusOf(start)), 1);
  const crops = cropsOf(terrain, placer.land);
  const asked = crops.reduce((sum, { wanted }) => sum + wanted, 0);
  if (asked > MOST_OBJECTS) {
    warn(`The densities ask for ${asked} objects, and were lowered to the limit of ${MOST_OBJECTS}.`);
    for (const crop of crops) crop.wanted = Math.floor((crop.wanted * MOST_OBJECTS) / asked);
  }
  let done = 0;
  // The rarest go first, so that a crowded forest leaves room for them.
  for (const crop of crops.sort((one, other) => one.wanted - other.wanted)) {
    const report = (count: number): void => progress((done + count) / Math.min(asked, MOST_OBJECTS));
    const placed = sow(crop, terrain.recipe, placer, random.fork(crop.type), report);
    done += crop.wanted;
    if (placed < crop.wanted)
      warn(
        `Only ${placed} of ${crop.wanted} objects of type ${crop.type} fit. Lower densities.${crop.type}.`,
      );
  }
}

function cropsOf({ recipe, heights }: Terrain, land: Land): Crop[] {
  let dry = 0;
  for (let index = 0; index < heights.values.length; index++) if (heights.values[index] > 0) dry++;
  const dryShare = dry / heights.values.length;
  const kindsByType = new Map<string, Kind[]>();
  for (const kind of kindsFor(recipe, 'scatter')) fileUnder(kindsByType, kind.type, kind);
  return Object.entries(recipe.densities).flatMap(([type, density]) => {
    const kinds = kindsByType.get(type) ?? [];
    if (density === 0 || kinds.length === 0) return [];
    const ground = kinds.every(({ entry }) => entry.on === 'water') ? 1 - dryShare : dryShare;
    const share = kinds.every(({ entry }) => entry.shore?.max !== undefined) ? stripOf(kinds, land) : ground;
    const wanted = Math.round((density * share * recipe.size * recipe.size) / HECTARE);
    return wanted > 0 ? [{ type, kinds, wanted, share }] : [];
  });
}

/** The share of the map that is open to kinds which keep near the shore. It does not grow as the water does. */
function stripOf(kinds: Kind[], land: Land): number {
  let count = 0;
  for (let probe = 0; probe < STRIP_PROBES; probe++) {
    // Steps of the golden ratio never fall in line with the samples.
    const [x, y] = [(land.size * probe) / STRIP_PROBES, land.size * ((probe * 0.618_033_988_75) % 1)];
    const away = Math.abs(land.valueAt(land.shore, x, y));
    if (kinds.some(({ entry }) => isWithin(entry.shore, away) && land.isSurely(entry.on ?? 'land', x, y)))
      count++;
  }
  return count / STRIP_PROBES;
}

function sow(
  crop: Crop,
  recipe: TerrainRecipe,
  placer: Placer,
  random: Random,
  report: (placed: number) => void,
): number {
  const { land, plot } = placer;
  const isClustered = crop.kinds.some(
    ({ entry }) => entry.habitat === 'clusters' || entry.habitat === 'clearings',
  );
  const clusters = patchesOf(
    recipe.size,
    CLUSTER_SIZE,
    isClustered ? 0.22 : 0,
    0.25,
    random.fork('clusters'),
  );
  const kindAt = chooser(crop.kinds, recipe, placer, random);
  let spotsLeft = Math.min((SPOTS_EACH * crop.wanted + CROWDED_RUN) / crop.share, MOST_SPOTS);
  let [placed, tried, placedBeforeRun] = [0, 0, 0];
  for (const { x, y } of evenSpots(recipe.size, random.fork('spots'))) {
    if (placed === crop.wanted || spotsLeft-- <= 0) break;
    const kind = kindAt(x, y);
    const { entry } = kind;
    if (!land.isSurely(entry.on ?? 'land', x, y)) continue;
    const chance = CHANCES[entry.habitat ?? 'any'](
      land.valueAt(land.forest, x, y),
      land.valueAt(clusters, x, y),
    );
    if (random.next() >= chance || !land.suits(entry, x, y)) continue;
    const rotation = Math.PI * (2 * random.next() - 1);
    const group = placer.groupAt(kind, { x, y, rotation, scale: placer.scaleFor(entry) });
    if (group) {
      plot.add(group);
      placed++;
    }
    if (++tried % CROWDED_RUN > 0) continue;
    if (placed - placedBeforeRun < CROWDED_RUN / 20) break;
    placedBeforeRun = placed;
    report(placed);
  }
  return placed;
}

/** Picks by weight. Trees with leaves gather in groves, without changing their share of the whole. */
function chooser(
  kinds: Kind[],
  recipe: TerrainRecipe,
  { land }: Placer,
  random: Random,
): (x: number, y: number) => Kind {
  const pickerOf = (some: Kind[]): (() => Kind) => {
    const weights = some.map(({ entry }) => entry.weight ?? 1);
    return some.length === 1 ? () => some[0] : () => random.pickWeighted(some, weights);
  };
  const leafy = kinds.filter(({ entry }) => entry.foliage === 'leaves');
  if (leafy.length === 0 || !kinds.some(({ entry }) => entry.foliage === 'needles')) return pickerOf(kinds);
  const [pickLeafy, pickOther] = [leafy, kinds.filter((kind) => !leafy.includes(kind))].map(pickerOf);
  const groves = patchesOf(recipe.size, CLUSTER_SIZE, 0.5, 0.3, random.fork('groves'));
  const swing = 1.6 * Math.min(recipe.spruce, 1 - recipe.spruce);
  return (x, y) =>
    random.next() < recipe.spruce + swing * (land.valueAt(groves, x, y) - 0.5) ? pickOther() : pickLeafy();
}
