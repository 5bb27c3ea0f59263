import { zipSync } from 'fflate';
import { saveSpace } from 'polku';
import { drawSpace, renderSvg } from 'polku/debug';
import {
  exportTerrain,
  saveStudioProject,
  saveTerrain,
  type LevelFile,
  type StudioProject,
  type TerrainPart,
} from 'polku/formats';
import type { Terrain } from 'polku/generate';
import { extensionOf, listOf, safeName } from '../names.js';
import { savedOf, type Snapshot } from '../snapshot.js';
import { maskOf, textMapOf } from './plain.js';
import { spaceOf } from './space.js';
import { rulesFile, textFile, tiledFiles, waypointsFile } from './tiled.js';

export type LevelFormat = keyof typeof LEVEL_MAKERS;
export type TerrainFormat = TerrainPart | 'recipe' | 'project' | 'all';
export type ExportFormat = LevelFormat | `terrain-${TerrainFormat}`;

export interface Exported extends LevelFile {
  warnings: string[];
}

type OnProgress = (share: number, file: string) => void;

const LEVEL_MAKERS = {
  project: (project, name) => [{ name: `${name}.polku`, content: saveStudioProject(project) }],
  tmx: (project, name) => tiledFiles(project, name, 'tmx'),
  tmj: (project, name) => tiledFiles(project, name, 'tmj'),
  rules: (project, name) => [rulesFile(project, name)],
  waypoints: (project, name) => [waypointsFile(project, name)],
  space: (project, name) => [
    { name: `${name}.${project.spaceKind}.polku`, content: saveSpace(spaceOf(project)) },
  ],
  text: (project, name) => [textFile(`${name}.txt`, textMapOf(project))],
  mask: (project, name) => [{ name: `${name}.mask.png`, content: maskOf(project) }],
  svg: (project, name) => {
    const spaces = [spaceOf(project), ...project.graphs.values()];
    return [textFile(`${name}.svg`, renderSvg(spaces.flatMap((space) => drawSpace(space))))];
  },
} satisfies Record<string, (project: StudioProject, name: string) => LevelFile[]>;

/** One file to download: a zip, if the format takes several. */
export async function makeExport(
  snapshot: Snapshot,
  format: ExportFormat,
  onProgress?: OnProgress,
): Promise<Exported> {
  const project = await savedOf(snapshot);
  const name = safeName(project.name);
  const warnings: string[] = [];
  if (format in LEVEL_MAKERS) {
    const files = LEVEL_MAKERS[format as LevelFormat](project, name);
    return { ...(files.length > 1 ? zipOf(`${name}.${format}.zip`, files) : files[0]), warnings };
  }
  if (!project.terrain) throw new Error('This level is not a terrain.');
  const part = format.replace('terrain-', '') as TerrainFormat;
  const files = await terrainFiles(project.terrain, project.art, part, onProgress, (text) =>
    warnings.push(text),
  );
  if (files.length === 0) throw new Error(`This terrain has no ${part}.`);
  if (files.length === 1) return { name: `${name}.${files[0].name}`, content: files[0].content, warnings };
  onProgress?.(1, 'the zip');
  return { ...zipOf(`${name}.${part === 'all' ? 'terrain' : part}.zip`, files), warnings };
}

async function terrainFiles(
  terrain: Terrain,
  art: StudioProject['art'],
  part: TerrainFormat,
  onProgress: OnProgress | undefined,
  onWarning: (text: string) => void,
): Promise<LevelFile[]> {
  const files: LevelFile[] = [];
  if (part !== 'recipe' && part !== 'project') {
    const options = {
      parts: part === 'all' ? undefined : [part],
      read: (path: string) => art.get(path),
      onProgress,
      onWarning,
    };
    const isPainted = ['all', 'preview', 'glb'].includes(part);
    for await (const file of exportTerrain(
      isPainted ? withoutMissingTextures(terrain, art, onWarning) : terrain,
      options,
    ))
      files.push(file);
  }
  if (part === 'recipe' || part === 'all')
    files.push(textFile('recipe.json', `${JSON.stringify(terrain.recipe, null, 2)}\n`));
  if (part === 'project' || part === 'all')
    files.push({ name: 'terrain.polku', content: saveTerrain(terrain) });
  return files;
}

function withoutMissingTextures(
  terrain: Terrain,
  art: StudioProject['art'],
  onWarning: (text: string) => void,
): Terrain {
  const recipe = structuredClone(terrain.recipe);
  const missing = new Set<string>();
  for (const surface of Object.values(recipe.surfaces)) {
    for (const role of ['texture', 'normalMap'] as const) {
      const path = surface[role];
      if (path === undefined || art.has(path)) continue;
      missing.add(path);
      Reflect.deleteProperty(surface, role);
    }
  }
  if (missing.size > 0)
    onWarning(
      `Some textures are missing: ${listOf([...missing])}. Drop them on the studio, and export again.`,
    );
  return { ...terrain, recipe };
}

function zipOf(name: string, files: readonly LevelFile[]): LevelFile {
  const isPacked = (file: string): boolean => ['png', 'jpg', 'polku'].includes(extensionOf(file));
  const entries = files.map((file) => [file.name, [file.content, { level: isPacked(file.name) ? 0 : 4 }]]);
  return { name, content: zipSync(Object.fromEntries(entries) as Parameters<typeof zipSync>[0]) };
}
