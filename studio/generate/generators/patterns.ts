import { Grid3x3, LayoutDashboard, Sprout, Waves } from 'lucide';
import { completePlantSettings, type PlantSettings } from 'polku/generate';
import { only, without, withValue, type Settings } from '../recipe/settings.js';
import {
  binary,
  check,
  select,
  share,
  sides,
  slider,
  wide,
  type Control,
  type Generator,
} from './controls.js';
import { NEIGHBOURS } from './maps.js';

/** Little enough to leave most of the floor in one piece. */
const USUAL_WALLS = 0.35;
const isLayered = ({ octaves }: Settings): boolean => octaves !== 1;

export const noise: Generator = {
  label: 'Noise',
  icon: Waves,
  about: 'A field of values from −1 to 1, for heights, clouds or textures.',
  starter: { seed: 7, width: 512, height: 512, frequency: 1 / 128, octaves: 5, palette: 'land' },
  complete: (settings) => ({
    ...{ kind: 'perlin', width: 256, height: 256, frequency: settings.kind === 'white' ? 1 : 1 / 32 },
    ...{ octaves: 1, gain: 0.5, lacunarity: 2, ridged: false, warp: 0, fade: 'quintic', feature: 'nearest' },
    palette: 'grey',
    ...settings,
  }),
  main: [
    select('kind', 'Kind', {
      Perlin: 'perlin',
      Simplex: 'simplex',
      Value: 'value',
      White: 'white',
      Worley: 'worley',
    }),
    select(
      'feature',
      'Measure',
      { 'Nearest point': 'nearest', 'Second nearest': 'second', Borders: 'border', 'Flat cells': 'cell' },
      { when: ({ kind }) => kind === 'worley' },
    ),
    ...sides(1),
    binary('frequency', 'Feature size', [1, 4096, 0.5], {
      hint: 'In cells. The frequency is one over this',
      read: ({ frequency }) => (typeof frequency === 'number' && frequency > 0 ? 1 / frequency : undefined),
      write: (settings, size) => ({ ...settings, frequency: 1 / Number(size) }),
    }),
    slider('octaves', 'Octaves', [1, 24], { hint: 'Layers of ever finer detail' }),
    select('palette', 'Colours', { Grey: 'grey', 'Land and sea': 'land' }),
    check('walls', 'Make a level of it', {
      read: ({ walls }) => walls !== undefined,
      write: (settings, isOn) => withValue(settings, 'walls', isOn ? USUAL_WALLS : undefined),
    }),
    share('walls', 'Walls', {
      hint: 'The highest cells become walls',
      when: ({ walls }) => walls !== undefined,
    }),
  ],
  sections: {
    Character: [
      slider('gain', 'Gain', [0, 2, 0.01], {
        hint: "Each octave's strength against the one before",
        when: isLayered,
      }),
      slider('lacunarity', 'Lacunarity', [1, 8, 0.05], {
        hint: "Each octave's frequency against the one before",
        when: isLayered,
      }),
      wide('warp', 'Warp', [0, 100, 0.1], { hint: '0.3 bends, and 1 swirls' }),
      check('ridged', 'Fold into sharp crests'),
      select(
        'fade',
        'Blend',
        { Quintic: 'quintic', Cubic: 'cubic', Linear: 'linear' },
        { when: ({ kind }) => kind === 'perlin' || kind === 'value' },
      ),
      {
        kind: 'text',
        path: 'period',
        label: 'Repeat after',
        placeholder: 'Never',
        isNumeric: true,
        hint: 'In cells',
      },
    ],
  },
  others: 'offset, and a period for each axis',
};

const DEGREE = Math.PI / 180;
const PLANT_AGES = [...Array(25).keys(), 30, 50, 100, 300, 1000];

function inDegrees(path: string, label: string, hint: string): Control {
  return slider(path, label, [-360, 360, 0.5], {
    hint: `${hint}, in degrees`,
    read: (all) => (typeof all[path] === 'number' ? Math.round((10 * all[path]) / DEGREE) / 10 : undefined),
    write: (settings, degrees) => ({ ...settings, [path]: Number(degrees) * DEGREE }),
  });
}

