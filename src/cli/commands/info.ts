import type { Command } from 'commander';
import { defined } from '../../formats/files/json.js';
import { PolkuError, WaypointGraph } from '../../index.js';
import { NavMesh } from '../../navmesh/index.js';
import { readLevelsFile } from '../../node/index.js';
import { groundFinder } from '../map/cells.js';
import { takingMap, type MapFlags } from '../map/flags.js';
import { inventoryLines, inventoryOf } from '../map/inventory.js';
import { kindOf, openMap, SPACE_NAMES, type OpenedMap } from '../map/open.js';
import { markedEnd, placeOf } from '../map/places.js';
import { FORMAT_NAMES } from '../map/read.js';
import type { Terminal } from '../terminal.js';
import { cellText, costText, counted, examples } from '../wording.js';

export function addInfoCommand(program: Command, terminal: Terminal): void {
  takingMap(program.command('info'))
    .description("print a map's size, what is on it, and the names that rules can use")
    .optionsGroup('Output:')
    .option('--json', 'print it as JSON: width, height, walkableCells, objects and more')
    .addHelpText('after', examples('info level.tmx', 'info world.ldtk --level 2 --solid Water --json'))
    .action((file: string, flags: MapFlags & { json?: boolean }) => printInfo(file, flags, terminal));
}

async function printInfo(
  file: string,
  flags: MapFlags & { json?: boolean },
  terminal: Terminal,
): Promise<void> {
  const map = await openMap(file, flags, terminal);
  const { format, level, space, hasCells } = map;
  const { width, height, cellWidth, cellHeight, origin, layout } = map.cells;
  const walkableCells = countWalkable(map);
  const objects = level?.objects.length ?? 0;
  const [start, goal] = (['start', 'goal'] as const)
    .map((end) => markedEnd(end, map))
    .map((end) => end && placeOf(end, map));
  const levels = await listLevels(map, terminal);
  const inventory = level && inventoryOf(level);
  const parts = partsOf(map);
  if (flags.json) {
    const geometry = { layout: layout.kind, cellWidth, cellHeight, origin };
    const choice = levels && { level: level?.name, levels };
    const baked = { space: kindOf(space), ...parts };
    terminal.printJson({
      format,
      width,
      height,
      walkableCells,
      objects,
      start,
      goal,
      ...geometry,
      ...baked,
      ...choice,
      ...inventory,
    });
    return;
  }
  const figures = Object.entries(parts).map(([name, count]) => counted(count, name.slice(0, -1)));
  const facts = defined({
    Format: FORMAT_NAMES[format],
    Level: levels && level?.name,
    Levels: levels?.join(', '),
    Layout: `${hasCells ? layout.kind : 'none of its own; measured in'}${hasCells ? ',' : ''} cells of ${costText(cellWidth)}×${costText(cellHeight)} from ${costText(origin.x)},${costText(origin.y)} in the world`,
    Size: `${width}×${height} cells`,
    Walkable: `${counted(walkableCells, 'cell')} (${((100 * walkableCells) / (width * height)).toFixed(1)}%)`,
    Space: [SPACE_NAMES[kindOf(space)], ...figures].join(', '),
    Objects: String(objects),
    Start: start && cellText(start),
    Goal: goal && cellText(goal),
  });
  terminal.print(Object.entries(facts).map(([name, fact = '']) => name.padEnd(10) + fact));
  if (inventory && inventory.layers.length > 0) terminal.print(inventoryLines(inventory));
}

/** The map's own cells whose centres can be stood on. */
function countWalkable(map: OpenedMap): number {
  const surfaceAt = groundFinder(map);
  let count = 0;
  for (let y = 0; y < map.cells.height; y++)
    for (let x = 0; x < map.cells.width; x++) if (surfaceAt({ x, y }).walkable !== false) count++;
  return count;
}

function partsOf({ space }: OpenedMap): Record<string, number> {
  if (space instanceof NavMesh) return { triangles: space.polygons().length };
  if (space instanceof WaypointGraph)
    return { waypoints: space.waypoints().length, edges: space.edges().length };
  return { columns: space.width, rows: space.height };
}

/** What `--level` takes. A fault in another level does not hide what is known of this one. */
async function listLevels({ file, format }: OpenedMap, terminal: Terminal): Promise<string[] | undefined> {
  if (format !== 'ldtk') return undefined;
  try {
    const levels = await readLevelsFile(file);
    return levels.map(({ name, placement }) => (placement?.world ? `${placement.world}/${name}` : name));
  } catch (error) {
    if (!(error instanceof PolkuError)) throw error;
    terminal.warn(`The other levels cannot be listed. ${error.message}`);
    return undefined;
  }
}
