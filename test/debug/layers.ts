import type { Point, Box } from 'polku';
import type { Drawing, DrawingLayer } from 'polku/debug';

type ItemOf<Kind extends DrawingLayer['kind']> = Extract<DrawingLayer, { kind: Kind }>['items'][number];

/** The items of the top layer with this name and kind, which lies over any rim. Empty if there is none. */
export function itemsOf<Kind extends DrawingLayer['kind']>(
  drawing: Drawing,
  name: string,
  kind: Kind,
): ItemOf<Kind>[] {
  return (drawing.findLast((layer) => layer.name === name && layer.kind === kind)?.items ??
    []) as ItemOf<Kind>[];
}

export function namesOf(drawing: Drawing): string[] {
  return [...new Set(drawing.map(({ name }) => name))];
}

export function textsOf(drawing: Drawing, name: string): string[] {
  return itemsOf(drawing, name, 'labels').map(({ text }) => text);
}

/** The name of the layer of each box that holds a point, so a name comes twice if its boxes overlap there. */
export function boxesAt(drawing: Drawing, { x, y }: Point): string[] {
  const holds = (box: Box): boolean =>
    x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
  return drawing.flatMap((layer) =>
    layer.kind === 'boxes' ? layer.items.filter(holds).map(() => layer.name) : [],
  );
}
