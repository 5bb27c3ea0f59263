import { computed, type ReadonlySignal } from '@preact/signals';
import { bakeGrid, bakeHexGrid, loadSpace, saveSpace, type Grid, type HexGrid } from 'polku';
import { bakeNavMesh, navMeshCodec, type NavMesh } from 'polku/navmesh';
import { project, revisions } from '../project/store.js';
import { messageOf } from '../shell/notices.js';

export type Space = Grid | HexGrid | NavMesh;

export interface Bake {
  kind: 'grid' | 'hex' | 'navmesh';
  warnings: string[];
  /** For `loadSpace`, as in another worker. */
  bytes: Uint8Array;
  /** Makes a copy that the caller owns. That takes a moment on a large map, so keep it. */
  open(): Space;
}

export interface Baking {
  isBusy: boolean;
  /** The latest that is ready of the current project. While `isBusy` it is out of date. */
  bake?: Bake;
  /** Why the level does not bake. */
  error?: string;
}

/** The current project's space. It is baked only while something reads this. */
export const baking: ReadonlySignal<Baking> = computed(() => {
  const current = project.value;
  if (!current || revisions.level.value + revisions.rules.value < 0) return { isBusy: true };
  const { level, rules, spaceKind } = current;
  const kind = spaceKind === 'grid' && level.layout.kind === 'hexagonal' ? 'hex' : spaceKind;
  const warnings: string[] = [];
  try {
    const baker = { grid: bakeGrid, hex: bakeHexGrid, navmesh: bakeNavMesh }[kind];
    const bytes = saveSpace(baker(level, { ...rules, onWarning: (text) => warnings.push(text) }));
    return {
      isBusy: false,
      bake: { kind, warnings, bytes, open: () => loadSpace(bytes, { codecs: [navMeshCodec] }) as Space },
    };
  } catch (error) {
    return { isBusy: false, error: messageOf(error) };
  }
});
