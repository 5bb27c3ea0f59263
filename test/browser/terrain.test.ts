import { decode } from 'fast-png';
import { writeTerrainGlb } from 'polku/formats';
import { expect, test } from 'vitest';
import { renderTerrain } from '../../scripts/render-terrain.js';
import { lookAt, LOOKS, lopsided } from '../formats/terrain-sample.js';
import { findChromium } from './chromium.js';

const chromium = findChromium();

test.skipIf(!chromium).each([true, false])(
  'three.js draws a GLB as the map lies (instanced: %s)',
  async (instanced) => {
    const glb = await writeTerrainGlb(lopsided(), { instanced, mapSize: 128, meshResolution: 17 });
    const [png] = await renderTerrain(chromium, glb, [{ width: 256, height: 256, isMap: true }]);
    const picture = decode(png);
    expect(LOOKS.map(([x, y]) => [x, y, lookAt(picture, x, y)])).toEqual(LOOKS);
  },
);
