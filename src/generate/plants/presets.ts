import type { LSystem } from './l-system.js';
import type { PlantColors } from './plant.js';
import type { TurtleSettings } from './turtle.js';

/** A built-in L-system with its turtle and colours. `completePlantSettings` shows what one holds. */
export type PlantPreset = 'tree' | 'blossom' | 'willow' | 'pine' | 'bush' | 'fern';

/** Turns in brackets, so that a tuft leaves the heading as it was. */
const TUFT = '[*][++*][--*][++++*][----*]';
/** `A` forks, and `B` is where foliage may grow. */
const FORKS = [
  'F[++FAB][-FAB]',
  'F[+FAB][--FAB]',
  'F[++FAB]F[-FAB]',
  'F[--FAB]F[+FAB]',
  'F[++FAB][FAB][--FAB]',
];
const FROND = 'F[+*]F[-*]F[+*]F[-*]F*';
const whorl = (left: string, right: string): string => `F[[[[${left}B][${right}B][++N][--N]]]][A${TUFT}]`;
const BROADLEAF = {
  axiom: 'FFA',
  rules: { A: FORKS, B: ['', TUFT] },
  generations: 7,
  angle: 0.33,
  step: 20,
  thickness: 13,
  shrink: 0.78,
  taper: 0.66,
  jitter: 0.4,
  droop: -0.03,
};

export const PLANT_PRESETS: Readonly<Record<PlantPreset, LSystem & TurtleSettings & PlantColors>> = {
  tree: { ...BROADLEAF, leafSize: 11 },
  blossom: {
    ...BROADLEAF,
    angle: 0.42,
    droop: 0,
    leafSize: 7,
    stemColor: '#43302e',
    leafColors: ['#d9779c', '#ee9fba', '#f7c4d5', '#fde4ec'],
  },
  willow: {
    ...BROADLEAF,
    axiom: 'FFFFA',
    rules: { A: FORKS, B: [`[!!!${FROND}]`, `[!!!${FROND}${FROND}]`] },
    generations: 6,
    angle: 0.26,
    droop: 0.2,
    leafSize: 8,
    leafColors: ['#6b8f3a', '#87a94a', '#a6c261', '#c2d67e'],
  },
  pine: {
    axiom: 'FA',
    rules: {
      // A year with no growth makes a shorter, fuller tree.
      A: [whorl('+++++', '-----'), whorl('+++++', '----'), whorl('++++', '-----'), { to: 'A', weight: 0.5 }],
      B: ['[!N[++N][--N]B]', '[!N[++N]B]', '[!N[--N]B]'],
      N: 'G[+*][-*][+++*][---*]',
    },
    generations: 14,
    angle: 0.33,
    step: 18,
    thickness: 6,
    shrink: 0.88,
    taper: 0.82,
    jitter: 0.25,
    droop: 0.02,
    leafSize: 6,
    leafColors: ['#1c4535', '#265a41', '#33704c', '#4a875a'],
  },
  bush: {
    ...BROADLEAF,
    axiom: '[++A][+A][-A][--A]',
    rules: { A: FORKS, B: ['', TUFT, TUFT] },
    generations: 5,
    step: 11,
    thickness: 4,
    droop: -0.22,
    leafSize: 8,
  },
  fern: {
    // `S` starts a frond of some length, and `M` may.
    axiom: '[+++M][++S][+S][M][-S][--S][---M]',
    rules: {
      M: ['', 'S'],
      S: ['FA', '[FA]', '[[FA]]', '[[[FA]]]'],
      A: 'F[++++B][----B][A]',
      // Each bracket shortens the step, which makes a leaflet finer than its stalk.
      B: '[[[[[[[[[[[[C]]]]]]]]]]]]',
      C: '[F[++*][--*]C]',
    },
    generations: 18,
    angle: 0.27,
    step: 12,
    thickness: 1.6,
    shrink: 0.9,
    taper: 0.9,
    jitter: 0.35,
    droop: 0.11,
    leafSize: 3,
    stemColor: '#3d6b35',
  },
};
