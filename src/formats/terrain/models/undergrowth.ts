import { around, SNOW, TURN, type Corner, type Sculptor } from './sculptor.js';

export const BARK = '#64503d';
export const CUT_WOOD = '#d2b07c';
const MOSS = '#66803f';

export function bush(sculptor: Sculptor): void {
  const { random, season, isWinter } = sculptor;
  const leaves = sculptor.own(
    {
      winter: ['#4d5f4a', '#6b5a4e', '#55634d'],
      summer: ['#4f8039', '#628f3e', '#437340', '#6f9443'],
      autumn: ['#a8562f', '#8f8a3a', '#b9812f', '#7d4432'],
    }[season],
  );
  const paint = (_: number, band: number): string =>
    isWinter && random.chance([0, 0, 0.45, 1][band]) ? SNOW : leaves;
  sculptor.lump([0, 0.55, 0], 0.7, 0.7, paint, 5);
  for (let shoot = 0; shoot < 3; shoot++) {
    const centre = around(2.1 * shoot + random.next(), 0.55, 0.28);
    sculptor.lump(centre, random.between(0.42, 0.6), random.between(0.4, 0.55), paint, 5);
  }
}

export function rock(sculptor: Sculptor): void {
  const { random, isWinter } = sculptor;
  const stone = sculptor.own(['#8d8c8a', '#7a7c80', '#988d85', '#83857f']);
  const paint = (_: number, band: number): string => {
    if (isWinter) return random.chance([0, 0, 0.1, 0.75][band]) ? SNOW : stone;
    return band === 3 && random.chance(sculptor.own([0, 0.6, 0, 0.3])) ? '#7a8659' : stone;
  };
  sculptor.lump([0, 0.15, 0], 0.78, sculptor.own([0.7, 0.5, 0.85, 0.6]), paint);
  sculptor.lump(around(random.between(0, TURN), 0.6, 0.03), 0.32, 0.28, paint, 4);
}

export function stump(sculptor: Sculptor): void {
  const top = sculptor.ring([0, sculptor.own([0.45, 0.65]), 0], 0.24, 7, 0.12);
  const flare = sculptor.ring([0, -0.15, 0, 0.7], 0.45, 7, 0.2);
  sculptor.loft([flare, sculptor.ring([0, 0.16, 0], 0.28, 7, 0.1), top], BARK);
  const crest: Corner = [0, top[0][1] + (sculptor.isWinter ? 0.14 : 0.02), 0];
  sculptor.loft([top, [crest]], sculptor.isWinter ? SNOW : CUT_WOOD);
}

export function trunk(sculptor: Sculptor): void {
  const { random } = sculptor;
  const bark = sculptor.own([BARK, '#7d7468']);
  const cover = sculptor.isWinter ? SNOW : sculptor.own([MOSS, bark]);
  const paint = (side: number): string => (side === 0 ? cover : bark);
  sculptor.log([-2.5, 0.18, 0], [2.5, 0.1, 0], [0.26, 0.16], 6, paint, CUT_WOOD);
  for (let stub = 0; stub < 5; stub++) {
    const x = -1 + 0.7 * stub;
    const tip: Corner = [x + 0.25, random.between(0.45, 0.8), random.between(-0.4, 0.4)];
    sculptor.log([x, 0.15, 0], tip, [0.05, 0.02], 3, bark);
  }
}

export function flower(sculptor: Sculptor): void {
  const { random, season } = sculptor;
  const petals = sculptor.own(
    {
      winter: ['#a08a68'],
      summer: ['#f4f1e6', '#f0cf3c', '#c964a8', '#7f78d2'],
      autumn: ['#f1ece0', '#a8628f', '#f1ece0', '#b8402f'],
    }[season],
  );
  for (let stalk = 0; stalk < 6; stalk++) {
    const [x, y, z] = around(2.4 * stalk, random.between(0.12, 0.32), random.between(0.28, 0.55));
    sculptor.blade([x / 2, -0.05, z / 2], [x, y, z], 0.06, season === 'summer' ? '#56863a' : '#8c8550');
    sculptor.loft([sculptor.ring([x, y, z], 0.085, 4), [[x, y + 0.06, z]]], petals);
  }
}

export function reeds(sculptor: Sculptor): void {
  const { random, season } = sculptor;
  const stalks = {
    winter: ['#c4ab7c', '#b09668'],
    summer: ['#7c9e48', '#93ab55'],
    autumn: ['#c9a95c', '#ad9549'],
  }[season];
  for (let leaf = 0; leaf < 9; leaf++) {
    const angle = (TURN * leaf) / 9;
    const tip = around(angle, random.between(0.8, 1.15), random.between(0.45, 0.8));
    sculptor.face([around(angle + 0.7, 0.3, 0.02), tip, around(angle - 0.7, 0.3, 0.02)], stalks[leaf % 2]);
  }
  for (let stalk = 0; stalk < 26; stalk++) {
    const foot = around(2.4 * stalk, 0.7 * Math.sqrt(stalk / 26), -0.1);
    const tip = around(random.between(0, TURN), random.between(0.15, 0.5), random.between(1, 1.9), foot);
    sculptor.blade(foot, tip, 0.14, stalks[stalk % 2]);
    if (stalk % 4 === 0) sculptor.blade(tip, [tip[0] + 0.1, tip[1] + 0.28, tip[2]], 0.09, '#75563c');
  }
}
