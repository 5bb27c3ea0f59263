import { expose, transfer } from 'comlink';
import { writeTerrainGlb } from 'polku/formats';
import { createUnpacker, type Parcel } from '../../workers/parcels.js';
import { withoutTextures } from '../work/textures.js';

const unpack = createUnpacker();

const modelling = {
  /** Gives the terrain's GLB for its last parcel. */
  async take(parcel: Parcel): Promise<ArrayBuffer | undefined> {
    const terrain = unpack(parcel)?.terrain;
    if (!terrain) return undefined;
    const { buffer } = new Uint8Array(await writeTerrainGlb(withoutTextures(terrain)));
    return transfer(buffer, [buffer]);
  },
};

export type Modelling = typeof modelling;

expose(modelling);
