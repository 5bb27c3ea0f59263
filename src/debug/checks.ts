import {
  checkChoice,
  checkEach,
  checkFinite,
  checkNonNegative,
  checkObject,
  checkPoint,
  checkPositive,
  checkText,
} from '../core/checks.js';
import { invalidArgument } from '../core/errors.js';
import type { Point } from '../core/point.js';
import type { HexGrid } from '../hex/hex-grid.js';
import type { NavMesh } from '../navmesh/navmesh.js';
import type { CellGrid } from '../search/cells/cell-grid.js';
import type { WaypointGraph } from '../waypoints/graph.js';
import type { Box } from '../core/box.js';
import type { DrawingLayer } from './drawing.js';

const KINDS = ['boxes', 'polygons', 'lines', 'circles', 'arrows', 'labels'];

/** Kinds are told apart by their members, since `instanceof` would put every kind in the user's bundle. */
export function hasMethod(value: unknown, name: string): boolean {
  return typeof (value as Record<string, unknown> | null | undefined)?.[name] === 'function';
}

export function isGrid(value: unknown): value is CellGrid {
  return hasMethod(value, 'addCellLink');
}

export function isHexGrid(grid: CellGrid): grid is HexGrid {
  return 'hexagon' in grid;
}

export function isNavMesh(value: unknown): value is NavMesh {
  return hasMethod(value, 'polygons');
}

export function isWaypointGraph(value: unknown): value is WaypointGraph {
  return hasMethod(value, 'waypoints');
}

export function checkGrid(grid: unknown): asserts grid is CellGrid {
  if (!isGrid(grid)) throw invalidArgument('grid', grid, 'the Grid or HexGrid that the cells are in');
}

export function checkView(view: Box): void {
  checkPoint('view', view);
  checkPositive('view.width', view.width);
  checkPositive('view.height', view.height);
}

export function checkDrawing(drawing: readonly DrawingLayer[]): void {
  checkEach('drawing', drawing, checkLayer);
}

function checkLayer(name: string, layer: DrawingLayer): void {
  checkObject(name, layer);
  if (Array.isArray(layer)) throw invalidArgument(name, layer, 'a layer (join drawings with [...a, ...b])');
  checkChoice(`${name}.kind`, layer.kind, KINDS);
  checkText(`${name}.name`, layer.name);
  checkText(`${name}.color`, layer.color);
  const { opacity = 1, minScale = 0 } = layer;
  if (!(typeof opacity === 'number' && opacity >= 0 && opacity <= 1)) {
    throw invalidArgument(`${name}.opacity`, opacity, 'a number from 0 to 1');
  }
  checkNonNegative(`${name}.minScale`, minScale);
  if (layer.kind === 'lines') checkPositive(`${name}.width`, layer.width);
  if (layer.kind === 'circles') checkNonNegative(`${name}.size`, layer.size);
  if (layer.kind === 'arrows' || layer.kind === 'labels') checkPositive(`${name}.size`, layer.size);
  if (layer.kind === 'labels') checkFinite(`${name}.rise`, layer.rise ?? 0);
  checkItems(`${name}.items`, layer);
}

/** A map has many items, so the name of a field is put together only for one that is wrong. */
function checkItems(name: string, layer: DrawingLayer): void {
  switch (layer.kind) {
    case 'boxes':
      checkEach(name, layer.items, (name, box) => {
        checkPoint(name, box);
        if (!isLength(box.width)) checkNonNegative(`${name}.width`, box.width);
        if (!isLength(box.height)) checkNonNegative(`${name}.height`, box.height);
      });
      return;
    case 'circles':
      checkEach(name, layer.items, (name, circle) => {
        checkPoint(name, circle);
        const { radius = 0 } = circle;
        if (!isLength(radius)) checkNonNegative(`${name}.radius`, radius);
      });
      return;
    case 'arrows':
      checkEach(name, layer.items, (name, arrow) => {
        checkPoint(name, arrow);
        if (!Number.isFinite(arrow.heading)) checkFinite(`${name}.heading`, arrow.heading);
      });
      return;
    case 'labels':
      checkEach(name, layer.items, (name, label) => {
        checkPoint(name, label);
        if (typeof label.text !== 'string') checkText(`${name}.text`, label.text);
      });
      return;
    default:
      checkEach(name, layer.items, checkPoints);
  }
}

function checkPoints(name: string, points: readonly Point[]): void {
  checkEach(name, points, checkPoint);
}

function isLength(value: number): boolean {
  return Number.isFinite(value) && value >= 0;
}
