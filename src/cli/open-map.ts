import { readMovingAiMap } from '../formats/moving-ai-map.js';
import { readTextMap } from '../formats/text-map.js';
import { PolkuError, type Cell, type Grid, type GridLayout } from '../index.js';
import { readTextFile } from './files.js';

export const MAP_ARGUMENT = 'a Moving AI .map file, or a text map (. floor, # wall)';

/** What the commands know of a map, whatever kind of file it came from. */
export interface OpenedMap {
  format: 'moving-ai' | 'text';
  grid: Grid;
  objectCount: number;
  /** The ends that the file itself marks. */
  start?: Cell;
  goal?: Cell;
}

export function openMap(file: string, layout: GridLayout = {}): OpenedMap {
  return readTextFile(file, (text) => {
    // Both kinds are saved as .map and as .txt, so the first word decides. No text map can begin with one.
    if (/^\s*(version\s|type\s+patch)/i.test(text)) {
      throw new PolkuError('invalid-file', 'This belongs to a scenario, and is not a map. Use "polku scen".');
    }
    if (/^\s*(type|height|width)\b/i.test(text)) {
      return { format: 'moving-ai', grid: readMovingAiMap(text, layout), objectCount: 0 };
    }
    return { format: 'text', ...readTextMap(text, layout), objectCount: 0 };
  });
}
