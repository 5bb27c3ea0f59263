import { withOwnStates } from '../ai/guard/states.js';
import { checkedStates } from '../ai/machine/state.js';
import type { GuardStates } from '../ai/guard/types.js';
import { codecFor, codecNamed } from '../bake/saved-space.js';
import { loadLog, saveLog } from '../core/change-log.js';
import { checkEach, checkList, checkObject, checkText } from '../core/checks.js';
import type { Codec } from '../core/codec.js';
import { seal, unseal, type Format } from '../core/envelope.js';
import { describe, PolkuError } from '../core/errors.js';
import { checkFields, ensure, readSaved } from '../core/binary/checks.js';
import type { Sight } from '../core/sight.js';
import type { NavSpace } from '../core/space.js';
import { Tape } from '../core/tape.js';
import { CellGrid } from '../search/cells/cell-grid.js';
import type { SavedDoor } from './doors.js';
import type { WorldGuard } from './members.js';
import type { Setting } from './setting.js';

const FORMAT: Format = { name: 'snapshot', magic: 'WRLD', version: 1 };

/** The code that a snapshot cannot hold. */
export interface RestoreOptions<Data = Record<string, unknown>, Name extends string = never> {
  /** Every state that the world was given. */
  states?: GuardStates<WorldGuard<Data, NoInfer<Name>>, Name>;
  /** `[navMeshCodec]`, from `polku/navmesh`, for a world on a navmesh. Other spaces need none. */
  codecs?: readonly Codec[];
}

/** A guard or a target, as far as it must be known to make one. The tape has the rest. */
export interface SavedMember {
  readonly faction: string;
  readonly radius: number;
  readonly data: unknown;
}

/** The members go by id. These go into the file as they are, so data that several share is shared again. */
export interface SavedMembers {
  readonly data: Record<string, unknown>;
  readonly targets: Record<number, SavedMember>;
  readonly guards: Record<number, SavedMember>;
  readonly doors: Record<number, SavedDoor>;
}

interface SavedSpace {
  readonly kind: string;
  readonly space: unknown;
  readonly log: unknown;
}

interface Saved extends SavedMembers, Pick<Setting, 'sightRule' | 'muffling' | 'scale' | 'seed'> {
  readonly space: SavedSpace;
  readonly sight: SavedSpace | undefined;
  readonly stateNames: readonly string[];
  readonly tape: unknown[];
}

type SavedOptions = Pick<Setting, 'space' | 'sightRule' | 'muffling' | 'scale' | 'seed'> & {
  sight?: NavSpace & Sight;
};

export function writeSnapshot(
  { space, scenery, sightRule, muffling, scale, seed, states }: Setting,
  members: SavedMembers,
  persist: (tape: Tape) => void,
): Uint8Array<ArrayBuffer> {
  const tape = new Tape(FORMAT.version);
  persist(tape);
  return seal(FORMAT, {
    space: writeSpace(space),
    sight: scenery === space ? undefined : writeSpace(scenery),
    sightRule,
    muffling,
    scale,
    seed,
    stateNames: Object.keys(states).sort(),
    ...members,
    tape: tape.values,
  } satisfies Saved);
}

export function readSnapshot<Data, Name extends string, Result>(
  bytes: Uint8Array | ArrayBuffer,
  options: RestoreOptions<Data, Name>,
  rebuild: (options: SavedOptions, members: SavedMembers, tape: Tape) => Result,
): Result {
  checkObject('options', options);
  const { states = {}, codecs = [] } = options;
  checkedStates(withOwnStates(states));
  const { version, value } = unseal(FORMAT, bytes);
  const saved = value as Saved;
  readSaved('snapshot', () => checkSaved(saved));
  const missing = saved.stateNames.filter((name) => !Object.hasOwn(states, name));
  const [spaceCodec, sightCodec] = [saved.space, saved.sight ?? saved.space].map(({ kind }) =>
    codecNamed(kind, codecs),
  );
  if (missing.length > 0) {
    throw new PolkuError(
      'invalid-argument',
      `This snapshot needs the game's own ${missing.length > 1 ? 'states' : 'state'} ` +
        `${missing.map(describe).join(', ')}. Give restore the same { states } as the world had.`,
    );
  }
  return readSaved('snapshot', () => {
    const { sightRule, muffling, scale, seed } = saved;
    const space = readSpace(spaceCodec, saved.space);
    const sight = saved.sight && (readSpace(sightCodec, saved.sight) as NavSpace & Sight);
    const tape = new Tape(version, saved.tape);
    const result = rebuild({ space, sight, sightRule, muffling, scale, seed }, saved, tape);
    tape.ensure(tape.isAtEnd, 'more follows the last that is needed');
    return result;
  });
}

/** Its outline. The world's own methods check the settings, and the tape its values. */
function checkSaved(saved: Saved): void {
  const settings = ['sightRule', 'muffling', 'scale', 'seed'];
  checkFields('snapshot', saved, [
    'space',
    'sight',
    ...settings,
    'stateNames',
    'data',
    'targets',
    'guards',
    'doors',
    'tape',
  ]);
  checkFields('space', saved.space, ['kind', 'space', 'log']);
  if (saved.sight !== undefined) checkFields('sight', saved.sight, ['kind', 'space', 'log']);
  checkEach('stateNames', saved.stateNames, checkText);
  checkList('tape', saved.tape);
  for (const group of ['targets', 'guards', 'doors'] as const) {
    const fields =
      group === 'doors' ? ['shape', 'opaque', 'data', 'obstacleIds'] : ['faction', 'radius', 'data'];
    checkObject(group, saved[group]);
    for (const [id, member] of Object.entries(saved[group])) {
      ensure(`Each id of ${group}`, id, /^[1-9]\d*$/.test(id), 'a whole number');
      checkFields(`${group}[${id}]`, member, fields);
    }
  }
}

function writeSpace(space: NavSpace): SavedSpace {
  const codec = codecFor(space);
  return { kind: codec.kind, space: codec.write(space), log: saveLog(codec.logOf(space)) };
}

function readSpace(codec: Codec, saved: SavedSpace): NavSpace {
  const space = codec.read(saved.space);
  loadLog(codec.logOf(space), saved.log, space instanceof CellGrid);
  return space;
}
