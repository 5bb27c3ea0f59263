import { GrowingDungeon, Random } from 'polku/generate';
import { expect, test } from 'vitest';
import { expectMisuse } from '../support/misuse.js';
import { listOf, runs, times } from '../support/property.js';
import { faultsOf, Reading } from './dungeon/oracle.js';
import { countPieces, floorRows } from './level-cells.js';

const ROOM = '##+###\n#..?.+\n+.$..#\n#....#\n###+##';
const whole = (settings) => {
  const dungeon = new GrowingDungeon({ seed: 1, width: 40, height: 30, ...settings });
  dungeon.growNear(dungeon.start, Infinity);
  return dungeon;
};

test('the built-in rooms grow into a playable map, for 1,000 seeds', () => {
  const sizes = [
    [5, 5],
    [8, 8],
    [5, 200],
    [12, 60],
    [60, 12],
    [31, 24],
  ];
  times(runs(1000), (seed) => {
    const [width, height] = sizes[seed % sizes.length];
    const level = whole({ seed, width, height }).toLevel();
    level.properties.method = 'templates';
    expect(faultsOf(level, 0), `seed ${seed}`).toEqual([]);
    expect(new Reading(level).openCount()).toBeGreaterThanOrEqual((width * height) / 4);
  });
});

test('the exit is so many doorways away, and appears with its room', () => {
  times(20, (seed) => {
    const exitDistance = 1 + (seed % 5);
    const dungeon = new GrowingDungeon({ seed, width: 100, height: 100, loops: 1, exitDistance });
    const exits = () =>
      dungeon.rooms().flatMap(({ objects }) => objects.filter(({ type }) => type === 'exit'));
    times(exitDistance, () => {
      expect(exits()).toEqual([]);
      for (const { x, y } of dungeon.openDoorways()) dungeon.growNear({ x: x + 0.5, y: y + 0.5 }, 0);
    });
    expect(exits()).toEqual([{ type: 'exit', ...dungeon.exit }]);
  });
});

test('the start and the exit take the place of contents in a full room', () => {
  const full = { templates: [{ text: '#+##\n#mm#\n####', maxCount: 1 }], slots: { m: { rat: 1 } } };
  expect(
    whole(full)
      .rooms()[0]
      .objects.map(({ type }) => type)
      .sort(),
  ).toEqual(['exit', 'start']);
  expectMisuse(
    () => whole({ templates: [{ text: '#+#\n#.#\n###', maxCount: 1 }] }),
    ['exit'],
    'unsatisfiable',
  );
});

test('walls in slots never cut the floor, and do close a way that has another round it', () => {
  const maze = ['####+####', ...listOf(7, (y) => (y === 3 ? '+???????+' : '#???????#')), '####+####'].join(
    '\n',
  );
  times(100, (seed) => {
    const level = whole({ seed, templates: [maze], slots: { '?': { wall: 4, floor: 1 } } }).toLevel();
    expect(countPieces(floorRows(level))).toBe(1);
  });
  const ring = '##+##\n#...#\n#w#w#\n#...#\n#####';
  const [room] = whole({ width: 5, height: 5, templates: [ring], slots: { w: { wall: 1 } } }).rooms();
  expect(room.floor).toHaveLength(7);
});

test('a room comes in eight orientations, or in as many as it allows', () => {
  const text = '##+##\n#...#\n##..#\n##..#\n#####';
  const count = (options) =>
    new Set(
      listOf(120, (seed) => {
        const templates = [{ text, ...options }];
        return JSON.stringify(whole({ seed, width: 5, height: 5, templates }).rooms()[0].floor);
      }),
    ).size;
  expect([{}, { mirror: false }, { rotate: false }, { rotate: false, mirror: false }].map(count)).toEqual([
    8, 4, 2, 1,
  ]);
});

