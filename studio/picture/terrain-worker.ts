import { expose, transfer } from 'comlink';
import { createTerrainRenderer, type TerrainRenderer } from 'polku/formats';
import type { Terrain } from 'polku/generate';
import { createUnpacker, type Parcel } from '../workers/parcels.js';
import { canvasOf, type Patch } from './patch.js';
import { applyUpdate, type TerrainUpdate } from './terrain-update.js';

const unpack = createUnpacker();
const copies = new Map<number, { terrain: Terrain; renderer: Promise<TerrainRenderer> }>();

const api = {
  take(id: number, parcel: Parcel, art: Map<string, Blob>): void {
    const terrain = unpack(parcel)?.terrain;
    if (terrain) copies.set(id, { terrain, renderer: rendererOf(terrain, art) });
  },

  forget(id: number): void {
    copies.delete(id);
  },

  async draw(id: number, patch: Patch, update?: TerrainUpdate): Promise<ImageBitmap> {
    const copy = copies.get(id);
    if (!copy) throw new Error('The terrain could not be drawn.');
    if (update) applyUpdate(copy.terrain, update);
    const { pixels, width } = (await copy.renderer)(patch);
    const image = canvasOf(pixels, width).transferToImageBitmap();
    return transfer(image, [image]);
  },
};

/** Where a texture is missing or broken, the surfaces are shown in their colours. */
async function rendererOf(terrain: Terrain, art: Map<string, Blob>): Promise<TerrainRenderer> {
  const surfaces = Object.values(terrain.recipe.surfaces);
  for (const surface of surfaces) {
    delete surface.normalMap;
    if (!art.has(surface.texture ?? '')) delete surface.texture;
  }
  try {
    return await createTerrainRenderer(terrain, { read: (name) => art.get(name)?.arrayBuffer() });
  } catch {
    for (const surface of surfaces) delete surface.texture;
    return createTerrainRenderer(terrain);
  }
}

export type TerrainWorker = typeof api;

expose(api);
