import { encode } from 'fast-png';
import { renderTerrain } from '../../formats/index.js';
import type { Terrain } from '../../generate/index.js';
import { IDENTITY, scaling } from '../../level/affine.js';
import { Raster } from '../draw/raster.js';
import { renderRaster } from '../draw/render.js';
import { layOutKey, type Scene } from '../draw/scene.js';
import type { Png } from '../draw/size.js';

const SIDE = 1200;

/** A terrain's preview, with a scene over it and a key below. */
export async function drawOverTerrain(terrain: Terrain, { drawing, key }: Scene): Promise<Png> {
  const { pixels, scale, width } = await renderTerrain(terrain, { size: SIDE });
  const { layers, height } = layOutKey(key, width, SIDE);
  const raster = new Raster(width, height);
  for (let at = 0; at < width * SIDE; at++)
    for (let channel = 0; channel < 3; channel++) raster.pixels[3 * at + channel] = pixels[4 * at + channel];
  renderRaster(raster, drawing, scaling(scale, scale));
  renderRaster(raster, layers, IDENTITY);
  return { width, height, content: encode({ width, height, data: raster.pixels, channels: 3 }) };
}
