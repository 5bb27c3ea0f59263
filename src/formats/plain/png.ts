import { decode, type DecodedPng } from 'fast-png';
import { checkGridSize } from '../../core/cells/size.js';
import { inflate } from '../files/inflate.js';
import { badFile } from '../files/problems.js';

/** Each pixel is 0xRRGGBBAA. */
export interface Picture {
  width: number;
  height: number;
  pixels: Uint32Array;
}

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47];
/** By colour type. */
const CHANNELS: readonly (number | undefined)[] = [1, undefined, 3, 1, 2, undefined, 4];
const INDEXED = 3;
const COLOUR_TYPE_AT = 25;
/** A chunk has its length and type before its content, and a checksum after it. */
const [HEAD, TAIL] = [8, 4];

export function isPng(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, index) => bytes[index] === byte);
}

export function decodePng(bytes: Uint8Array): Picture {
  const { file, packed } = essentialsOf(bytes);
  checkSizes(file, packed);
  let image: DecodedPng;
  try {
    image = decode(file);
  } catch {
    throw damaged();
  }
  const isIndexed = file[COLOUR_TYPE_AT] === INDEXED;
  if (isIndexed && !image.palette) throw damaged();
  return { width: image.width, height: image.height, pixels: pixelsOf(isIndexed, image) };
}

/** The file less its other chunks, since fast-png unpacks a colour profile of any size; and its image data. */
function essentialsOf(bytes: Uint8Array): { file: Uint8Array; packed: Uint8Array } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [file, packed] = [new Uint8Array(bytes), new Uint8Array(bytes.length)];
  let [fileLength, packedLength, type] = [8, 0, ''];
  for (let at = 8, end: number; type !== 'IEND'; at = end) {
    end = at + HEAD <= bytes.length ? at + HEAD + view.getUint32(at) + TAIL : Infinity;
    if (end > bytes.length) throw badFile('The PNG image never ends. The file seems to be cut off.');
    type = String.fromCharCode(...bytes.subarray(at + 4, at + HEAD));
    if ((type === 'IHDR') !== (at === 8)) throw damaged();
    if (!['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'].includes(type)) continue;
    file.set(bytes.subarray(at, end), fileLength);
    fileLength += end - at;
    if (type !== 'IDAT') continue;
    packed.set(bytes.subarray(at + HEAD, end - TAIL), packedLength);
    packedLength += end - TAIL - at - HEAD;
  }
  return { file, packed: packed.subarray(0, packedLength) };
}

/** fast-png unpacks any amount of data, and pads too little with black. */
function checkSizes(file: Uint8Array, packed: Uint8Array): void {
  const [width, height] = [16, 20].map((at) => new DataView(file.buffer).getUint32(at));
  const [depth, colourType, , , isInterlaced] = file.subarray(24);
  const channels = CHANNELS[colourType];
  if (!channels || depth > 16 || width * height === 0) throw damaged();
  checkGridSize(width, height);
  // It also misreads these.
  if (isInterlaced && depth < 8)
    throw badFile('An interlaced PNG of under 8 bits a sample cannot be read. Save it without interlacing.');
  // Each row begins with a byte for its filter, and interlacing makes up to twice the rows.
  const size = height * (1 + Math.ceil((width * channels * depth) / 8));
  if (inflate(packed, 'zlib', size + (isInterlaced ? height + 7 : 0)).length < size) throw damaged();
}

function pixelsOf(isIndexed: boolean, image: DecodedPng): Uint32Array {
  const { width, height, data, depth, channels, palette = [], transparency } = image;
  const most = (1 << depth) - 1;
  const samples = depth < 8 ? samplesOf(image) : data;
  const byte = (value: number): number => (depth === 8 ? value : Math.round((value * 255) / most));
  const entries = palette.map(([red, green, blue, alpha = 255]) => pixelOf(red, green, blue, alpha));
  // Grey has one sample for all three colours.
  const step = channels < 3 ? 0 : 1;
  const key = [0, 1, 2].map((colour) => transparency?.[colour * step]);
  const pixels = new Uint32Array(width * height);
  for (let index = 0, at = 0; index < pixels.length; index++, at += channels) {
    const red = samples[at];
    if (isIndexed) {
      pixels[index] = entries[red];
      continue;
    }
    const green = samples[at + step];
    const blue = samples[at + 2 * step];
    const isKey = red === key[0] && green === key[1] && blue === key[2];
    const alpha = channels % 2 === 0 ? byte(samples[at + channels - 1]) : isKey ? 0 : 255;
    pixels[index] = pixelOf(byte(red), byte(green), byte(blue), alpha);
  }
  return pixels;
}

/** Samples of under 8 bits share their bytes, though each row begins a new one. This gives each its own. */
function samplesOf({ width, height, data, depth, channels }: DecodedPng): Uint8Array {
  const samples = new Uint8Array(width * height * channels);
  const rowLength = data.length / height;
  for (let y = 0, at = 0; y < height; y++) {
    for (let bit = 0; bit < width * channels * depth; bit += depth)
      samples[at++] = (data[y * rowLength + (bit >> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
  }
  return samples;
}

function pixelOf(red: number, green: number, blue: number, alpha: number): number {
  return (red << 24) | (green << 16) | (blue << 8) | alpha;
}

function damaged(): Error {
  return badFile('The PNG image is damaged.');
}
