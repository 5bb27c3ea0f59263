import { readFileSync } from 'node:fs';
import { bakeGrid, bakeHexGrid, PolkuError, Random } from 'polku';
import * as formats from 'polku/formats';
import { bakeNavMesh } from 'polku/navmesh';
import { describe, expect, test } from 'vitest';
import { fixturePath } from '../fixtures/index.js';
import { errorOf } from '../support/assertions.js';
import { expectMisuse } from '../support/misuse.js';
import { sampleTerrain } from '../terrain/sample.js';
import { useSpace } from './sound-space.js';
import { forged, testBinary } from './trial.js';

// Without its property of Infinity, which no Tiled map can hold.
const PROJECT = forged(
  readFileSync(fixturePath('studio/project-v1.polku')),
  ({ world }) => delete world.properties.reach,
);
const USES = [
  ({ level, rules }, random) =>
    useSpace((level.layout.kind === 'hexagonal' ? bakeHexGrid : bakeGrid)(level, rules), random),
  ({ level, rules }) => bakeNavMesh(level, rules),
  ({ level }) => formats.writeTiled(level, 'keep.tmx'),
];

/** A sound level may still not suit its rules, or be too large to bake, and is then told so. */
function useLevel(project, random): void {
  for (const use of USES) {
    const error = errorOf(() => use(project, random));
    if (error && !(error instanceof PolkuError)) throw error;
  }
}

test('the samples refuse no use while they are whole', () => {
  for (const sample of [formats.loadStudioProject(PROJECT), sampleTerrain()])
    for (const use of USES) expect(() => use(sample, new Random(0))).not.toThrow();
});

test.each([
  ['cellWidth', (level) => (level.cellWidth = 1e300)],
  ['sheet.tileCount', (level) => (level.tilesets[0].sheet.tileCount = 1n)],
  ['tags', (level) => (level.objects[0].tags = 7)],
  ['propertyTypes', (level) => (level.propertyTypes = { tilt: null })],
])("a project is refused for its level's %s", (field, change) => {
  const file = forged(PROJECT, ({ world }) => change(world));
  expectMisuse(() => formats.loadStudioProject(file), [field], 'invalid-file');
});

describe('a studio project', () => {
  testBinary({
    file: PROJECT,
    count: 100,
    load: formats.loadStudioProject,
    save: formats.saveStudioProject,
    use(project, random) {
      useLevel(project, random);
      for (const graph of project.graphs.values()) useSpace(graph, random);
    },
  });
});

describe('a saved terrain', () => {
  testBinary({
    file: formats.saveTerrain(sampleTerrain()),
    count: 40,
    load: formats.loadTerrain,
    save: formats.saveTerrain,
    use: useLevel,
  });
});
