import { encode } from 'fast-png';
import { exportTerrain } from 'polku/formats';
import { generateTerrain } from 'polku/generate';
import { surveyGround } from '../../src/level/terrain/ground.js';
import { objectOf } from '../../src/level/terrain/objects.js';

export const SIZE = 64;

/** Water only at the top left. The land rises faster to the right than downwards. */
export const heightAt = (x, y) => Math.max(0, 0.1 * x + 0.05 * y - 3);

/** A summer terrain that looks different under every flip and turn. Its sand is at the bottom left. */
export function lopsided(sand = {}) {
  const terrain = generateTerrain({ seed: 1, preset: 'summer-archipelago', size: SIZE, resolution: 65 });
  const colours = { grass: '#40a040', moss: '#406030', sand: '#e0c080', rough: '#909090', water: '#2060c0' };
  const blank = () => structuredClone(terrain.heights);
  terrain.recipe.surfaces = Object.fromEntries(
    Object.entries(colours).map(([name, color]) => [name, { color }]),
  );
  terrain.splat = Object.fromEntries(Object.keys(colours).map((name) => [name, blank()]));
  terrain.recipe.details = { meadow: { color: '#a0b050' } };
  terrain.details = { meadow: blank() };
  Object.assign(terrain.recipe.surfaces.sand, sand);
  const fill = ({ width, values }, valueAt) =>
    values.forEach(
      (_, at) =>
        (values[at] = valueAt(
          ...[at % width, Math.floor(at / width)].map((step) => (step * SIZE) / (width - 1)),
        )),
    );
  const surfaceAt = (x, y) => (heightAt(x, y) === 0 ? 'water' : x < 32 && y > 48 ? 'sand' : 'grass');
  fill(terrain.heights, heightAt);
  fill(terrain.mask, (x, y) => 0.1 * x + 0.05 * y - 3);
  for (const [name, field] of Object.entries(terrain.splat))
    fill(field, (x, y) => Number(surfaceAt(x, y) === name));
  for (const field of Object.values(terrain.details)) fill(field, (x, y) => Number(x > 56 && y > 56));
  const totem = { footprint: { length: 10, width: 2 } };
  terrain.level.objects = [
    objectOf(1, 'totem', totem, { x: 48, y: 16, rotation: Math.PI / 4, scale: 1 }),
    objectOf(2, 'rock', { footprint: { radius: 0.8 } }, { x: 44, y: 40, rotation: 2, scale: 1.5 }),
  ];
  terrain.trails = [
    [
      { x: 60, y: 30 },
      { x: 62, y: 40 },
    ],
  ];
  surveyGround(terrain);
  return terrain;
}

export const plainPng = (colour) =>
  encode({ width: 1, height: 1, channels: 3, data: Uint8Array.from(colour) });

export async function filesOf(terrain, options) {
  const files = {};
  for await (const { name, content } of exportTerrain(terrain, options)) files[name] = content;
  return files;
}

/** What the pixel at a place in metres looks like. */
export function lookAt({ width, data, channels }, x, y) {
  const at = channels * (Math.floor((y * width) / SIZE) * width + Math.floor((x * width) / SIZE));
  const [red, green, blue] = data.subarray(at, at + 3);
  if (red > green + 40 && blue > green + 30) return 'placeholder';
  if (red > 2 * green) return 'red';
  if (blue > green && blue > red + 40) return 'water';
  if (green > red + 40 && green > blue + 40) return 'grass';
  return red > green && green > blue + 30 ? 'sand' : `${red}, ${green}, ${blue}`;
}

/** The totem lies from top left to bottom right, and the shore passes through (20, 20). */
export const LOOKS = [
  [5, 5, 'water'],
  [5, 40, 'water'],
  [18.5, 20, 'water'],
  [22, 20, 'grass'],
  [58, 5, 'grass'],
  [20, 58, 'sand'],
  [45.5, 13.5, 'placeholder'],
  [50.5, 18.5, 'placeholder'],
  [50.5, 13.5, 'grass'],
];
