import { checkEach, checkObject, checkText } from '../core/checks.js';
import { describe, PolkuError } from '../core/errors.js';
import type { Level } from './level.js';
import type { LevelObject } from './objects.js';

const MOST_TYPES_NAMED = 12;

/** A level's first object of a type, such as 'start'. With none, it throws 'unknown-id' and names the types it has. */
export function requireObject(level: Level, type: string): LevelObject {
  checkObject('level', level);
  checkEach('level.objects', level.objects, checkObject);
  checkText('type', type);
  const found = level.objects.find((object) => object.type === type);
  if (found) return found;
  const types = [...new Set(level.objects.map((object) => object.type))].map(describe);
  const named = types.slice(0, MOST_TYPES_NAMED).join(', ') + (types.length > MOST_TYPES_NAMED ? ', …' : '');
  throw new PolkuError(
    'unknown-id',
    `The level has no object of the type ${describe(type)}. It has ${named || 'no objects'}.`,
  );
}
