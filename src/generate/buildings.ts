import { checkObject, checkPositive, checkText } from '../core/checks.js';
import { describe, PolkuError } from '../core/errors.js';
import { between, distance } from '../core/point.js';
import { outlineOf } from '../core/shape.js';
import { checkLevel } from '../level/check.js';
import type { Level } from '../level/level.js';
import type { LevelObject } from '../level/objects.js';
import { checkKeys } from '../core/settings.js';

/** The settings of `hollowBuildings`. */
export interface HollowBuildingsSettings {
  /** The type of the objects to hollow out. Default 'house'. */
  type?: string;
  /** In world units, and at most the whole front. Default: three cells, which stay open on a grid at any slant. */
  doorWidth?: number;
}

/**
 * A level whose buildings can be walked into. Each box of the type becomes a thin wall with a gap in its front,
 * which is its right side before it is turned. A 'door' object spans the gap and bakes open; its `building`
 * property is the building's id. The level that is given is left as it was, and shares its layers with the result.
 * So walls that are cells of a layer, as a town's are, stay solid.
 */
export function hollowBuildings(level: Level, settings: HollowBuildingsSettings = {}): Level {
  checkLevel(level);
  checkObject('settings', settings);
  checkKeys('settings', settings, ['type', 'doorWidth']);
  const { type = 'house', doorWidth = 3 * Math.max(level.cellWidth, level.cellHeight) } = settings;
  checkText('type', type);
  checkPositive('doorWidth', doorWidth);

  let lastId = level.objects.reduce((last, { id }) => (typeof id === 'number' && id > last ? id : last), 0);
  const doors: LevelObject[] = [];
  const objects = level.objects.map((building): LevelObject => {
    if (building.type !== type) return building;
    if (building.shape?.kind !== 'box') {
      throw new PolkuError(
        'invalid-map',
        `Only a box can be hollowed out, and the ${type} with the id ${describe(building.id)} is not one.`,
      );
    }
    const [backLeft, frontLeft, frontRight, backRight] = outlineOf(building.shape).points;
    const side = Math.max(0, (1 - doorWidth / distance(frontLeft, frontRight)) / 2) || 0;
    const [leftPost, rightPost] = [
      between(frontLeft, frontRight, side),
      between(frontRight, frontLeft, side),
    ];
    const { x, y } = between(frontLeft, frontRight, 0.5);
    doors.push({
      ...{ id: ++lastId, name: '', type: 'door', layer: 'doors', x, y, rotation: 0 },
      shape: { kind: 'line', points: [{ ...leftPost }, { ...rightPost }] },
      properties: { building: building.id },
    });
    const points = [leftPost, frontLeft, backLeft, backRight, frontRight, rightPost];
    return { ...building, shape: { kind: 'line', points } };
  });
  return { ...level, objects: [...objects, ...doors] };
}
