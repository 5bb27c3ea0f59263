import { effect, useSignal } from '@preact/signals';
import type { Point, Surface } from 'polku';
import { terrainHeightAt } from 'polku/generate';
import type { VNode } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import type { Project } from '../project/project.js';
import { onChange } from '../project/store.js';
import { baking } from '../space/baked.js';
import { latticeOf } from './lattice.js';
import { Probe } from './probe/probe.js';
import { describeSurface } from './solids/candidates.js';
import { isOnMap, lastPlace } from './state.js';

/** What is under the pointer, or was when it left. */
export function Readout({ project }: { project: Project }): VNode {
  const surface = useSurface();
  const place = lastPlace.value;
  // The ground rises under a brush that is held still.
  const [, update] = useReducer((count: number) => count + 1, 0);
  useEffect(() => onChange(update), []);
  if (!place || !isOnMap(project, place)) return <span class="edit-readout" />;
  const lattice = latticeOf(project.level);
  const cell = lattice.cellAt(place);
  const digits = lattice.cellSize < 8 ? 1 : 0;
  const parts = [
    `Cell ${cell.x}, ${cell.y}`,
    `at ${place.x.toFixed(digits)}, ${place.y.toFixed(digits)}`,
    project.terrain && `${terrainHeightAt(project.terrain, place).toFixed(1)} m high`,
    surface && describeSurface(surface),
  ];
  return (
    <span class="edit-readout" role="note" aria-label="Under the pointer">
      {parts.filter(Boolean).join(' · ')}
    </span>
  );
}

/** One question is under way at a time, and the next is about wherever the pointer has got to. */
function useSurface(): Surface | undefined {
  const answer = useSignal<Surface>();
  const isAsking = useSignal(false);
  useEffect(() => {
    const probe = new Probe();
    let asked: { place?: Point; bake?: unknown } = {};
    const stop = effect(() => {
      const [place, { bake }] = [lastPlace.value, baking.value];
      if (!bake) answer.value = undefined;
      if (isAsking.value || !place || !bake || (asked.place === place && asked.bake === bake)) return;
      asked = { place, bake };
      isAsking.value = true;
      void probe
        .surfaceAt(bake, place)
        .catch(() => undefined)
        .then((surface) => {
          answer.value = surface;
          isAsking.value = false;
        });
    });
    return () => {
      stop();
      probe.close();
    };
  }, []);
  return answer.value;
}
