import { describe } from '../../core/errors.js';
import type { Level, LevelPlacement } from '../../level/level.js';
import { conform, parseJson } from '../files/json.js';
import { within } from '../files/problems.js';
import type { Source } from '../files/source.js';
import { textOf } from '../files/text.js';
import type { Listing } from '../listing.js';
import { buildLevel, type Definitions } from './level.js';
import { LEVEL, PROJECT, type LevelEntry } from './schema.js';
import { sheetsOf } from './tilesets.js';

/** The levels of every world, in order. A level in a file of its own is opened only when it is loaded. */
export function listLdtkLevels(document: unknown, source: Source): Listing[] {
  const project = conform(PROJECT, document);
  const { layers, entities, tilesets } = project.defs;
  const definitions: Definitions = {
    gridSize: project.defaultGridSize,
    layerByUid: new Map(layers.map((layer) => [layer.uid, layer])),
    entityByUid: new Map(entities.map((entity) => [entity.uid, entity])),
    sheetByUid: sheetsOf(tilesets),
    source,
  };
  return [project, ...project.worlds].flatMap(({ identifier: world, worldLayout, levels }) => {
    let [across, down] = [0, 0];
    return levels.map((entry) => {
      const placement = placementOf(entry, world);
      if (worldLayout === 'LinearHorizontal') Object.assign(placement, { x: across, y: 0 });
      if (worldLayout === 'LinearVertical') Object.assign(placement, { x: 0, y: down });
      across += entry.pxWid;
      down += entry.pxHei;
      return {
        name: entry.identifier,
        world,
        id: entry.iid,
        load: () => loadLevel(entry, placement, definitions),
      };
    });
  });
}

function placementOf(
  { iid, uid, worldX, worldY, worldDepth, __neighbours }: LevelEntry,
  world: string,
): LevelPlacement {
  const neighbors = __neighbours.map(({ levelIid, levelUid, dir }) => ({
    id: levelIid ?? String(levelUid),
    direction: dir,
  }));
  return { id: iid ?? String(uid), world, x: worldX, y: worldY, depth: worldDepth, neighbors };
}

async function loadLevel(
  entry: LevelEntry,
  placement: LevelPlacement,
  definitions: Definitions,
): Promise<Level> {
  const label = `Level ${describe(entry.identifier)}`;
  const raw =
    entry.externalRelPath && !entry.layerInstances
      ? await definitions.source.open('level', entry.externalRelPath, (bytes) =>
          conform(LEVEL, parseJson(textOf(bytes))),
        )
      : within(label, () => conform(LEVEL, entry));
  return within(label, () => buildLevel(entry, raw, placement, definitions));
}
