// A message is copied in one go, and a large world would hold up the page for seconds. So it travels in parcels.
import type { LevelObject } from 'polku';
import type { Field } from 'polku/generate';
import type { Project } from '../project/project.js';

export type World = Pick<Project, 'level' | 'terrain'>;

type Values = Float32Array | Uint8Array | Uint16Array | Int32Array | Uint32Array;
type Table = Omit<Field, 'values'> & { values: Values };

export interface Parcel {
  /** In the first: the world without its objects, and with empty arrays. */
  shell?: World;
  runs: { table: number; offset: number; values: Values }[];
  objects: LevelObject[];
  isLast: boolean;
}

const MOST_VALUES = 1 << 20;
const MOST_OBJECTS = 2500;

export function* parcelsOf(world: World): Generator<Parcel, undefined> {
  const emptyParcel = (): Parcel => ({ runs: [], objects: [], isLast: false });
  let parcel: Parcel = { ...emptyParcel(), shell: shellOf(world) };
  let room = MOST_VALUES;
  for (const [table, { values }] of tablesOf(world).entries()) {
    for (let offset = 0; offset < values.length;) {
      const run = values.slice(offset, offset + room);
      parcel.runs.push({ table, offset, values: run });
      offset += run.length;
      room -= run.length;
      if (room > 0) continue;
      yield parcel;
      [parcel, room] = [emptyParcel(), MOST_VALUES];
    }
  }
  const { objects } = world.level;
  for (let first = 0; !parcel.isLast; first += MOST_OBJECTS) {
    const isLast = first + MOST_OBJECTS >= objects.length;
    yield { ...parcel, objects: objects.slice(first, first + MOST_OBJECTS), isLast };
    parcel = { ...emptyParcel(), isLast };
  }
}

/** Takes the parcels of one world in order, and gives the world with the last. */
export function createUnpacker(): (parcel: Parcel) => World | undefined {
  let world: World;
  let tables: Table[];
  return ({ shell, runs, objects, isLast }) => {
    if (shell) {
      world = shell;
      tables = tablesOf(shell);
      for (const table of tables) {
        const Kind = table.values.constructor as new (length: number) => Values;
        table.values = new Kind(table.width * table.height);
      }
    }
    for (const { table, offset, values } of runs) tables[table].values.set(values, offset);
    world.level.objects.push(...objects);
    return isLast ? world : undefined;
  };
}

function tablesOf({ level, terrain }: World): Table[] {
  const layers = level.layers.filter((layer) => layer.kind === 'values');
  if (!terrain) return layers;
  const { mask, heights, splat, details } = terrain;
  return [...layers, mask, heights, ...Object.values(splat), ...Object.values(details)];
}

function shellOf({ level: whole, terrain }: World): World {
  const emptied = <Kind extends Table>(table: Kind): Kind => ({ ...table, values: table.values.slice(0, 0) });
  const layers = whole.layers.map((layer) => (layer.kind === 'values' ? emptied(layer) : layer));
  const level = { ...whole, layers, objects: [] };
  if (!terrain) return { level };
  const [splat, details] = [terrain.splat, terrain.details].map((fields) =>
    Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, emptied(field)])),
  );
  const [mask, heights] = [terrain.mask, terrain.heights].map(emptied);
  return { level, terrain: { ...terrain, level, mask, heights, splat, details } };
}
