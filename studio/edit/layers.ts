import type { Level, LevelLayer, ObjectLayer } from 'polku';
import type { Project } from '../project/project.js';
import { latticeOf } from './lattice.js';
import { transact, type Transaction } from './transaction.js';

/** A layer with nothing set, and an id that the level does not have. */
export function blankLayer({ layers }: Level, name: string): Omit<ObjectLayer, 'kind'> {
  const id = layers.reduce((next, layer) => Math.max(next, layer.id + 1), 1);
  return {
    id,
    name,
    type: '',
    properties: {},
    groups: [],
    offset: { x: 0, y: 0 },
    visible: true,
    opacity: 1,
  };
}

export function addLayer<Layer extends LevelLayer>(edit: Transaction, layer: Layer): Layer {
  const { level } = edit.project;
  edit.set(level, 'layers', [...level.layers, layer], layer.kind === 'values' ? layer.values.byteLength : 0);
  return layer;
}

/** Work on a hidden layer would seem to be lost. */
export function reveal(edit: Transaction, layer: LevelLayer): void {
  if (layer.visible) return;
  edit.set(layer, 'visible', true);
  edit.show(latticeOf(edit.project.level).bounds);
}

export function setLayersVisible(project: Project, layers: readonly LevelLayer[], isVisible: boolean): void {
  transact(project, 'level', isVisible ? 'showing a layer' : 'hiding a layer', (edit) => {
    for (const layer of layers) if (layer.visible !== isVisible) edit.set(layer, 'visible', isVisible);
  });
}
