import { Grid, Random, traceSearch, type PathOptions } from 'polku';
import { describe, expect, it } from 'vitest';
import { isWithin } from '../../../studio/search/query/survey.js';
import { record } from '../../../studio/search/work/record.js';
import {
  chainOf,
  nodeAt,
  nodeNear,
  nodesIn,
  NONE,
  seenBy,
  stateAt,
} from '../../../studio/search/work/recording.js';
import { ENDS, finish, SPACES } from './spaces.js';

const OPTIONS: PathOptions[] = [
  {},
  { algorithm: 'astar', areaCosts: { mud: 4 } },
  { algorithm: 'dijkstra' },
  { algorithm: 'bfs' },
  { algorithm: 'greedy' },
  { heuristicWeight: 2, radius: 0.55, snap: 2 },
];

const described = (node, parent) =>
  [node.state, ...[node.x, node.y, node.g, node.h, node.f, parent?.x, parent?.y].map(Math.fround)].join();

describe.each(Object.entries(SPACES))('a recording on a %s', (_, create) => {
  it.each(OPTIONS)('holds what the trace lists at every step, with %j', (options) => {
    const space = create(3);
    const recording = finish(record(space, ENDS, options));
    const path = space.findPath(ENDS.start, ENDS.goal, options);
    expect(path.status).toBe('found');
    expect(recording.steps).toBe(path.expanded);

    const search = traceSearch(space, ENDS.start, ENDS.goal, options);
    for (let step = 0; step <= recording.steps; step++) {
      search.step(step === recording.steps ? Infinity : Math.min(step, 1));
      const listed = search.nodes();
      const first = seenBy(recording, recording.passes.findLast((each) => each <= step) - 1);
      const shown = [...Array(seenBy(recording, step)).keys()]
        .filter((index) => index >= first && stateAt(recording, index, step))
        .map((index) => nodeAt(recording, index, step));
      expect(shown.map((node) => described(node, nodeAt(recording, node.parent, step))).join('\n')).toBe(
        listed.map((node) => described(node, listed[node.parent])).join('\n'),
      );
      expect(recording.openCounts[step]).toBe(listed.filter(({ state }) => state === 'open').length);
      if (recording.passes.includes(step)) continue;
      expect(recording.nodes.leftAt[recording.examined[step]]).toBe(step);
    }
  });
});

describe('a recording', () => {
  const corridor = new Grid({ width: 40, height: 1 });
  const ends = { start: { x: 0.5, y: 0.5 }, goal: { x: 39.5, y: 0.5 } };

  it('finds a node by its place, once it has been seen, and its parents', () => {
    const recording = finish(record(corridor, ends, { algorithm: 'astar' }));
    expect(nodeNear(recording, { x: 3.4, y: 0.3 }, 0.5, 2)).toBe(NONE);
    expect(chainOf(recording, nodeNear(recording, { x: 3.4, y: 0.3 }, 0.5, 3), 3)).toEqual([3, 2, 1, 0]);
  });

  it('lists the nodes in any box, as a look at each would', () => {
    const recording = finish(record(SPACES.hex(1), ENDS, { algorithm: 'dijkstra' }));
    const random = new Random(1);
    for (let trial = 0; trial < 200; trial++) {
      const [x, y, width, height, step] = [22, 16, 9, 9, recording.steps].map((most) => most * random.next());
      const box = { x: x - 4, y: y - 4, width, height };
      const inside = [...Array(seenBy(recording, step)).keys()].filter((index) =>
        isWithin(nodeAt(recording, index, step), box),
      );
      expect(new Set(nodesIn(recording, box, step, inside.length))).toEqual(new Set(inside));
      if (inside.length > 0) expect(nodesIn(recording, box, step, inside.length - 1)).toBeUndefined();
    }
  });

  it('stops at its limit, and says so', () => {
    expect(finish(record(corridor, ends, { algorithm: 'astar' }, 10))).toMatchObject({
      isCut: true,
      steps: 9,
    });
  });

  it('is empty if no search was needed', () => {
    const recording = finish(record(corridor, { ...ends, goal: { x: -5, y: 0 } }, {}));
    expect([recording.steps, recording.isCut, seenBy(recording, 0)]).toEqual([0, false, 0]);
  });
});
