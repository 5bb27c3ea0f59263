import { checkFields, ensure, readSaved } from '../core/binary/checks.js';
import { checkEach, checkObject } from '../core/checks.js';
import type { Codec } from '../core/codec.js';
import { seal, unseal, type Format } from '../core/envelope.js';
import { badFile, describe, invalidArgument, PolkuError } from '../core/errors.js';
import { NO_OPTIONS, type NavSpace } from '../core/space.js';
import { gridCodec } from '../grid/codec.js';
import type { Grid } from '../grid/grid.js';
import type { HexGrid } from '../hex/hex-grid.js';
import { hexCodec } from '../hex/kind.js';
import { waypointCodec } from '../waypoints/codec.js';
import type { WaypointGraph } from '../waypoints/graph.js';

const FORMAT: Format = { name: 'saved space', magic: 'SPAC', version: 1 };
const BUILT_IN: readonly Codec[] = [gridCodec, hexCodec, waypointCodec];

/** The settings of `loadSpace`. */
export interface LoadSpaceOptions<Space extends NavSpace = NavSpace> {
  /** `[navMeshCodec]`, from `polku/navmesh`, if the file may hold a navmesh. Other spaces need none. */
  codecs?: readonly Codec<Space>[];
}

/** Any space, with its obstacles and links, as the bytes of one file. The same space gives the same bytes. */
export function saveSpace(space: NavSpace): Uint8Array<ArrayBuffer> {
  const codec = codecFor(space);
  return seal(FORMAT, { kind: codec.kind, space: codec.write(space) });
}

/** A new space that answers and takes edits exactly as the saved one did. `instanceof` tells its kind. */
export function loadSpace<Space extends NavSpace = never>(
  bytes: Uint8Array | ArrayBuffer,
  options: LoadSpaceOptions<Space> = NO_OPTIONS,
): Grid | HexGrid | WaypointGraph | Space {
  checkObject('options', options);
  if (Array.isArray(options)) throw invalidArgument('options', options, 'an object, such as { codecs }');
  const { codecs = [] } = options;
  const saved = unseal(FORMAT, bytes).value as { kind: string; space: unknown };
  readSaved('space', () => {
    checkFields('file', saved, ['kind', 'space']);
    ensure('kind', saved.kind, typeof saved.kind === 'string', 'a string');
  });
  return codecNamed(saved.kind, codecs).read(saved.space) as Grid | HexGrid | WaypointGraph | Space;
}

/** The codec that writes a space. A navmesh brings its own, so that `polku` need not import it. */
export function codecFor(space: NavSpace): Codec {
  checkObject('space', space);
  const codec = BUILT_IN.find((each) => each.serves(space)) ?? ('codec' in space && space.codec);
  if (isCodec(codec)) return codec;
  throw invalidArgument('space', space, "one of Polku's own, such as a Grid, a NavMesh or a WaypointGraph");
}

/** The codec that reads a kind of space, from those built in and those that the user passed. */
export function codecNamed(kind: string, codecs: readonly Codec[]): Codec {
  checkEach('codecs', codecs, (name, codec) => {
    if (!isCodec(codec)) throw invalidArgument(name, codec, 'a codec, such as navMeshCodec');
  });
  const codec = [...BUILT_IN, ...codecs].find((each) => each.kind === kind);
  if (codec) return codec;
  if (kind === 'navmesh') {
    const remedy = "Pass { codecs: [navMeshCodec] }, with navMeshCodec from 'polku/navmesh'.";
    throw new PolkuError('invalid-argument', `This file holds a navmesh, which needs its codec. ${remedy}`);
  }
  throw badFile(
    `This file holds a kind of space, ${describe(kind)}, that this Polku does not know. Update Polku.`,
  );
}

function isCodec(value: unknown): value is Codec {
  return typeof (value as Partial<Codec> | undefined)?.read === 'function';
}
