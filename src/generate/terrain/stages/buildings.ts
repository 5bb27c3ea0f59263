import { cos, sin, withinHalfTurn } from '../../../core/maths.js';
import { distance } from '../../../core/point.js';
import type { Random } from '../../../core/random.js';
import type { LevelObject } from '../../../level/objects.js';
import { kindsFor, type Kind } from '../../../level/terrain/catalogue.js';
import { Footprint } from '../../../level/terrain/footprint.js';
import type { Terrain } from '../../../level/terrain/terrain.js';
import type { Land } from '../land.js';
import { footprintOf, Placer } from '../placer.js';
import type { StageTools } from '../stage.js';
import { radiusOf, startOf } from './start.js';

/** The share of the start area's radius that is left as a yard. */
const YARD = 0.3;

/** Fills the start area with buildings that face its middle. The kinds take turns, by their weights. */
export function buildingsStage(terrain: Terrain, { random }: StageTools, survey: () => Land): void {
  const start = startOf(terrain);
  if (!start) return;
  const placer = new Placer(terrain, survey(), random);
  placer.plot.keepOpen(new Footprint(start, YARD * radiusOf(start)), 0);
  let builders = kindsFor(terrain.recipe, 'camp').map((kind) => ({
    weight: kind.entry.weight ?? 1,
    built: 0,
    groups: groupsOf(kind, start, placer, random),
  }));
  while (builders.length > 0) {
    const due = ({ built, weight }: { built: number; weight: number }): number => (built + 0.5) / weight;
    const builder = builders.reduce((first, other) => (due(other) < due(first) ? other : first));
    const group = builder.groups.next().value;
    builder.built++;
    if (group) placer.plot.add(group);
    else builders = builders.filter((other) => other !== builder);
  }
}

/** Goes round in rings from the rim inwards, once, since a spot that was too tight never gets roomier. */
function* groupsOf(
  kind: Kind,
  start: LevelObject,
  placer: Placer,
  random: Random,
): Generator<LevelObject[], undefined> {
  const radius = radiusOf(start);
  const step = Math.max(0.5, radius / 60);
  let scale = placer.scaleFor(kind.entry);
  for (let ring = radius; ring > YARD * radius; ring -= step) {
    const first = random.between(0, 2 * Math.PI);
    for (let angle = first; angle < first + 2 * Math.PI; angle += step / ring) {
      const rotation = withinHalfTurn(angle + Math.PI + random.between(-0.12, 0.12));
      const pose = { x: start.x + ring * cos(angle), y: start.y + ring * sin(angle), rotation, scale };
      if (!isInside(footprintOf(kind.entry, pose), start, radius)) continue;
      const group = placer.groupAt(kind, pose);
      if (!group) continue;
      yield group;
      scale = placer.scaleFor(kind.entry);
    }
  }
  return undefined;
}

function isInside(footprint: Footprint, start: LevelObject, radius: number): boolean {
  const { halfLength, halfWidth } = footprint;
  return [-halfLength, halfLength].every((ahead) =>
    [-halfWidth, halfWidth].every(
      (right) => distance(footprint.pointAt(ahead, right), start) + footprint.radius <= radius,
    ),
  );
}
