import { decode } from 'fast-png';

export const decodeBase64 = (text: string) => decode(Buffer.from(text, 'base64'));

/** Red, green and blue multiplied by alpha, and alpha. Off the picture, all are 0. */
export function pixelAt({ width, height, channels, data }, x, y) {
  if (x < 0 || y < 0 || x >= width || y >= height) return [0, 0, 0, 0];
  const at = channels * (Math.floor(y) * width + Math.floor(x));
  const alpha = channels === 4 ? data[at + 3] : 255;
  return [(data[at] * alpha) / 255, (data[at + 1] * alpha) / 255, (data[at + 2] * alpha) / 255, alpha];
}

/** The mean over a square. */
export function meanAt(picture, left, top, side) {
  const mean = [0, 0, 0, 0];
  for (let y = top; y < top + side; y++) {
    for (let x = left; x < left + side; x++)
      pixelAt(picture, x, y).forEach((value, channel) => (mean[channel] += value / side ** 2));
  }
  return mean;
}

export const gapBetween = (one, other) => Math.max(...one.map((value, at) => Math.abs(value - other[at])));

/** The share of a picture's pixels that are further than `tolerance` from what is expected of them. */
export function shareUnlike(picture, expectedAt, tolerance) {
  let unlike = 0;
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++)
      if (gapBetween(pixelAt(picture, x, y), expectedAt(x, y)) > tolerance) unlike++;
  }
  return unlike / (picture.width * picture.height);
}