export const plant: Generator = {
  label: 'Plant',
  icon: Sprout,
  about: 'An L-system, drawn by a branching turtle.',
  starter: { seed: 1, preset: 'blossom' },
  complete(settings) {
    try {
      return completePlantSettings(settings as unknown as PlantSettings) as unknown as Settings;
    } catch {
      return {
        ...(completePlantSettings({ seed: 0 }) as unknown as Settings),
        ...settings,
        refused: settings,
      };
    }
  },
  mode: 'preset',
  main: [
    select(
      'preset',
      'Preset',
      {
        Tree: 'tree',
        Blossom: 'blossom',
        Willow: 'willow',
        Pine: 'pine',
        Bush: 'bush',
        Fern: 'fern',
        'Your own': undefined,
      },
      {
        write: (settings, preset) => ({
          ...only(settings, ['seed']),
          ...(preset === undefined
            ? { axiom: 'X', rules: { X: 'F[+X*][-X*]FX', F: 'FF' }, generations: 5 }
            : { preset }),
        }),
      },
    ),
    {
      kind: 'slider',
      path: 'generations',
      label: 'Generations',
      min: 0,
      max: 1000,
      step: 1,
      stops: PLANT_AGES,
    },
    inDegrees('angle', 'Angle', 'One turn'),
    share('jitter', 'Jitter', { hint: 'How much turns, steps and leaves vary' }),
    slider('droop', 'Droop', [-1, 1, 0.01], { hint: 'How far each step bends down' }),
    wide('leafSize', 'Leaf size', [0, 1e6, 0.1]),
  ],
  sections: {
    Stems: [
      wide('step', 'Step', [0, 1e6, 0.1], { hint: "The first step's length" }),
      wide('thickness', 'Thickness', [0, 1e6, 0.1]),
      share('shrink', 'Shrink', { hint: 'Multiplies the step in each branch' }),
      share('taper', 'Taper', { hint: 'Multiplies the width in each branch' }),
      inDegrees('heading', 'Heading', 'The first direction'),
      { kind: 'color', path: 'stemColor', label: 'Stem colour' },
      { kind: 'color', path: 'leafColors', label: 'Leaf colours' },
    ],
    'L-system': [
      { kind: 'text', path: 'axiom', label: 'Axiom', hint: 'The symbols to start from' },
      { kind: 'text', path: 'draws', label: 'Draws with', hint: 'The symbols that draw a step' },
      {
        kind: 'json',
        path: 'rules',
        label: 'Rules',
        placeholder: '{ "F": "F[+F]F[-F]" }',
        hint: 'F draws, + and - turn, [ and ] branch, and * adds a leaf.',
      },
    ],
  },
};

const FAMOUS_RULES: Record<string, Settings> = {
  'B3/S23': { fill: 0.35, generations: 60, edges: 'wrap' },
  'B3/S12345': { fill: 0.1, generations: 150 },
  'B5678/S45678': { fill: 0.48, generations: 6, edges: 'alive' },
  'B3678/S34678': { generations: 80, edges: 'wrap' },
  majority: { fill: [1, 1, 1], generations: 12 },
};

export const automaton: Generator = {
  label: 'Cellular',
  icon: Grid3x3,
  about: 'Life, or any other cellular automaton. Live cells are walls.',
  starter: { seed: 7, width: 96, height: 64, rule: 'B3/S12345', ...FAMOUS_RULES['B3/S12345'] },
  complete: (settings) => ({
    ...{ height: 1, rule: 'B3/S23', neighbors: 8, fill: 0.5, generations: 0 },
    edges: settings.rule === 'majority' ? 'repeat' : 'dead',
    ...settings,
  }),
  main: [
    select(
      'rule',
      'Example',
      {
        Life: 'B3/S23',
        Maze: 'B3/S12345',
        Caves: 'B5678/S45678',
        'Day and night': 'B3678/S34678',
        Biomes: 'majority',
      },
      {
        write: (settings, rule) => ({
          ...without(settings, ['fill', 'edges', 'neighbors', 'cells']),
          rule,
          ...FAMOUS_RULES[rule as string],
        }),
      },
    ),
    {
      kind: 'text',
      path: 'rule',
      label: 'Rule',
      isNumeric: true,
      hint: 'Such as B36/S23, majority, or a Wolfram number',
    },
    ...sides(1),
    share('fill', 'Alive at first', {
      when: ({ fill, cells }) => !Array.isArray(fill) && cells === undefined,
    }),
    wide('generations', 'Generations', [0, 1e6]),
  ],
  sections: {
    Neighbourhood: [
      NEIGHBOURS,
      select('edges', 'Beyond the edge', {
        Dead: 'dead',
        Alive: 'alive',
        'The other side': 'wrap',
        'The nearest cell': 'repeat',
      }),
    ],
  },
  others: 'cells, and fill as a weight for each state',
};

export const partition: Generator = {
  label: 'Partition',
  icon: LayoutDashboard,
  about: 'A map cut in two, and each half again.',
  starter: { seed: 7, gap: 2 },
  complete: (settings) => ({ width: 64, height: 48, gap: 0, variation: 0.5, walls: 'parts', ...settings }),
  main: [
    ...sides(1),
    { kind: 'amount', path: 'leafSize', label: 'Part size', usual: [6, 16] },
    wide('gap', 'Gap', [0, 1000], { hint: 'Cells left between two halves' }),
    share('variation', 'Variation', { hint: '0 cuts in the middle, and 1 anywhere' }),
    { kind: 'text', path: 'depth', label: 'Most cuts', placeholder: 'No limit', isNumeric: true },
    select(
      'walls',
      'Walls are',
      { 'The parts': 'parts', 'The gaps': 'gaps' },
      { when: ({ gap }) => gap !== 0 },
    ),
  ],
  sections: {},
};
