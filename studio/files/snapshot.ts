import { loadSpace, saveSpace, type WaypointGraph } from 'polku';
import type { StudioProject } from 'polku/formats';
import type { Project } from '../project/project.js';

/** A project in a form that can go to a worker or into the browser's storage. It shares the project's level. */
export interface Snapshot extends Omit<Project, 'graphs'> {
  graphs: Map<string, Uint8Array>;
}

export function snapshotOf({ name, level, terrain, rules, spaceKind, graphs, art }: Project): Snapshot {
  return { name, level, terrain, rules, spaceKind, art, graphs: mapValues(graphs, saveSpace) };
}

export function projectOf(snapshot: Snapshot): Project {
  return { ...snapshot, graphs: graphsOf(snapshot.graphs) };
}

export function graphsOf(graphs: Snapshot['graphs']): Project['graphs'] {
  return mapValues(graphs, (bytes) => loadSpace(bytes) as WaypointGraph);
}

export function snapshotOfSaved(saved: StudioProject): Snapshot {
  return snapshotOf({ ...saved, art: mapValues(saved.art, blobOf) });
}

export async function savedOf(snapshot: Snapshot): Promise<StudioProject> {
  const art = [...snapshot.art].map(async ([path, blob]) => [path, await bytesOf(blob)] as const);
  return { ...projectOf(snapshot), art: new Map(await Promise.all(art)) };
}

export async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}

export function blobOf(content: Uint8Array | string): Blob {
  return new Blob([content as BlobPart]);
}

export function mapValues<From, To>(map: Map<string, From>, convert: (value: From) => To): Map<string, To> {
  return new Map([...map].map(([key, value]) => [key, convert(value)]));
}
