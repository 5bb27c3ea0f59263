import { expose, transfer } from 'comlink';
import type { BakeRules } from 'polku';
import type { Project } from '../project/project.js';
import { createUnpacker, type Parcel, type World } from '../workers/parcels.js';
import { bakeLevel, type Baked } from './bake.js';

const unpack = createUnpacker();
let world: World | undefined;

const api = {
  take(parcel: Parcel): void {
    world = unpack(parcel);
  },

  /** Bakes the level whose parcels it has taken. */
  bake(rules: BakeRules, kind: Project['spaceKind']): Baked {
    const baked = bakeLevel((world as World).level, rules, kind);
    return transfer(baked, [baked.bytes.buffer]);
  },
};

export type BakeWorker = typeof api;

expose(api);
