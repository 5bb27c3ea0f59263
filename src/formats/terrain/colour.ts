/** Red, green and blue in sRGB, from 0 to 255. */
export type Colour = readonly [number, number, number];

/** From `#rrggbb`. */
export function colourOf(text: string): Colour {
  const bits = parseInt(text.slice(1), 16);
  return [bits >> 16, (bits >> 8) & 255, bits & 255];
}

/** As light, from 0 to 1. The cubic is within 0.002 of the sRGB curve, which needs an inexact power. */
export function linearOf(channel: number): number {
  const value = Math.min(channel / 255, 1);
  return value * (0.0125 + value * (0.6822 + value * 0.3053));
}
