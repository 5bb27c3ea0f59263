import { batch, computed, signal } from '@preact/signals';
import type { Box } from 'polku';
import type { Project } from './project.js';

export type Part = 'name' | 'level' | 'rules' | 'graphs' | 'art';

export interface Change {
  /** 'level' covers the terrain, and 'rules' the kind of space. */
  parts: readonly Part[];
  /** In world units, round all of the level that looks different. Without it, anything may. */
  area?: Box;
}

/** Something that has been done to the project, and how to take it back. */
export interface Edit extends Change {
  /** Completes "Undo …". */
  label: string;
  /** Roughly what its closures keep alive, if that is much. */
  bytes?: number;
  undo(): void;
  redo(): void;
}

const EVERYTHING: readonly Part[] = ['name', 'level', 'rules', 'graphs', 'art'];
const MOST_EDITS = 500;
const MOST_HISTORY_BYTES = 512 * 1024 * 1024;

/** Undefined only until the first one is ready. */
export const project = signal<Project>();

/** Each rises when its part has changed for good, so reading one subscribes to that part. */
export const revisions = {
  name: signal(0),
  level: signal(0),
  rules: signal(0),
  graphs: signal(0),
  art: signal(0),
};

/** Whether the project is only the generator's latest result, which the next may replace unasked. */
export const isDraft = signal(true);

const done = signal<readonly Edit[]>([]);
const undone = signal<readonly Edit[]>([]);
const listeners = new Set<(change: Change) => void>();

export const nextUndo = computed(() => done.value.at(-1)?.label);
export const nextRedo = computed(() => undone.value.at(-1)?.label);

/** Makes the component, painting or effect that calls it run again when one of these parts has changed. */
export function follow(...parts: Part[]): void {
  parts.forEach((part) => revisions[part].value);
}

/** Also hears of the steps of a stroke that is under way. Returns a function that ends the subscription. */
export function onChange(listener: (change: Change) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Shows a step of a stroke or drag, without the cost of baking or saving. `record` must follow, or its reversal. */
export function showChange(change: Change): void {
  for (const listener of listeners) listener(change);
}

/** Adds an edit that has been made already to the history. */
export function record(edit: Edit): void {
  batch(() => {
    done.value = withinLimits([...done.value, edit]);
    undone.value = [];
    isDraft.value = false;
    announce(edit);
  });
}

/** Makes an edit, and adds it to the history. */
export function perform(edit: Edit): void {
  batch(() => {
    edit.redo();
    record(edit);
  });
}

export function undo(): void {
  const edit = done.value.at(-1);
  if (!edit) return;
  batch(() => {
    edit.undo();
    done.value = done.value.slice(0, -1);
    undone.value = [...undone.value, edit];
    announce(edit);
  });
}

export function redo(): void {
  const edit = undone.value.at(-1);
  if (!edit) return;
  batch(() => {
    edit.redo();
    undone.value = undone.value.slice(0, -1);
    done.value = [...done.value, edit];
    announce(edit);
  });
}

/** Begins with a project, and an empty history. */
export function startWith(first: Project, options: { isDraft: boolean }): void {
  batch(() => {
    project.value = first;
    isDraft.value = options.isDraft;
    done.value = undone.value = [];
    announce({ parts: EVERYTHING });
  });
}

/** Puts another project in place of the current one, which undo brings back. */
export function replaceProject(next: Project, label: string): void {
  const previous = project.value;
  if (!previous) {
    startWith(next, { isDraft: false });
    return;
  }
  perform({
    label,
    parts: EVERYTHING,
    bytes: bytesOf(previous),
    undo: () => (project.value = previous),
    redo: () => (project.value = next),
  });
}

function announce(change: Change): void {
  for (const part of change.parts) revisions[part].value++;
  showChange(change);
}

function withinLimits(edits: readonly Edit[]): readonly Edit[] {
  let bytes = 0;
  const lastDropped = edits.findLastIndex((edit) => (bytes += edit.bytes ?? 0) > MOST_HISTORY_BYTES);
  // However large the latest edit is, it can be undone.
  return edits.slice(Math.min(lastDropped + 1, edits.length - 1)).slice(-MOST_EDITS);
}

function bytesOf({ level, terrain }: Project): number {
  const fields = terrain ? [terrain.heights, ...Object.values({ ...terrain.splat, ...terrain.details })] : [];
  const cells = level.width * level.height * level.layers.length;
  return fields.reduce((sum, { values }) => sum + values.byteLength, cells * Uint32Array.BYTES_PER_ELEMENT);
}
