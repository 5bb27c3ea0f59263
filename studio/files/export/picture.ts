import { paintLevel } from '../../picture/level-picture.js';
import type { Project } from '../../project/project.js';
import type { Frame } from '../../viewport/frame.js';
import { projectionOf, scaleOf, sheetOf, transformBox } from '../../viewport/projection.js';
import { safeName } from '../names.js';
import { bytesOf } from '../snapshot.js';
import type { Exported } from './make.js';

const LONGEST_SIDE = 4096;
const TERRAIN_SIDE = 2048;
/** For a level with no art, whose cells may be one unit wide. */
const CELL_PIXELS = 16;
const PAUSE_MS = 10;

/** The level as the studio draws it. Markers would only hide art, so they are for levels that have none. */
export async function makePicture(project: Project, signal: AbortSignal): Promise<Exported> {
  const frame = frameOf(project);
  const { context } = frame;
  // The picture is made a few tiles at a time, and tells so on its canvas.
  do {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    signal.throwIfAborted();
    context.reset();
    context.setTransform(frame.worldToCanvas);
    paintLevel({ ...frame }, project, { hasMarkers: project.art.size === 0 });
  } while (context.canvas.ariaBusy === 'true');
  const blob = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  if (!blob) throw new Error('The browser has too little memory for the picture.');
  return { name: `${safeName(project.name)}.png`, content: await bytesOf(blob), warnings: [] };
}

function frameOf({ level, terrain, art }: Project): Frame {
  const sheet = sheetOf(level);
  const projection = projectionOf(level);
  const cellSize = Math.min(level.cellWidth, level.cellHeight) * scaleOf(projection);
  const wanted = art.size > 0 ? 1 : Math.max(1, CELL_PIXELS / cellSize);
  const scale = Math.min(
    wanted,
    (terrain ? TERRAIN_SIDE : LONGEST_SIDE) / Math.max(sheet.width, sheet.height),
  );
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [sheet.width, sheet.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const sheetToCanvas = new DOMMatrix([
    scale,
    0,
    0,
    scale,
    Math.round(-sheet.x * scale),
    Math.round(-sheet.y * scale),
  ]);
  const worldToCanvas = sheetToCanvas.multiply(projection);
  return {
    context: canvas.getContext('2d') as CanvasRenderingContext2D,
    worldToCanvas,
    sheetToCanvas,
    visibleWorld: transformBox(projection.inverse(), sheet),
    visibleSheet: sheet,
    pixelRatio: 1,
    pixel: 1 / scaleOf(worldToCanvas),
    repaint: () => undefined,
  };
}