test('slots follow their weights, and maxCount limits a template', () => {
  const slots = { $: [{ type: 'gem', weight: 3, properties: { worth: 5 } }, { type: 'floor' }] };
  const templates = [ROOM, { text: ROOM, name: 'rare', maxCount: 2, weight: 9 }];
  const rooms = whole({ width: 200, height: 200, templates, slots }).rooms();
  const gems = rooms.flatMap(({ objects }) => objects).filter(({ type }) => type === 'gem');
  expect(gems.length / rooms.length).toBeCloseTo(0.75, 1);
  expect(gems[0]).toMatchObject({ type: 'gem', properties: { worth: 5 } });
  expect(rooms.filter(({ name }) => name === 'rare')).toHaveLength(2);
});

test('a level has its own copy of the properties of templates and slots', () => {
  const slots = { $: [{ type: 'gem', properties: { tags: ['red'] } }] };
  const dungeon = whole({ slots, templates: [{ text: ROOM, properties: { tags: ['damp'] } }] });
  const tagsOf = ({ objects }) =>
    ['gem', 'room'].map((type) => objects.find((object) => object.type === type).properties.tags);
  for (const tags of tagsOf(dungeon.toLevel())) tags.push('spoilt');
  expect(tagsOf(dungeon.toLevel())).toEqual([['red'], ['damp']]);
});

test('what stands never changes, and any route ends in the same map', () => {
  times(20, (seed) => {
    const dungeon = new GrowingDungeon({ seed, width: 40, height: 30, loops: 0.5 });
    const route = new Random(seed);
    const grown = dungeon.rooms();
    while (dungeon.openDoorways().length > 0)
      grown.push(...dungeon.growNear(route.pick(dungeon.openDoorways()), 1));
    const floor = floorRows(dungeon.toLevel());
    expect(grown).toEqual(dungeon.rooms());
    expect(floor).toEqual(floorRows(whole({ seed, loops: 0.5 }).toLevel()));
    const opened = new Set(grown.flatMap((room) => room.floor.map(({ x, y }) => y * 40 + x)));
    expect(floor.flat().every((isFloor, cell) => isFloor === opened.has(cell))).toBe(true);
  });
});

test('text is taken as people type it', () => {
  const typed = `\ufeff\r\n${ROOM.replace(/^/gm, '\t  ').replaceAll('\n', '  \r\n')}\r\n  `;
  expect(whole({ templates: [typed] }).rooms()).toEqual(whole({ templates: [ROOM] }).rooms());
});

test.each([
  ['#+#\n#.#\n##', 'Line 3'],
  ['###\n#.#\n###', 'no door'],
  ['+##\n#.#\n###', 'corner'],
  ['#+#\n#..\n###', 'outer wall'],
  ['#+#\n#Z#\n###', '"Z"'],
  ['#+##\n##.#\n####', 'no floor behind'],
  ['#+###\n#.#.#\n#####', 'cut off'],
  ['', 'empty'],
])('a bad template is named with its cause: %j', (text, cause) => {
  expectMisuse(
    () => whole({ templates: [ROOM, { name: 'crypt', text }] }),
    ['templates[1]', 'crypt', cause],
    'invalid-map',
  );
});

test('bad settings are refused', () => {
  expectMisuse(() => whole({ width: 4 }), ['No room template fits'], 'unsatisfiable');
  expectMisuse(() => whole({ slots: { x: { chest: -1 } } }), ['chest']);
  expectMisuse(() => whole({ loop: 1 }), ['loops']);
  expectMisuse(() => whole({ exitDistance: 0 }), ['exitDistance']);
  expectMisuse(() => whole({ slots: { x: 'chest' } }), ['table of weights']);
  expectMisuse(() => whole({ slots: { x: { exit: 1 } } }), ['"x"', 'exit']);
  expectMisuse(() => whole({ templates: [ROOM.split('\n')] }), ['templates[0]', 'join its rows']);
  expectMisuse(() => whole({ templates: [{ text: ROOM, linked: 'z' }] }), ['linked', '"z"']);
});
