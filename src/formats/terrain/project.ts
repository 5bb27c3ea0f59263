import { checkFields, ensure, readSaved } from '../../core/binary/checks.js';
import { checkList, checkObject } from '../../core/checks.js';
import { seal, unseal, type Format } from '../../core/envelope.js';
import { checkWholeBetween } from '../../core/settings.js';
import type { ValueLayer } from '../../level/layers.js';
import { checkRecipe } from '../../level/terrain/check.js';
import { groundOf } from '../../level/terrain/ground.js';
import type { Terrain } from '../../level/terrain/terrain.js';
import { checkPackedBytes, checkPackedField, LONGEST_SIDE, packBytes, packField } from './packed-field.js';
import { unpackBytes, unpackField, type PackedField } from './packed-field.js';
import { checkContents, checkLayout, checkSampleCount, mapFields, namedFields } from './project-checks.js';
import type { FieldsOf } from './project-checks.js';

const FORMAT: Format = { name: 'terrain project', magic: 'TERR', version: 1 };

/** A terrain with its fields packed, and the values of its `ground` layer as a zlib stream. */
type Project = Omit<Terrain, keyof FieldsOf<unknown>> & FieldsOf<PackedField>;

/** The whole terrain and its recipe, as a file that `loadTerrain` reads back exactly. */
export function saveTerrain(terrain: Terrain): Uint8Array<ArrayBuffer> {
  checkObject('terrain', terrain);
  checkRecipe(terrain.recipe);
  checkLayout(terrain);
  checkContents(terrain);
  const { recipe, trails, warnings } = terrain;
  const level = withGround(terrain.level, packBytes(groundOf(terrain) as Uint8Array));
  const project: Project = {
    recipe,
    trails,
    level,
    warnings,
    ...mapFields(terrain, (_, field) => packField(field)),
  };
  return seal(FORMAT, project);
}

/** Reads what `saveTerrain` wrote. Nothing is generated again, so a newer Polku gives the same terrain. */
export function loadTerrain(file: Uint8Array | ArrayBuffer): Terrain {
  const project = unseal(FORMAT, file).value as Project;
  readSaved('terrain', () => checkProject(project));
  checkSampleCount(namedFields(project).map(([, { side }]) => side));
  return readSaved('terrain', () => {
    const { recipe, trails, warnings } = project;
    const { values, width } = project.level.layers[0] as ValueLayer;
    const level = withGround(project.level, unpackBytes('the ground', values as Uint8Array, width * width));
    const terrain = { recipe, ...mapFields(project, unpackField), trails, level, warnings };
    checkContents(terrain);
    return terrain;
  });
}

/** All that must hold before anything is unpacked. */
function checkProject(project: Project): void {
  const parts = ['recipe', 'mask', 'heights', 'splat', 'details', 'trails', 'level', 'warnings'];
  checkFields('The project', project, parts);
  checkRecipe(project.recipe);
  checkLayout(project);
  for (const [name, field] of namedFields(project)) checkPackedField(name, field);
  checkObject('level', project.level);
  checkList('level.layers', project.level.layers);
  const ground = project.level.layers[0] as ValueLayer | undefined;
  ensure('level.layers[0]', ground, ground?.kind === 'values', 'the ground layer');
  const { width, values } = ground as ValueLayer;
  checkWholeBetween('level.layers[0].width', width, 1, LONGEST_SIDE);
  checkPackedBytes('level.layers[0].values', values as Uint8Array, width * width);
}

function withGround(level: Terrain['level'], values: Uint8Array): Terrain['level'] {
  const [ground, ...others] = level.layers;
  return { ...level, layers: [{ ...(ground as ValueLayer), values }, ...others] };
}
