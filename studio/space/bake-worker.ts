import { expose, transfer } from 'comlink';
import { bakeLevel, type Baked } from './bake.js';

const api = {
  bake(...request: Parameters<typeof bakeLevel>): Baked {
    const baked = bakeLevel(...request);
    return transfer(baked, [baked.bytes.buffer]);
  },
};

export type BakeWorker = typeof api;

expose(api);
