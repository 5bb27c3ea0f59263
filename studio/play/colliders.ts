import type { LevelObject, Point, Shape } from 'polku';
import { Markers } from '../picture/markers.js';
import { hasArt, isModel } from '../picture/objects.js';
import type { Project } from '../project/project.js';
import { middleOf, outlinesOf } from './rules/geometry.js';

const DRAWN_BY_THE_GAME = /^(door|key)$/i;
const MOST_CORNERS_TRIED = 4;

/** Marks the solid objects that have no art, which would be unseen walls. Triggers and routes stay hidden. */
export async function markColliders(
  { level, terrain }: Project,
  areSolid: (placesOfEach: Point[][]) => Promise<boolean[]>,
): Promise<Markers> {
  const isDrawn = terrain ? isModel : hasArt;
  const bare = level.objects.filter(
    (object): object is LevelObject & { shape: Shape } =>
      !!object.shape && !isDrawn(object) && !DRAWN_BY_THE_GAME.test(object.type || object.name),
  );
  const answers = await areSolid(bare.map(({ shape }) => placesOn(shape)));
  const solid = new Set<LevelObject>(bare.filter((_, index) => answers[index]));
  return new Markers(level, (object) => solid.has(object));
}

function placesOn(shape: Shape): Point[] {
  return 'points' in shape ? shape.points.slice(0, MOST_CORNERS_TRIED) : outlinesOf(shape, 0).map(middleOf);
}
