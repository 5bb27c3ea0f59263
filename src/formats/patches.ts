import type { Grid } from '../grid/grid.js';
import { readHeader, readSetting, requireValue, sizeOf, type Size } from './header.js';
import { lineError, LineReader, wholeNumber } from './lines.js';
import { MOVING_AI_LEGEND, readMovingAiRows } from './moving-ai-map.js';
import type { Paste } from './scenario.js';

/** A rectangle of cells that a dynamic scenario pastes on its map. */
export interface Patch extends Size {
  /** In the characters of a Moving AI map. */
  rows: string[];
}

/** Reads the `.patch` file of a dynamic scenario. */
export function readPatches(text: string): Patch[] {
  const lines = new LineReader(text);
  requireValue(readSetting(lines, 'type'), 'patch');
  const declared = readSetting(lines, 'patches');
  const count = wholeNumber(declared.line, 'the count of patches', declared.value);
  const patches: Patch[] = [];
  while (patches.length < count) {
    requireValue(readSetting(lines, 'patch'), String(patches.length));
    const size = sizeOf(readHeader(lines, ['height', 'width'], 'map'));
    patches.push({ ...size, rows: readMovingAiRows(lines, size) });
  }
  const extra = lines.next();
  if (extra)
    throw lineError(extra, `comes after the last patch: line ${declared.line.number} counts ${count}.`);
  return patches;
}

/** The patch that a paste names. Errors give the scenario's line. */
export function patchFor({ line, patch: index, at }: Paste, patches: readonly Patch[], map: Size): Patch {
  const patch = patches.at(index);
  if (!patch) {
    throw lineError(
      { number: line },
      `pastes patch ${index}, but there are ${patches.length}, counted from 0.`,
    );
  }
  if (at.x + patch.width > map.width || at.y + patch.height > map.height) {
    const problem = `pastes a ${patch.width}×${patch.height} patch at ${at.x},${at.y}`;
    throw lineError({ number: line }, `${problem}, which runs off the ${map.width}×${map.height} map.`);
  }
  return patch;
}

export function applyPaste(grid: Grid, paste: Paste, patches: readonly Patch[]): void {
  patchFor(paste, patches, grid).rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      grid.setCell({ x: paste.at.x + x, y: paste.at.y + y }, MOVING_AI_LEGEND[row[x]]);
    }
  });
}
