import { expose, transfer } from 'comlink';
import { createTerrainDrawer, type TerrainDrawer } from 'polku/formats';
import type { Terrain } from 'polku/generate';
import { createUnpacker, type Parcel } from '../workers/parcels.js';
import { canvasOf, type Patch } from './patch.js';
import { applyUpdate, type TerrainUpdate } from './terrain-update.js';

const unpack = createUnpacker();
const copies = new Map<number, { terrain: Terrain; drawer: Promise<TerrainDrawer> }>();

const api = {
  take(id: number, parcel: Parcel, art: Map<string, Blob>): void {
    const terrain = unpack(parcel)?.terrain;
    if (terrain) copies.set(id, { terrain, drawer: drawerOf(terrain, art) });
  },

  forget(id: number): void {
    copies.delete(id);
  },

  async draw(id: number, patch: Patch, update?: TerrainUpdate): Promise<ImageBitmap> {
    const copy = copies.get(id);
    if (!copy) throw new Error('The terrain could not be drawn.');
    if (update) applyUpdate(copy.terrain, update);
    const { pixels, width } = (await copy.drawer)(patch);
    const image = canvasOf(pixels, width).transferToImageBitmap();
    return transfer(image, [image]);
  },
};

/** Where a texture is missing or broken, the surfaces are shown in their colours. */
async function drawerOf(terrain: Terrain, art: Map<string, Blob>): Promise<TerrainDrawer> {
  const surfaces = Object.values(terrain.recipe.surfaces);
  for (const surface of surfaces) {
    delete surface.normalMap;
    if (!art.has(surface.texture ?? '')) delete surface.texture;
  }
  try {
    return await createTerrainDrawer(terrain, { read: (name) => art.get(name)?.arrayBuffer() });
  } catch {
    for (const surface of surfaces) delete surface.texture;
    return createTerrainDrawer(terrain);
  }
}

export type TerrainWorker = typeof api;

expose(api);
