import { Building2, Castle, Dna, Pickaxe, Puzzle } from 'lucide';
import { without, type Settings } from '../recipe/settings.js';
import {
  check,
  numberOr,
  select,
  share,
  sides,
  slider,
  wide,
  type Control,
  type Generator,
} from './controls.js';

export const NEIGHBOURS = select('neighbors', 'Neighbours', { 'All 8': 8, 'The nearest 4': 4 });

const FINISH_DEFAULTS = { minFloor: 0.25, minChamber: 10, minIsland: 4, tunnelWidth: 2.5 };
const FINISH = [
  slider('minFloor', 'Least floor', [0, 0.75, 0.01], {
    hint: 'Chambers are dug until this share of the map is floor',
  }),
  wide('minChamber', 'Least chamber', [0, 1e6], { hint: 'A pocket of floor with fewer cells is filled in' }),
  wide('minIsland', 'Least island', [0, 1e6], { hint: 'An island of rock with fewer cells is cleared' }),
  slider('tunnelWidth', 'Tunnel width', [1, 16, 0.5]),
];

export const cave: Generator = {
  label: 'Cave',
  icon: Pickaxe,
  about: 'Noise, smoothed by a cellular automaton and joined by tunnels.',
  starter: { seed: 7 },
  complete: (settings) => ({
    ...{ width: 64, height: 48, fill: 0.48, generations: 5, neighbors: 8, ...FINISH_DEFAULTS },
    rule: settings.neighbors === 4 ? 'B34/S234' : 'B5678/S45678',
    ...settings,
  }),
  main: [
    ...sides(4),
    share('fill', 'Rock', { hint: '0.4 gives a hall with pillars, and 0.6 chambers and tunnels' }),
    wide('generations', 'Generations', [0, 1000], { hint: 'More give smoother walls' }),
  ],
  sections: {
    'Chambers and tunnels': FINISH,
    Automaton: [
      {
        kind: 'text',
        path: 'rule',
        label: 'Rule',
        isNumeric: true,
        hint: 'The counts at which rock is born, and survives',
      },
      NEIGHBOURS,
    ],
  },
};

const isDug = ({ method }: Settings): boolean => method !== 'templates';
const isRuled = ({ method }: Settings): boolean => method === 'rules';
const rule = (name: string, label: string, hint: string): Control => ({
  kind: 'amount',
  path: `rules.${name}`,
  label,
  hint,
  when: isRuled,
});

export const dungeon: Generator = {
  label: 'Dungeon',
  icon: Castle,
  about: 'Rooms and corridors, with a key before every locked door.',
  starter: { seed: 7, locks: 2 },
  complete(settings) {
    const implied = ['rules', 'templates'].find((name) => settings[name] !== undefined) ?? 'bsp';
    return { width: 64, height: 48, method: implied, locks: 0, fill: 0.4, loops: 0.15, ...settings };
  },
  mode: 'method',
  main: [
    select('method', 'Method', {
      'Even partition': 'bsp',
      'Blind digger': 'blind',
      'Look-ahead digger': 'look-ahead',
      'Leader and diggers': 'leader',
      'Room templates': 'templates',
      'Your own rules': 'rules',
    }),
    ...sides(5),
    wide('locks', 'Locks', [0, 10_000], { hint: 'Locked doors between the start and the exit' }),
    share('loops', 'Loops', { hint: 'About how many extra corridors there are for each room' }),
    slider('fill', 'Floor', [0.05, 0.6, 0.01], { hint: 'About what share of the map is floor', when: isDug }),
    {
      kind: 'amount',
      path: 'roomSize',
      label: 'Room size',
      hint: 'The sides of a room, in cells',
      when: isDug,
    },
    {
      kind: 'text',
      path: 'maxRooms',
      label: 'Most rooms',
      placeholder: 'As many as fit',
      isNumeric: true,
      when: (all) => !isDug(all),
    },
    rule('rooms', 'Rooms', 'All rooms. It outranks Floor'),
    rule('route', 'On the route', 'Rooms on the shortest way from the start to the exit'),
    rule('deadEnds', 'Dead ends', 'Rooms with one corridor, other than those of the start and the exit'),
    rule('loops', 'Extra corridors', 'Beyond the fewest that would join the rooms. It outranks Loops'),
    {
      kind: 'json',
      path: 'rules.named',
      label: 'Named rooms',
      placeholder: '[{ "name": "treasure", "at": "dead-end" }]',
      when: isRuled,
    },
  ],
  sections: {},
  others: 'templates and slots',
};

