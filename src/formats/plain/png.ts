import { checkGridSize } from '../../grid/settings.js';
import { inflate } from '../files/inflate.js';
import { badFile } from '../files/problems.js';

// fast-png unpacks any amount of data before looking at its size, and misreads interlaced images of under 8 bits.

/** Each pixel is 0xRRGGBBAA. */
export interface Picture {
  width: number;
  height: number;
  pixels: Uint32Array;
}

interface Format {
  depth: number;
  channels: number;
  palette?: Uint8Array;
  transparency?: Uint8Array;
}

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47];
const INDEXED = 3;
/** By colour type. */
const CHANNELS: readonly (number | undefined)[] = [1, undefined, 3, 1, 2, undefined, 4];
/** The first column and row of each pass over an interlaced image, and the steps between them. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

export function isPng(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, index) => bytes[index] === byte);
}

export function decodePng(bytes: Uint8Array): Picture {
  const { contentByType, packed } = chunksOf(bytes);
  const header = contentByType.get('IHDR');
  if (header?.length !== 13) throw damaged();
  const [width, height] = [0, 4].map((at) => viewOf(header).getUint32(at));
  const [depth, colourType, , , isInterlaced] = header.subarray(8);
  const channels = CHANNELS[colourType];
  const palette = colourType === INDEXED ? contentByType.get('PLTE') : undefined;
  if (
    !channels ||
    ![1, 2, 4, 8, 16].includes(depth) ||
    (colourType === INDEXED && !palette) ||
    width * height === 0
  )
    throw damaged();
  checkGridSize(width, height);

  const passes = (isInterlaced ? ADAM7 : [[0, 0, 1, 1]]).map(([left, top, across, down]) => {
    const columns = Math.ceil((width - left) / across);
    const rows = columns > 0 ? Math.ceil((height - top) / down) : 0;
    return { left, top, across, down, columns, rows, rowBytes: Math.ceil((columns * channels * depth) / 8) };
  });
  const size = passes.reduce((sum, { rows, rowBytes }) => sum + rows * (1 + rowBytes), 0);
  const data = inflate(packed, 'zlib', size);
  if (data.length < size) throw damaged();

  const pixels = new Uint32Array(width * height);
  const pixelAt = pixelReader({ depth, channels, palette, transparency: contentByType.get('tRNS') });
  let at = 0;
  for (const { left, top, across, down, columns, rows, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = 0; y < rows; y++, at += 1 + rowBytes) {
      const row = data.subarray(at + 1, at + 1 + rowBytes);
      unfilter(data[at], row, above, Math.ceil((channels * depth) / 8));
      for (let x = 0; x < columns; x++)
        pixels[(top + y * down) * width + left + x * across] = pixelAt(row, x);
      above = row;
    }
  }
  return { width, height, pixels };
}

/** The image data of all chunks joined, and the other chunks by type. */
function chunksOf(bytes: Uint8Array): { contentByType: Map<string, Uint8Array>; packed: Uint8Array } {
  const view = viewOf(bytes);
  const contentByType = new Map<string, Uint8Array>();
  const packed = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = 8; !contentByType.has('IEND');) {
    const end = at + 12 <= bytes.length ? at + 8 + view.getUint32(at) : Infinity;
    if (end + 4 > bytes.length) throw badFile('The PNG image never ends. The file seems to be cut off.');
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    const content = bytes.subarray(at + 8, end);
    contentByType.set(type, content);
    if (type === 'IDAT') {
      packed.set(content, length);
      length += content.length;
    }
    at = end + 4;
  }
  return { contentByType, packed: packed.subarray(0, length) };
}

/** Adds to each byte what its filter predicted from the bytes to its left, above, and above that. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, stride: number): void {
  if (filter === 0) return;
  if (filter > 4) throw damaged();
  for (let at = 0; at < row.length; at++) {
    const left = at < stride ? 0 : row[at - stride];
    if (filter === 1) row[at] += left;
    else if (filter === 2) row[at] += above[at];
    else if (filter === 3) row[at] += (left + above[at]) >> 1;
    else row[at] += paeth(left, above[at], at < stride ? 0 : above[at - stride]);
  }
}

function paeth(left: number, up: number, corner: number): number {
  const [toLeft, toUp, toCorner] = [
    Math.abs(up - corner),
    Math.abs(left - corner),
    Math.abs(left + up - 2 * corner),
  ];
  if (toLeft <= toUp && toLeft <= toCorner) return left;
  return toUp <= toCorner ? up : corner;
}

function pixelReader({
  depth,
  channels,
  palette,
  transparency,
}: Format): (row: Uint8Array, x: number) => number {
  const most = (1 << depth) - 1;
  const sample = (row: Uint8Array, index: number): number =>
    depth === 16
      ? (row[2 * index] << 8) | row[2 * index + 1]
      : (row[(index * depth) >> 3] >> (8 - depth - ((index * depth) & 7))) & most;
  if (palette) {
    return (row, x) => {
      const entry = sample(row, x);
      return (
        (palette[3 * entry] << 24) |
        (palette[3 * entry + 1] << 16) |
        (palette[3 * entry + 2] << 8) |
        (transparency?.[entry] ?? 255)
      );
    };
  }
  const byte = (value: number): number => Math.round((value * 255) / most);
  // Grey has one sample for all three colours.
  const step = channels < 3 ? 0 : 1;
  const key = [0, 1, 2].map((colour) =>
    transparency ? (transparency[2 * colour * step] << 8) | transparency[2 * colour * step + 1] : -1,
  );
  return (row, x) => {
    const at = x * channels;
    const red = sample(row, at);
    const green = sample(row, at + step);
    const blue = sample(row, at + 2 * step);
    const isKey = red === key[0] && green === key[1] && blue === key[2];
    const alpha = channels % 2 === 0 ? byte(sample(row, at + channels - 1)) : isKey ? 0 : 255;
    return (byte(red) << 24) | (byte(green) << 16) | (byte(blue) << 8) | alpha;
  };
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function damaged(): Error {
  return badFile('The PNG image is damaged.');
}
