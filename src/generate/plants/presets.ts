import type { LSystem } from './l-system.js';
import type { PlantColors } from './plant.js';
import type { TurtleSettings } from './turtle.js';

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
    axiom: 'FFFA',
    rules: { A: FORKS, B: ['', `[!!!${FROND}]`, `[!!!${FROND}${FROND}]`] },
    generations: 6,
    angle: 0.26,
    droop: 0.2,
    leafSize: 8,
    leafColors: ['#6b8f3a', '#87a94a', '#a6c261', '#c2d67e'],
  },
  pine: {
    axiom: 'FA',
    rules: {
      A: ['F[[[[+++++B][-----B]]]][A*]', 'F[[[[+++++B][----B]]]][A*]', 'F[[[[++++B][-----B]]]][A*]'],
      B: ['[!N[++N][--N]B]', '[!N[++N]B]', '[!N[--N]B]'],
      N: 'G[+*][-*][+++*][---*]',
    },
    generations: 13,
    angle: 0.33,
    step: 18,
    thickness: 6,
    shrink: 0.88,
    taper: 0.82,
    jitter: 0.22,
    droop: 0.02,
    leafSize: 5.5,
    leafColors: ['#1c4535', '#265a41', '#33704c', '#4a875a'],
  },
  bush: {
    ...BROADLEAF,
    axiom: '[+++A][+A][-A][---A]',
    generations: 5,
    step: 11,
    thickness: 4,
    droop: -0.16,
    leafSize: 8,
  },
  fern: {
    axiom: '[+++A][+A][-A][---A]',
    rules: {
      A: ['F[++++B][----B][A]', 'F[++++B][----B][A]', 'F[+++B][----B][A]'],
      // Each bracket shortens the step, which makes a leaflet finer than its stalk.
      B: '[[[[[[[[[[C]]]]]]]]]]',
      C: '[F[+++*][---*]C]',
    },
    generations: 12,
    angle: 0.3,
    step: 15,
    thickness: 2,
    shrink: 0.87,
    taper: 0.88,
    jitter: 0.18,
    droop: 0.09,
    leafSize: 3.2,
    stemColor: '#3d6b35',
  },
};
