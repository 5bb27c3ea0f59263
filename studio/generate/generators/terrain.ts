import { Mountain } from 'lucide';
import { completeTerrainRecipe, type TerrainSettings } from 'polku/generate';
import { isGroup, only, valueAt, withValue, type Settings } from '../recipe/settings.js';
import { binary, check, select, share, slider, wide, type Control, type Generator } from './controls.js';

/** What a preset has no say in. */
const BASICS = ['seed', 'size', 'resolution', 'surfaceResolution'];
const GROUPS = ['start', 'slopes', 'densities', 'landmarks'];
const RESOLUTIONS = [17, 33, 65, 129, 257, 513, 1025, 2049, 4097];

export const terrain: Generator = {
  label: 'Terrain',
  icon: Mountain,
  about: 'A landscape with water, hills, a camp, trails and a forest. Lengths are in metres.',
  starter: {
    seed: 15,
    preset: 'summer-archipelago',
    shape: 'island',
    size: 256,
    resolution: 257,
    water: 0.5,
    relief: 12,
  },
  complete,
  main: [
    select(
      'preset',
      'Preset',
      { 'Winter lake': 'winter-lake', 'Summer archipelago': 'summer-archipelago', Marsh: 'marsh' },
      { write: (settings, preset) => ({ ...only(settings, BASICS), preset }) },
    ),
    select(
      'shape',
      'Shape',
      { Lake: 'lake', Island: 'island', River: 'river', Free: 'free' },
      // Each shape has a share of water that suits it.
      { write: (settings, shape) => ({ ...withValue(settings, 'water', undefined), shape }) },
    ),
    binary('size', 'Size', [32, 8192], { hint: 'A side of the map, in metres' }),
    share('water', 'Water', { hint: 'Its share of the map' }),
    wide('relief', 'Relief', [0.1, 2000, 0.1], { hint: 'The greatest height, in metres' }),
    density('tree', 'Trees'),
  ],
  sections: {
    'Land and season': [
      select(
        'season',
        'Season',
        { Winter: 'winter', Summer: 'summer', Autumn: 'autumn' },
        { hint: 'How the trees and buildings look' },
      ),
      check('frozen', 'Water is ice, and can be walked on'),
      wide('generations', 'Smoothing', [0, 200], {
        hint: 'Few generations give a marsh, and many give broad shores',
      }),
      wide('shoreBlur', 'Shore width', [1, 500, 0.1], { hint: 'How far inland the shore goes on rising' }),
      wide('hillSize', 'Hill size', [4, 8192, 0.1], { hint: 'From one hilltop to the next' }),
      resolution('resolution', 'Resolution', 'Height samples along a side'),
      resolution('surfaceResolution', 'Paint detail', 'Samples of the surfaces along a side'),
    ],
    'Plants and rocks': [
      share('spruce', 'Conifers', { hint: 'The share of trees with needles' }),
      density('bush', 'Bushes'),
      density('rock', 'Rocks'),
      density('flower', 'Flowers'),
      density('reeds', 'Reeds'),
      density('stump', 'Stumps'),
      density('trunk', 'Fallen trunks'),
    ],
    'Camp and trails': [
      counted(wide('landmarks.dock', 'Docks', [0, 200])),
      counted(wide('landmarks.shelter', 'Shelters', [0, 200])),
      wide('start.minSize', 'Smallest camp', [4, 1000, 0.1], {
        hint: 'The least diameter of the start area',
      }),
      wide('start.maxSize', 'Largest camp', [4, 1000, 0.1], {
        hint: 'The greatest diameter of the start area',
      }),
      wide('start.height', 'Camp height', [0.05, 2000, 0.05]),
      wide('trailWidth', 'Trail width', [0.2, 20, 0.1]),
    ],
    Slopes: [
      slider('slopes.slope', 'Slow above', [0, 90, 0.5], {
        hint: 'Degrees. Steeper ground costs 1.5 times as much',
      }),
      slider('slopes.steep', 'Steep above', [0, 90, 0.5], {
        hint: 'Degrees. Steeper ground costs 3 times as much',
      }),
      slider('slopes.cliff', 'Cliff above', [0, 90, 0.5], {
        hint: 'Degrees. Steeper ground cannot be walked on',
      }),
    ],
  },
  others: 'surfaces, details, catalogue and merge',
};

function complete(settings: Settings): Settings {
  const whole = tryToComplete(settings);
  if (whole) return whole;
  // The library refuses these settings, but the controls must still show something, so that they can be put right.
  // With `refused`, no setting passes for one that makes no difference.
  const basics = { ...only(settings, ['preset', 'shape', 'size', 'resolution']), seed: 0 };
  const usual = tryToComplete(basics) ?? tryToComplete({ seed: 0 }) ?? {};
  const groups = GROUPS.map((name) => {
    const parts = [usual[name], settings[name]].filter(isGroup);
    return [name, Object.fromEntries(parts.flatMap((part) => Object.entries(part)))] as const;
  });
  return { ...usual, ...settings, ...Object.fromEntries(groups), refused: settings };
}

function tryToComplete(settings: Settings): Settings | undefined {
  try {
    return completeTerrainRecipe(settings as unknown as TerrainSettings) as unknown as Settings;
  } catch {
    return undefined;
  }
}

function resolution(path: string, label: string, hint: string): Control {
  return { kind: 'slider', path, label, hint, min: 17, max: 4097, step: 1, stops: RESOLUTIONS };
}

function density(type: string, label: string): Control {
  return counted(wide(`densities.${type}`, label, [0, 10_000, 0.1], { hint: 'How many on a hectare' }));
}

/** Its type may have left the catalogue. And with `merge: false`, a table that is given at all is taken whole. */
function counted(control: Control): Control {
  const { path } = control;
  const table = path.split('.')[0];
  return {
    ...control,
    when: (all) => valueAt(all, path) !== undefined,
    write: (settings, value) =>
      withValue(
        settings.merge === false ? { ...settings, [table]: complete(settings)[table] } : settings,
        path,
        value,
      ),
  };
}
