import type { Survey } from './survey.js';

/** A sweep reads every tile, so it waits for this many new surfaces and looks, and as many again as it last kept. */
const LEAST_LITTER = 1024;

/**
 * Gives a function to call between runs of changes. Now and then it drops the surfaces and looks that no tile has
 * any more, which would pile up in a game whose tiles take ever new costs, areas or rotations.
 */
export function sweeperOf({ sheets, palette }: Survey): () => void {
  const count = (): number => sheets.reduce((sum, { reader }) => sum + reader.shapeCount, palette.size);
  let kept = count();
  return () => {
    if (count() < 2 * kept + LEAST_LITTER) return;
    const surfaces = new Set<number>();
    for (const { looks, reader } of sheets) {
      const inUse = new Set(looks);
      reader.keepOnly(inUse);
      surfaces.add(reader.wall);
      for (const look of inUse) for (const { surface } of look) surfaces.add(surface);
    }
    palette.keepOnly(surfaces);
    kept = count();
  };
}
