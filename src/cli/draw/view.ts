import { wholeMap, type Area, type Sketch } from './picture.js';

export const MAX_ROWS = 50;
/** Cells kept in sight round the strokes. */
const MARGIN = 3;

/** The part of a map that a terminal shows, and how coarsely. */
export interface View extends Area {
  /** How many cells one block stands for. */
  blockWidth: number;
  blockHeight: number;
  /** Characters are half as wide as they are tall, so a cell takes two where there is room. */
  columnsPerBlock: 1 | 2;
}

/** The whole map if it fits. Otherwise the part round the strokes, as finely as the screen allows. */
export function chooseView(sketch: Sketch, columns: number): View {
  const map = wholeMap(sketch.ground);
  if (map.width <= columns && map.height <= MAX_ROWS) {
    return { ...map, blockWidth: 1, blockHeight: 1, columnsPerBlock: map.width * 2 <= columns ? 2 : 1 };
  }
  const focus = focusOf(sketch);
  const fitsCellByCell = focus.width <= columns && focus.height <= MAX_ROWS;
  const blockWidth = Math.ceil(Math.max(focus.width / columns, focus.height / MAX_ROWS / 2));
  const blockHeight = fitsCellByCell ? 1 : blockWidth * 2;
  const columnsPerBlock = fitsCellByCell && focus.width * 2 <= columns ? 2 : 1;
  const width = Math.min(map.width, Math.floor(columns / columnsPerBlock) * blockWidth);
  const height = Math.min(map.height, Math.max(focus.height, (MAX_ROWS / 2) * blockHeight));
  return {
    left: centred(focus.left, focus.width, width, map.width),
    top: centred(focus.top, focus.height, height, map.height),
    width,
    height,
    blockWidth,
    blockHeight,
    columnsPerBlock,
  };
}

function focusOf({ ground, strokes, isWhole }: Sketch): Area {
  if (isWhole || strokes.every(({ cells }) => cells.length === 0)) return wholeMap(ground);
  let [left, top, right, bottom] = [ground.width - 1, ground.height - 1, 0, 0];
  for (const { cells } of strokes) {
    for (const { x, y } of cells) {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
  }
  left = Math.max(0, left - MARGIN);
  top = Math.max(0, top - MARGIN);
  const width = Math.min(ground.width, right + 1 + MARGIN) - left;
  return { left, top, width, height: Math.min(ground.height, bottom + 1 + MARGIN) - top };
}

/** Where a span of `length` begins if it is centred on the focus and kept within the map. */
function centred(focusStart: number, focusLength: number, length: number, mapLength: number): number {
  return Math.max(0, Math.min(mapLength - length, focusStart - Math.floor((length - focusLength) / 2)));
}
