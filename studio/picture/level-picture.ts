import type { Level } from 'polku';
import type { Terrain } from 'polku/generate';
import type { Project } from '../project/project.js';
import { onChange, project, revisions } from '../project/store.js';
import type { Frame } from '../viewport/frame.js';
import { projectionOf, transformBox } from '../viewport/projection.js';
import type { Art } from './art.js';
import { Bell } from './bell.js';
import { LayersGround, TerrainGround } from './grounds.js';
import { Markers } from './markers.js';
import { hasArt, isModel } from './objects.js';

export interface LevelPictureOptions {
  /** Whether to mark the objects that have no art of their own, such as spawn points, keys and colliders. Default true. */
  hasMarkers?: boolean;
}

type Subject = Pick<Project, 'level' | 'terrain'> & { art?: Art };

interface Picture {
  art: Art;
  ground: LayersGround | TerrainGround;
  markers: Markers;
}

const NO_ART: Art = new Map();

/** A landscape is known by its terrain, as its level may also be shown by its layers. */
const pictures = new WeakMap<Level | Terrain, Picture>();
/** Unlike the store's revisions, it tells of the steps of a stroke too. */
const changes = new Bell();
let seen = { level: project.peek()?.level, revision: revisions.level.peek() };

onChange(({ parts, area }) => {
  const current = project.peek();
  const before = seen;
  seen = { level: current?.level, revision: revisions.level.peek() };
  // A level that has only just become the project's is as it was drawn.
  if (!current || current.level !== before.level || !(parts.includes('level') || parts.includes('art')))
    return;
  const { level, terrain, art } = current;
  const onSheet = area && !parts.includes('art') ? transformBox(projectionOf(level), area) : undefined;
  const change = { area: onSheet, art, isFinal: seen.revision !== before.revision };
  for (const picture of [pictures.get(level), terrain && pictures.get(terrain)]) {
    picture?.ground.change(change);
    picture?.markers.change(change);
  }
  changes.ring();
});

/** Paints a level with its art, or a terrain from above. It caches by `level`, and follows the store's changes. */
export function paintLevel(frame: Frame, subject: Subject, options: LevelPictureOptions = {}): void {
  changes.listen();
  const { ground, markers } = pictureOf(subject);
  ground.paint(frame);
  if (options.hasMarkers !== false) markers.paint(frame);
}

/** For painting them over something else, after `paintLevel` without them. */
export function paintMarkers(frame: Frame, subject: Subject): void {
  pictureOf(subject).markers.paint(frame);
}

function pictureOf({ level, terrain, art = NO_ART }: Subject): Picture {
  const known = pictures.get(terrain ?? level);
  // A viewport that gives no art shares the picture of one that does.
  if (known && (known.art === art || art.size === 0)) return known;
  const picture = {
    art,
    ground: terrain ? new TerrainGround(terrain, art) : new LayersGround(level, art),
    markers: new Markers(level, (object) => !(terrain ? isModel(object) : hasArt(object))),
  };
  pictures.set(terrain ?? level, picture);
  return picture;
}
