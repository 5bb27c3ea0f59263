import { checkEach, checkFinite, checkObject, checkText } from '../core/checks.js';
import { checkShape, type Shape } from '../core/shape.js';
import { checkFactor } from '../core/surface.js';
import { rasterize } from '../grid/geometry/raster.js';
import { Grid } from '../grid/grid.js';
import type { Ground } from '../core/cells/cells.js';
import type { GridOptions } from '../grid/settings.js';

/** A shape from a game's physics, and the layer that it is on. */
export type Collider = Shape & { layer?: string };

/** What each layer of colliders does to the cells under it. Layers that no rule names do nothing. */
export interface ColliderRules {
  /** The layers that make walls. Default: every collider whose layer is not in `costs`. */
  solid?: readonly string[];
  /** A cost factor for each layer. Where several overlap, the highest wins. */
  costs?: Record<string, number>;
  /**
   * In world units. Above 0, a cell is solid if a solid collider comes nearer to it than this. Below 0, the
   * collider must reach this far into the cell, or to its centre. Default 0: any overlap is enough.
   */
  margin?: number;
}

/** Bakes static colliders into the ground of a new grid. They are tested once, here, and not kept. */
export function gridFromColliders(
  colliders: readonly Collider[],
  options: GridOptions & ColliderRules,
): Grid {
  checkEach('colliders', colliders, checkCollider);
  checkRules(options);
  const { solid, margin = 0 } = options;
  const factorByLayer = new Map<string | undefined, number>(Object.entries(options.costs ?? {}));
  const grid = new Grid(options);
  const { cells, frame } = grid.board;
  const paint = (shape: Shape, shapeMargin: number, ground: Ground): void => {
    for (const { y, left, right } of rasterize(shape, frame, shapeMargin)) {
      for (let x = left; x <= right; x++) cells.write(y * cells.width + x, ground);
    }
  };

  // Painting the cheapest first and the walls last leaves each cell with what should win there.
  const factorOf = ({ layer }: Collider): number => factorByLayer.get(layer) ?? 0;
  for (const collider of colliders.filter(factorOf).sort((a, b) => factorOf(a) - factorOf(b))) {
    paint(collider, 0, cells.encode({ costFactor: factorOf(collider) }));
  }
  const solidLayers = solid && new Set<string | undefined>(solid);
  const wall = cells.encode({ walkable: false });
  for (const collider of colliders) {
    if (solidLayers?.has(collider.layer) ?? !factorByLayer.has(collider.layer)) paint(collider, margin, wall);
  }
  return grid;
}

function checkCollider(name: string, collider: Collider): void {
  checkShape(name, collider);
  if (collider.layer !== undefined) checkText(`${name}.layer`, collider.layer);
}

function checkRules(rules: ColliderRules): void {
  checkObject('options', rules);
  const { solid = [], costs = {}, margin = 0 } = rules;
  checkEach('solid', solid, checkText);
  checkObject('costs', costs);
  for (const [layer, factor] of Object.entries(costs)) checkFactor(`costs.${layer}`, factor);
  checkFinite('margin', margin);
}
