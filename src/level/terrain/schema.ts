import { checkSeed } from '../../core/checks.js';
import { isRecord } from '../../core/json.js';
import { checkKeys } from '../../core/settings.js';
import { HABITATS, PLACES, type CatalogueEntry, type Companion } from './catalogue.js';
import { PRESET_NAMES, RECIPE_VERSION, SEASONS, SHAPES } from './recipe.js';
import type { Cover, CoverRule, SlopeLimits, StartArea, SurfaceCover, TerrainRecipe } from './recipe.js';
import { choice, complete, described, flag, list, named, number, object, orNull } from './rules.js';
import { matching, rule, text, whole, type Rule, type Rules } from './rules.js';

const MOST_COVERS = 16;
const MOST_ENTRIES = 1000;

/**
 * Names become keys and parts of file names. So none is a property that every object has, and none is all digits,
 * since JavaScript would move it to the front.
 */
const NAME = [
  '^(?!(?:\\d+|constructor|prototype|hasOwnProperty|isPrototypeOf|propertyIsEnumerable|to(?:Locale)?String|valueOf)$)',
  '[\\p{L}\\p{N}](?:[\\p{L}\\p{N}\\p{M}_. -]{0,62}[\\p{L}\\p{N}\\p{M}])?$',
].join('');

/** What `terrain.schema.json` holds. It does not ask for a seed, which can be given beside the file. */
export function publishedSchema(): Rule['schema'] {
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Polku terrain recipe',
    description: 'A seed, and whatever differs from the preset. Nested settings are merged into it by name.',
    ...settingsRule().schema,
  };
}

/** A seed and changes to a preset, as people write them. */
export function settingsRule(): Rule {
  const $schema = described('For an editor that checks JSON. It is ignored.', text());
  return object({ $schema, ...recipeRules(false) });
}

export function recipeRule(): Rule {
  return complete(recipeRules(true));
}

function recipeRules(isComplete: boolean): Rules<TerrainRecipe> {
  const group = isComplete ? complete : object;
  const amounts = (amount: Rule): Rule => named(name(), amount, MOST_ENTRIES, !isComplete);
  // Changes may remove every entry of the preset, and add as many again.
  const entries = (fields: Record<string, Rule>, required: string, most: number): Rule =>
    isComplete
      ? named(name(), object(fields, [required]), most)
      : named(name(), orNull(object(fields)), 2 * most, true);
  return {
    version: described(
      'The version of the recipe format.',
      rule({ const: RECIPE_VERSION }, `${RECIPE_VERSION}`, (value) => value === RECIPE_VERSION),
    ),
    seed: described('The same seed and settings give the same terrain.', {
      schema: { anyOf: [{ type: 'number' }, { type: 'string' }] },
      check: (path, value) => checkSeed(value as number, path),
    }),
    preset: described('Where the defaults come from.', choice(PRESET_NAMES)),
    merge: described(
      'False takes surfaces, details, catalogue, densities and landmarks whole, and not as changes to the preset.',
      flag(),
    ),
    size: described('The side of the map, in metres.', number(32, 8192)),
    resolution: described('Height samples along a side. It does not change the landscape.', whole(17, 4097)),
    surfaceResolution: described('Samples along a side of the surfaces and details.', whole(17, 4097)),
    water: described('The share of the map that is water.', number(0, 1)),
    shape: described('A lake in the middle, an island, a river across, or water anywhere.', choice(SHAPES)),
    generations: described('Of the automaton. Few give a marsh, and many give broad shores.', whole(0, 200)),
    shoreBlur: described('How far inland the shore goes on rising, in metres.', number(1, 500)),
    relief: described('The greatest height that land can have, in metres.', number(0.1, 2000)),
    hillSize: described('From one hilltop to the next, roughly, in metres.', number(4, 8192)),
    frozen: described('Whether water is ice that can be walked on.', flag()),
    season: described('How the built-in models look.', choice(SEASONS)),
    start: described('The flat area where play begins.', group(startRules())),
    slopes: described('Where ground becomes harder to cross, in degrees.', group(slopeRules())),
    trailWidth: described('The width of a trodden path, in metres.', number(0.2, 20)),
    densities: described(
      'By type: how many to scatter on a hectare of land, or of water for what stands in it. ' +
        'For what has a shore.max, only the strip within it counts.',
      amounts(number(0, 10_000)),
    ),
    spruce: described('The share of trees that have needles rather than leaves.', number(0, 1)),
    landmarks: described('By type: how many docks, shelters and the like there are.', amounts(whole(0, 200))),
    surfaces: described(
      'What the ground is made of. Each is laid over those before it. Null removes one.',
      entries(surfaceRules(), 'color', MOST_COVERS),
    ),
    details: described(
      'Things too small to be objects, such as grass. Null removes one.',
      entries(coverRules(), 'color', MOST_COVERS),
    ),
    catalogue: described(
      'The kinds of thing that can stand on the terrain. Null removes one.',
      entries(entryRules(), 'footprint', MOST_ENTRIES),
    ),
  };
}

