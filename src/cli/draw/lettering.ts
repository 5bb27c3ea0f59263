import type { Point } from '../../index.js';

/**
 * The pen strokes of the letters that keys and markers use, so that a picture needs no font. A stroke is a run of
 * points `x,y` and arcs `x,y,across,down,from,to`, in degrees clockwise from east. Tall letters run from y 0 down
 * to 14, and small ones from 4.
 */
const STROKES: Partial<Record<string, string>> = {
  a: '4.5,9,4.5,5,0,360|9,4 9,14',
  b: '0,0 0,14|4.5,9,4.5,5,0,360',
  c: '4.7,9,4.7,5,45,315',
  d: '4.5,9,4.5,5,0,360|9,0 9,14',
  e: '0,9 4.5,9,4.5,5,360,40',
  f: '4.7,3,3,3,280,180 1.7,14|0,4.5 4.7,4.5',
  g: '4.5,9,4.5,5,0,360|9,4 4.5,14,4.5,4,0,150',
  h: '0,0 0,14|4,8,4,4,180,360 8,14',
  i: '0,4 0,14|0,0.2 0,0.7',
  j: '2,4 0,15,2,3,0,90|2,0.2 2,0.7',
  k: '0,0 0,14|6.5,4 0,10.5|2.5,8 7,14',
  l: '0,0 0,14',
  m: '0,4 0,14|3.3,7.3,3.3,3.3,180,360 6.6,14|9.9,7.3,3.3,3.3,180,360 13.2,14',
  n: '0,4 0,14|4,8,4,4,180,360 8,14',
  o: '4.7,9,4.7,5,0,360',
  p: '0,4 0,18|4.5,9,4.5,5,0,360',
  q: '4.5,9,4.5,5,0,360|9,4 9,18',
  r: '0,4 0,14|4,8,4,4,180,280',
  s: '3.4,6.5,3.2,2.5,335,100 3.4,11.5,3.4,2.5,280,520',
  t: '1.7,1 4.2,11.5,2.5,2.5,180,75|0,4.3 4.8,4.3',
  u: '0,4 4,10,4,4,180,0|8,4 8,14',
  v: '0,4 4,14 8,4',
  w: '0,4 3,14 6.3,4.5 9.6,14 12.6,4',
  x: '0,4 7.5,14|7.5,4 0,14',
  y: '0,4 4,14|8,4 2.4,18',
  z: '0,4 7,4 0,14 7,14',
  G: '6,7,6,7,315,5 6.5,7.6',
  S: '4.4,3.5,4,3.5,335,100 4.4,10.5,4.4,3.5,280,520',
  0: '4,7,4,7,0,360',
  1: '0,3 4,0 4,14',
  2: '4,4,4,4,190,400 0,14 8,14',
  3: '4,3.3,3.6,3.3,200,450|4,10.3,4,3.7,270,520',
  4: '6.5,14 6.5,0 0,10 9,10',
  5: '7.5,0 1.5,0 4,9.5,4.3,4.5,228,510',
  6: '5.5,0 4.2,9.8,4.2,4.2,210,570',
  7: '0,0 8,0 2.5,14',
  8: '4,3.3,3.5,3.3,0,360|4,10.3,4,3.7,0,360',
  9: '3,14 4.2,4.2,4.2,4.2,30,390',
};

const HEIGHT = 14;
const GAP = 3.6;
const SPACE = 3;
const ARC_STEP = 12;

/** The lines that spell a text whose tall letters are `size` high, from the middle of its left side. */
export function letter(text: string, size: number): { lines: Point[][]; width: number } {
  const scale = size / HEIGHT;
  const lines: Point[][] = [];
  let left = 0;
  for (const character of text) {
    const strokes = STROKES[character]?.split('|').map((stroke) => stroke.split(' ').flatMap(pointsOf));
    for (const points of strokes ?? [])
      lines.push(points.map(({ x, y }) => ({ x: (left + x) * scale, y: (y - HEIGHT / 2) * scale })));
    left += GAP + (strokes ? Math.max(...strokes.flat().map(({ x }) => x)) : SPACE);
  }
  return { lines, width: (left - GAP) * scale };
}

function pointsOf(piece: string): Point[] {
  const [x, y, ...arc] = piece.split(',').map(Number);
  if (arc.length === 0) return [{ x, y }];
  const [across, down, from, to] = arc;
  const count = Math.ceil(Math.abs(to - from) / ARC_STEP);
  return Array.from({ length: count + 1 }, (_, index) => {
    const angle = ((from + ((to - from) * index) / count) * Math.PI) / 180;
    return { x: x + across * Math.cos(angle), y: y + down * Math.sin(angle) };
  });
}
