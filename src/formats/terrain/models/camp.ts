import { around, SNOW, TURN, type Corner, type Sculptor } from './sculptor.js';
import { BARK, CUT_WOOD } from './undergrowth.js';

/** How high a dock's planks are above its elevation. */
export const DECK_HEIGHT = 0.55;

export function campfire(sculptor: Sculptor): void {
  sculptor.loft([sculptor.ring([0, 0, 0], 0.55, 8), [[0, 0.1, 0]]], '#35302d');
  for (let stone = 0; stone < 9; stone++)
    sculptor.lump(around((TURN * stone) / 9, 0.5, 0.06), 0.14, 0.13, '#85827d', 4);
  for (let stick = 0; stick < 4; stick++) {
    const angle = (TURN * stick) / 4;
    sculptor.log(around(angle, 0.36, 0.06), around(angle, 0.04, 0.42), [0.055, 0.04], 4, '#4a3728');
    const flame = around(angle + 0.8, 0.14, 0.22);
    sculptor.loft([sculptor.ring(flame, 0.16, 4), [around(angle, 0.1, 0.55 + 0.05 * stick)]], '#ff7a1f');
  }
  sculptor.loft([sculptor.ring([0, 0.3, 0], 0.17, 5), [[0, 0.95, 0]]], '#ffc93c');
}

export function bench(sculptor: Sculptor): void {
  const wood = '#a37c4c';
  sculptor.box([-0.16, 0.39, -0.8], [0.22, 0.46, 0.8], wood);
  sculptor.plank([-0.22, 0.62, -0.8], [-0.15, 0.86, 0.8], wood);
  for (const z of [-0.62, 0.54]) {
    sculptor.box([0.1, -0.2, z], [0.18, 0.39, z + 0.08], BARK);
    sculptor.box([-0.225, -0.2, z], [-0.16, 0.8, z + 0.08], BARK);
  }
}

export function woodpile(sculptor: Sculptor): void {
  for (let course = 0; course < 4; course++) {
    for (let place = 0; place < 7 - (course % 2); place++) {
      const [x, y] = [-0.81 + 0.27 * place + 0.135 * (course % 2), 0.11 + 0.23 * course];
      const z = sculptor.random.between(-0.04, 0.04);
      sculptor.log([x, y, z - 0.35], [x, y, z + 0.35], [0.14, 0.14], 5, BARK, CUT_WOOD);
    }
  }
  for (const x of [-1, 0.94]) sculptor.box([x, -0.3, -0.04], [x + 0.06, 1.05, 0.04], BARK);
  sculptor.plank([-0.94, 0.92, -0.4], [0.94, 1, 0.4], '#8a7a66');
}

export function dock(sculptor: Sculptor): void {
  const { random } = sculptor;
  for (let plank = 0; plank < 30; plank++) {
    const x = -6 + 0.4 * plank;
    const wood = random.pick(['#a88a62', '#9a7d58', '#b0956e']);
    sculptor.box([x + 0.015, DECK_HEIGHT - 0.07, -1], [x + 0.385, DECK_HEIGHT, 1], wood);
  }
  for (const z of [-0.88, 0.88]) {
    sculptor.box([-6, DECK_HEIGHT - 0.25, z - 0.06], [6, DECK_HEIGHT - 0.07, z + 0.06], BARK);
    for (let x = -5.6; x < 6; x += 2.85)
      sculptor.plank([x - 0.09, -3, z - 0.11], [x + 0.09, DECK_HEIGHT + 0.4, z + 0.11], BARK);
    if (!sculptor.isWinter) continue;
    // Snow lies along the edges, where no one treads.
    for (let x = -6; x < 6; x += 1.5) {
      const width = random.between(0.08, 0.2);
      sculptor.box([x, DECK_HEIGHT, 0.9 * z - width], [x + 1.5, DECK_HEIGHT + 0.06, 0.9 * z + width], SNOW);
    }
  }
}

export function boat(sculptor: Sculptor): void {
  const stations = [
    [1.3, 0.48],
    [0.3, 0.75],
    [-0.9, 0.73],
    [-2.1, 0.5],
  ];
  const outline = (y: number, length: number, beam: number): Corner[] => [
    [2.1 * length, 1.3 * y, 0],
    ...stations.map(([x, z]): Corner => [x * length, y, z * beam]),
    ...stations.map(([x, z]): Corner => [x * length, y, -z * beam]).reverse(),
  ];
  // The floor is above the waterline, so that no water shows inside.
  const floor = outline(0.1, 0.86, 0.66);
  const bands = [sculptor.own(['#3f7563', '#a8412f', '#3d6a96']), '#f1ece0', '#f1ece0', '#b08a58'];
  sculptor.loft(
    [
      outline(-0.1, 0.86, 0.6),
      outline(0.36, 0.98, 0.96),
      outline(0.46, 1, 1),
      outline(0.46, 0.96, 0.88),
      floor,
    ],
    (_, band) => bands[band],
  );
  sculptor.face([...floor].reverse(), sculptor.isWinter ? SNOW : '#8a6a44');
  for (const [x, z] of [
    [0.9, 0.47],
    [-0.3, 0.62],
    [-1.6, 0.48],
  ])
    sculptor.box([x - 0.14, 0.3, -z], [x + 0.14, 0.36, z], '#c9a46c');
}