function startRules(): Rules<StartArea> {
  return {
    minSize: described('Its least diameter, in metres.', number(4, 1000)),
    maxSize: described('Its greatest diameter, in metres.', number(4, 1000)),
    height: described('Above the water, in metres.', number(0.05, 2000)),
  };
}

function slopeRules(): Rules<SlopeLimits> {
  return {
    slope: described('Steeper ground costs 1.5 times as much.', number(0, 90)),
    steep: described('Steeper ground costs 3 times as much.', number(0, 90)),
    cliff: described('Steeper ground cannot be walked on.', number(0, 90)),
  };
}

function coverRules(): Rules<Cover> {
  return {
    color: described('As #rrggbb.', matching('^#[0-9a-fA-F]{6}$', "a colour such as '#a9cde4'")),
    where: described(
      'It lies wherever any of these holds. Without any, it lies only where it is painted.',
      list(object(conditionRules()), 32),
    ),
  };
}

function surfaceRules(): Rules<SurfaceCover> {
  return {
    ...coverRules(),
    texture: described('The path of an image. Without one, the colour is used.', line()),
    normalMap: described('The path of an image of normals.', line()),
    textureSize: described('How many metres one copy of the texture covers.', number(0.01, 8192)),
  };
}

function conditionRules(): Rules<CoverRule> {
  return {
    on: described("Default 'land'.", choice(['land', 'water', 'both'])),
    ...siteRules(),
    forest: described('From 0 in a clearing to 1 in a thicket.', range(number(0, 1))),
    near: described(
      'Within a distance of the footprint of an object of one of these types.',
      complete({
        types: described('Types in the catalogue.', list(name(), MOST_ENTRIES)),
        distance: described('In metres.', number(0, 50)),
      }),
    ),
    trail: described('True for on a trodden path, and false for off it.', flag()),
    patches: described(
      'In patches here and there.',
      complete({
        size: described('Of one patch, roughly, in metres.', number(0.1, 8192)),
        share: described('How much of the ground they cover.', number(0, 1)),
      }),
    ),
    strength: described('The most that it gives. Default 1.', number(0, 1)),
  };
}

function entryRules(): Rules<CatalogueEntry> {
  return {
    type: described("The type of its objects, which entries may share. Default: the entry's name.", name()),
    model: described(
      "A built-in model, or a name that your engine knows. Default: the entry's name.",
      line(),
    ),
    footprint: described('The ground that it takes at scale 1: a circle or a box.', footprint()),
    place: described(
      'scatter (the default): by densities. start: one beside the start. camp: as many as fit in the start area. ' +
        'shore, forest: by landmarks. companion: only beside another, or by hand.',
      choice(PLACES),
    ),
    on: described("What it stands on. Default 'land'.", choice(['land', 'water'])),
    habitat: described("Where it is scattered. Default 'any'.", choice(HABITATS)),
    weight: described('How often it is chosen, against the others of its type. Default 1.', number(0, 1e6)),
    foliage: described('Lets the spruce setting share out its type.', choice(['needles', 'leaves'])),
    clearance: described('Metres kept free round it. Between two objects, the larger counts.', number(0, 50)),
    scale: described("Each object's is drawn from this. Default 1.", range(number(0.05, 20))),
    ...siteRules(),
    solid: described('Whether it blocks the way. Default true.', flag()),
    opaque: described('Whether it blocks sight. Default: the same as solid.', flag()),
    companions: described('Objects that come with it.', list(object(companionRules(), ['entry']), 20)),
  };
}

function companionRules(): Rules<Companion> {
  return {
    entry: described('Its name in the catalogue.', name()),
    count: described('Where the least cannot be placed, neither is their owner.', range(whole(0, 20))),
    position: described(
      'around (the default) and front face their owner, and beside faces the same way as it.',
      choice(['around', 'front', 'beside']),
    ),
    gap: described('Between the two footprints, in metres. Default 0.5.', number(0, 50)),
  };
}

function siteRules(): Record<'slope' | 'height' | 'shore', Rule> {
  return {
    slope: described('The slope of the ground, in degrees.', range(number(0, 90))),
    height: described('The height of the ground, in metres.', range(number(0, 10_000))),
    shore: described('The distance from the waterline, in metres.', range(number(0, 100_000))),
  };
}

function footprint(): Rule {
  const side = number(0.01, 200);
  const circle = complete({ radius: described('In metres.', side) });
  const box = complete({
    length: described('In metres, the way that it faces.', side),
    width: described('In metres.', side),
  });
  return {
    schema: { anyOf: [circle.schema, box.schema] },
    check(path, value): void {
      checkKeys(path, value, ['radius', 'length', 'width']);
      (isRecord(value) && ('length' in value || 'width' in value) ? box : circle).check(path, value);
    },
  };
}

function range(end: Rule): Rule {
  return object({ min: described('The least.', end), max: described('The most.', end) });
}

function name(): Rule {
  const expected = "a name of up to 64 letters and digits, with ' ', '-', '_' or '.' between them";
  return matching(NAME, `${expected} (not only digits, nor a word of JavaScript's such as 'constructor')`);
}

function line(): Rule {
  return matching('^[^\\x00-\\x1f\\x7f]{1,1024}$', 'one line of text, of 1 to 1024 characters');
}