export const town: Generator = {
  label: 'Town',
  icon: Building2,
  about: 'Districts between roads, blocks between lanes, and houses that face a street.',
  starter: { seed: 7 },
  complete: (settings) => ({
    ...{ width: 96, height: 64, laneWidth: 1, parks: 0.1, density: 0.9 },
    roadWidth: numberOr(settings.laneWidth, 1) + 2,
    squares: Math.min(0.04, 1 - numberOr(settings.parks, 0.1)),
    ...settings,
  }),
  main: [
    ...sides(5),
    share('density', 'Buildings', { hint: 'The chance that a lot on a street is built on' }),
    share('parks', 'Parks', { hint: 'Their share of the blocks' }),
    share('squares', 'Squares', { hint: 'Their share of the blocks' }),
  ],
  sections: {
    'Streets and lots': [
      wide('roadWidth', 'Road width', [2, 200]),
      wide('laneWidth', 'Lane width', [1, 100]),
      { kind: 'amount', path: 'districtSize', label: 'District size' },
      { kind: 'amount', path: 'blockSize', label: 'Block size', usual: [8, 18] },
      { kind: 'amount', path: 'lotSize', label: 'Lot size', usual: [3, 7] },
    ],
  },
};

const OWN_SAMPLE = {
  sample: [
    '........',
    '.#####..',
    '.#...#..',
    '.#......',
    '.#...#..',
    '.##.##..',
    '........',
    '........',
  ].join('\n'),
  wrapSample: true,
  rotate: true,
};
const isLearnt = ({ preset, sample }: Settings): boolean => preset !== undefined || sample !== undefined;

export const tiles: Generator = {
  label: 'Tiles',
  icon: Puzzle,
  about: 'Wave function collapse: a map that looks everywhere like a small sample.',
  starter: { seed: 7, preset: 'islands' },
  complete(settings) {
    const isOwn = ['sample', 'pairs', 'tiles'].some((name) => settings[name] !== undefined);
    const { preset = isOwn ? undefined : 'rooms' } = settings;
    const isTurned = preset !== undefined;
    const learning = { patternSize: 3, rotate: isTurned, mirror: isTurned, wrapSample: false };
    return { width: 48, height: 48, preset, ...learning, wrap: false, effort: 1, ...settings };
  },
  mode: 'preset',
  main: [
    select(
      'preset',
      'Learn from',
      { Rooms: 'rooms', Islands: 'islands', Caves: 'caves', Pipes: 'pipes', 'Your own sample': undefined },
      {
        write: (settings, preset) => ({
          ...without(settings, [
            'preset',
            'tiles',
            'pairs',
            'fixed',
            'border',
            'patternSize',
            'mirror',
            ...Object.keys(OWN_SAMPLE),
          ]),
          ...(preset === undefined ? OWN_SAMPLE : { preset }),
        }),
      },
    ),
    {
      kind: 'lines',
      path: 'sample',
      label: 'Sample',
      hint: 'A character a cell: # is wall, and any other is floor.',
      when: (all) => all.sample !== undefined,
    },
    ...sides(1, 1024),
    slider('patternSize', 'Pattern size', [1, 5], {
      hint: 'Every square of this side is one in the sample',
      when: isLearnt,
    }),
  ],
  sections: {
    Learning: [
      check('rotate', 'Also learn the sample turned', { when: isLearnt }),
      check('mirror', 'Also learn it mirrored', { when: isLearnt }),
      check('wrapSample', 'Its opposite edges meet', { when: isLearnt }),
    ],
    Laying: [
      select('wrap', 'Wrap', { No: false, 'Left to right': 'x', 'Top to bottom': 'y', 'Both ways': true }),
      check('connected', 'Join all floor, with a start and an exit', {
        read: (all) => all.connected ?? true,
        write: (settings, isOn) =>
          isOn ? without(settings, ['connected']) : { ...settings, connected: false },
      }),
      wide('effort', 'Effort', [0.01, 1000, 0.01], { hint: 'Multiplies the work done before giving up' }),
    ],
  },
  others: 'tiles, pairs, fixed and border',
};

export const evolved: Generator = {
  label: 'Evolved',
  icon: Dna,
  about: 'Caves are bred, and those that score best go on.',
  starter: { seed: 7 },
  complete: (settings) => ({
    ...{ fitness: 'routeLength', width: 48, height: 36, generations: 30, population: 24 },
    elite: Math.min(2, numberOr(settings.population, 24) - 1),
    ...{ tournament: 3, crossoverRate: 0.5, ...FINISH_DEFAULTS },
    ...settings,
  }),
  main: [
    select('fitness', 'Breed for', {
      'A long route': 'routeLength',
      'Dead ends': 'deadEnds',
      Loops: 'loops',
      'Open ground': 'openness',
      Floor: 'floor',
    }),
    ...sides(4, 512),
    wide('generations', 'Generations', [0, 1e6]),
    wide('population', 'Population', [2, 100_000]),
  ],
  sections: {
    Breeding: [
      wide('elite', 'Elite', [0, 99_999], { hint: 'How many of the best go on unchanged' }),
      wide('tournament', 'Tournament', [1, 100_000], { hint: 'A parent is the best of this many' }),
      share('crossoverRate', 'Crossover', { hint: 'The share of children that have two parents' }),
      { kind: 'text', path: 'target', label: 'Stop at score', placeholder: 'Never', isNumeric: true },
    ],
    'Chambers and tunnels': FINISH,
  },
};
