import { checkEach, checkFlag, checkObject, checkPoint, checkText } from '../core/checks.js';
import { invalidArgument } from '../core/errors.js';
import type { Point } from '../core/point.js';
import { checkPathOptions } from '../core/space.js';
import type { RouteOptions, WaypointEdgeOptions } from './types.js';

/** The limit on coordinates and costs. It leaves room to square them, or to sum them times a factor. */
export const LARGEST = 1e100;

export function checkName(name: string, value: string): void {
  if (typeof value !== 'string' || value === '') throw invalidArgument(name, value, 'a string, not empty');
}

export function checkTags(tags: readonly string[]): void {
  checkEach('tags', tags, checkName);
}

export function checkCoordinate(name: string, value: number): void {
  if (!(typeof value === 'number' && Math.abs(value) <= LARGEST))
    throw invalidArgument(name, value, 'a number from -1e100 to 1e100');
}

export function checkPosition(point: Point): void {
  checkPoint('point', point);
  checkCoordinate('point.x', point.x);
  checkCoordinate('point.y', point.y);
}

export function checkEdgeOptions(options: WaypointEdgeOptions): void {
  checkObject('options', options);
  const { oneWay, cost, area, isOpen } = options;
  checkFlag('oneWay', oneWay);
  checkFlag('isOpen', isOpen);
  if (cost !== undefined && !(typeof cost === 'number' && cost >= 0 && cost <= LARGEST))
    throw invalidArgument('cost', cost, 'a number from 0 to 1e100');
  if (area !== undefined) checkText('area', area);
}

export function checkRouteOptions(options: RouteOptions): void {
  checkPathOptions(options);
  const { heuristic } = options;
  if (heuristic !== undefined && typeof heuristic !== 'function')
    throw invalidArgument('heuristic', heuristic, 'a function that gives a cost');
}
