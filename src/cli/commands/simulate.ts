import type { Command } from 'commander';
import { WaypointGraph } from '../../index.js';
import { drawScenePng } from '../draw/scene.js';
import { writePng } from '../draw/size.js';
import { drawText } from '../draw/text.js';
import {
  amountOption,
  badFlag,
  checkPictureFlags,
  choiceOption,
  countOption,
  listOption,
  pngOption,
  scaleOption,
} from '../flags.js';
import { takingMap, type MapFlags } from '../map/flags.js';
import { openMap } from '../map/open.js';
import { castOf } from '../simulate/cast.js';
import { sceneOf, sketchOf } from '../simulate/draw.js';
import { scriptOf, type ScriptFlags } from '../simulate/flags.js';
import { PLAYER } from '../simulate/player.js';
import { jsonOf, summaryOf, timelineOf } from '../simulate/report.js';
import { runCast } from '../simulate/run.js';
import { LIMITS, PRESETS } from '../simulate/script.js';
import type { Terminal } from '../terminal.js';
import { examples } from '../wording.js';

interface SimulateFlags extends MapFlags, ScriptFlags {
  all?: boolean;
  json?: boolean;
  png?: string;
  scale?: number;
}

export function addSimulateCommand(program: Command, terminal: Terminal): void {
  takingMap(program.command('simulate'))
    .description('run guards against a scripted player, and draw their trails')
    .optionsGroup('Player (a stop is a cell x,y or an object; x,y:2 waits there for 2 seconds):')
    .option('--from <stop>', "the start (default: the map's own, or a far place)")
    .addOption(listOption('--via <stop>', 'a stop on the way; may be repeated'))
    .option('--to <stop>', "where it leaves the map (default: the map's goal, or a far place)")
    .addOption(amountOption('--speed <cells>', `cells a second (default: ${PLAYER.speed})`))
    .addOption(
      amountOption(
        '--footsteps <cells>',
        `how far its steps are heard; 0 is silent (default: ${PLAYER.footsteps})`,
      ),
    )
    .addOption(
      listOption(
        '--shot <seconds[:cells]>',
        `when it fires, and how far that is heard (default: ${PLAYER.shotRange}); may be repeated`,
      ),
    )
    .optionsGroup('Guards:')
    .addOption(
      listOption(
        '--guard <preset@stops>',
        'zombie, sentry@8,3, or a patrol, sentry@8,3:2/20,3; may be repeated',
      ),
    )
    .addOption(
      countOption(
        '--guards <n>',
        `how many in all, up to ${LIMITS.guards}; the rest are placed near the player's way (default: 3)`,
      ),
    )
    .addOption(choiceOption('--preset <name>', 'for guards with none (default: a mix)', PRESETS))
    .optionsGroup('Run:')
    .addOption(
      amountOption(
        '--duration <seconds>',
        `up to ${LIMITS.seconds} (default: until the player has left and the guards are back)`,
      ),
    )
    .option('--seed <seed>', 'a number or text; the same one gives the same run (default: 0)')
    .addOption(
      amountOption(
        '--unit <length>',
        'the world units that sizes, speeds and ranges count in (default: a cell)',
      ),
    )
    .option('--script <file>', 'all this and more as JSON: doors, noises, several players, any guard setting')
    .optionsGroup('Output:')
    .option('--all', 'list every activity, sound and attack in the timeline')
    .option('--json', 'print every event and the trails as JSON')
    .addOption(pngOption())
    .addOption(scaleOption())
    .addHelpText(
      'after',
      examples(
        'simulate keep.txt',
        'simulate keep.txt --guards 6 --preset zombie --seed 7 --png chase.png',
        'simulate keep.txt --guard sentry@24,13:2/28,13 --via 18,7:3 --shot 5',
        'simulate level.tmx --space navmesh --script heist.json --json',
      ),
    )
    .action((file: string, flags: SimulateFlags) => simulate(file, flags, terminal));
}

async function simulate(file: string, flags: SimulateFlags, terminal: Terminal): Promise<void> {
  checkPictureFlags(flags);
  const map = await openMap(file, flags, terminal);
  const script = scriptOf(flags, map);
  if (map.space instanceof WaypointGraph) {
    if (script.doors.length > 0)
      throw badFlag(`${flags.script ?? ''}: Doors need a grid or a navmesh, not a waypoint graph.`);
    if (!map.level)
      terminal.warn(`${file}: A saved waypoint graph has no walls, so nothing stops sight or sound.`);
  }
  const cast = castOf(script, map, terminal);
  const run = runCast(cast, map);
  if (flags.png !== undefined) {
    const inputs =
      flags.script === undefined ? map.inputs : [...map.inputs, { file: flags.script, role: 'the script' }];
    writePng(flags.png, drawScenePng(map, sceneOf(cast, run), flags.scale), inputs, terminal);
  }
  if (flags.json) {
    terminal.printJson(jsonOf(cast, run, map));
    return;
  }
  terminal.print(timelineOf(cast, run, map, flags.all === true), '');
  if (flags.png === undefined)
    terminal.printDrawing([...drawText(sketchOf(cast, run, map), terminal.columns, terminal.hasColour), '']);
  terminal.print(...summaryOf(cast, run));
}
