import { expect, test } from 'vitest';
import { plus } from '../../../studio/edit/geometry.js';
import { placePoint, relabelObject } from '../../../studio/edit/objects/actions.js';
import { addCollider, findObject } from '../../../studio/edit/objects/edits.js';
import { selectTool } from '../../../studio/edit/objects/select-tool.js';
import { selection } from '../../../studio/edit/state.js';
import { nextUndo, undo } from '../../../studio/project/store.js';
import { at } from '../../support/geometry.js';
import { differenceOf } from './difference.js';
import { openTerrain, stateOf } from './projects.js';

const mouse = ({ x, y }) => ({
  world: at(x, y),
  pixel: 0.05,
  shiftKey: false,
  altKey: false,
  device: 'mouse',
});

function inForest() {
  const project = openTerrain();
  selection.value = undefined;
  return {
    project,
    tool: selectTool(project),
    tree: project.level.objects.find(({ type }) => type === 'tree'),
  };
}

test('a scattered tree is dragged only once it has been clicked, and shows where it is held', () => {
  const { project, tool, tree } = inForest();
  const before = stateOf(project);
  expect(tool.press(mouse(tree))).toBeUndefined();
  tool.click(mouse(tree));
  const drag = tool.press(mouse(tree));
  for (const step of [1, 2]) drag.move(mouse(plus(tree, at(step, 0))));
  expect(findObject(project.level, tree.id).x).toBeCloseTo(tree.x + 2);
  drag.cancel();
  expect([differenceOf(stateOf(project), before), nextUndo.value]).toEqual([undefined, undefined]);
});

test('a collider is grabbed before the tree under it, and its drag is one step', () => {
  const { project, tool, tree } = inForest();
  const { id } = addCollider(project, { kind: 'circle', x: tree.x, y: tree.y, radius: 6 });
  const before = stateOf(project);
  const drag = tool.press(mouse(tree));
  drag.move(mouse(plus(tree, at(9, 0))));
  drag.end(mouse(plus(tree, at(4, 0))));
  expect(findObject(project.level, id).shape.x).toBeCloseTo(tree.x + 4);
  undo();
  expect(differenceOf(stateOf(project), before)).toBeUndefined();
});

test('a point on a terrain can be given any type but that of its start', () => {
  const project = openTerrain();
  const { object } = placePoint(project, 'key', at(80, 80));
  relabelObject(project, object, { type: 'chest' });
  expect(relabelObject(project, object, { type: 'start' }).refusal).toBe('A terrain has only one start.');
  expect(findObject(project.level, object.id).type).toBe('chest');
});
