import { around, SNOW, TURN, type Corner, type Sculptor } from './sculptor.js';

/** Trunks go on below the ground, so that none hangs over a slope. */
const ROOT: Corner = [0, -0.8, 0, 0.7];
/** Things set this far apart round a stem never line up. */
const GOLDEN_ANGLE = 2.4;

export function spruce(sculptor: Sculptor): void {
  const { random, isWinter } = sculptor;
  const needles = sculptor.own(
    isWinter
      ? ['#365849', '#2f4f45', '#3e5f4b', '#34544e', '#45624a']
      : ['#3d6640', '#345a3f', '#487042', '#39624a', '#517340'],
  );
  const [height, radius] = [sculptor.own([13, 14.5, 11.5, 15.5, 12]), sculptor.own([3, 2.9, 3.1, 2.8, 2.7])];
  const isSmall = sculptor.view === 'above';
  const [tiers, boughs] = [isSmall ? 4 : 7, 6];
  sculptor.log(ROOT, [0, 4, 0, 0.6], [0.3, 0.18], 5, '#5a4434');
  for (let tier = 0; tier < tiers; tier++) {
    const share = tier / tiers;
    const reach = radius * (1 - 0.93 * share);
    const low = 1.3 + (height - 1.3) * share * (1.1 - 0.13 * share);
    const high = Math.min(height, low + height * (0.29 - 0.11 * share));
    const tips = Array.from({ length: 2 * boughs }, (_, corner): Corner => {
      const isTip = corner % 2 === 0;
      const angle = tier * GOLDEN_ANGLE + (TURN * (corner + random.between(-0.25, 0.25))) / (2 * boughs);
      const y = low + reach * (isTip ? random.between(-0.12, 0.06) : 0.16);
      const [x, , z] = around(angle, reach * (isTip ? random.between(0.88, 1.12) : 0.66), y);
      return [x, y, z, (isTip ? 1.1 : 0.78) + 0.25 * share];
    });
    const top: Corner = [0, high, 0, 0.62 + 0.55 * share];
    if (!isWinter || isSmall) {
      // From above, snow reads best as a frosting on some of the boughs.
      const frost = ['#5d7c72', '#7c9890', '#8fa9a3', '#a3bab6'][tier];
      sculptor.loft([tips, [top]], (side) => (isWinter && (side + tier) % 4 === 0 ? frost : needles));
      continue;
    }
    const snowLine = tips.map(([x, y, z, shade], corner): Corner => {
      const inwards = corner % 2 === 0 ? random.between(0.08, 0.24) : random.between(0.12, 0.3);
      return [x * (1 - inwards), y + (high - y) * inwards, z * (1 - inwards), shade];
    });
    const isLaden = Array.from({ length: boughs }, () =>
      random.chance(sculptor.own([0.7, 0.45, 0.85, 0.55, 0.6])),
    );
    sculptor.loft([tips, snowLine, [top]], (side, band) =>
      band === 1 && isLaden[((side + 1) >> 1) % boughs] ? SNOW : needles,
    );
  }
}

export function pine(sculptor: Sculptor): void {
  const { random, isWinter } = sculptor;
  const needles = sculptor.own(
    isWinter ? ['#4a6850', '#526d52', '#456251'] : ['#4c7243', '#587a45', '#446b48'],
  );
  const height = sculptor.own([14, 15.5, 12.5, 14.5]);
  const snow = sculptor.view === 'above' ? '#7a968a' : SNOW;
  const bend = around(random.between(0, TURN), 0.25, 0.42 * height);
  sculptor.log(ROOT, bend, [0.3, 0.21], 5, '#6b5443');
  sculptor.log(bend, [0, height - 1, 0], [0.21, 0.09], 5, '#b5764a');
  const paint = (_: number, band: number): string =>
    isWinter && random.chance([0, 0, 0.3, 0.9][band]) ? snow : needles;
  for (let bough = 0; bough < 6; bough++) {
    const y = height * (0.6 + 0.055 * bough);
    const end = around(bough * GOLDEN_ANGLE + random.next(), random.between(1.6, 2.1) - 0.17 * bough, y);
    sculptor.log([0, y - 1.2, 0], end, [0.09, 0.05], 3, '#9a6540');
    sculptor.lump(end, random.between(1.2, 1.65), 0.75, paint, 5);
  }
  sculptor.lump([0, height - 0.9, 0], 1.45, 0.95, paint, 5);
}

export function birch(sculptor: Sculptor): void {
  const { random, season } = sculptor;
  const height = sculptor.own([11.5, 13, 10.5, 12, 11]);
  const lean = around(random.between(0, TURN), 0.5, 0);
  const stem = (y: number): Corner => [(lean[0] * y) / height, y, (lean[2] * y) / height];
  const joints = [-0.8, 0.5, 1.7, 1.9, 3.2, 3.35, 4.9, 5.05, 0.92 * height];
  sculptor.loft(
    joints.map((y) => sculptor.ring(stem(y), 0.21 * (1 - y / height), 4)),
    (side, band) => (band % 2 === 0 && (band === 0 || (side + band / 2) % 4 > 0) ? '#4a4540' : '#ebe8df'),
  );
  const leaves = sculptor.own(
    season === 'autumn'
      ? ['#d6ab40', '#cb9638', '#bfab4a', '#bd7a38', '#a0a148']
      : ['#729c4a', '#669144', '#80a450', '#5c8945', '#7a9845'],
  );
  const limbs = sculptor.isWinter ? 11 : 8;
  for (let limb = 0; limb < limbs; limb++) {
    const share = limb / (limbs - 1);
    const y = height * (0.45 + 0.43 * share);
    const angle = limb * GOLDEN_ANGLE + random.between(-0.4, 0.4);
    const end = around(angle, random.between(1.45, 1.9) * (1 - 0.9 * share * share), y, stem(y));
    if (!sculptor.isWinter) {
      sculptor.lump(end, random.between(1.3, 1.7) - 0.3 * share, random.between(1.35, 1.7), leaves, 5);
      continue;
    }
    sculptor.log(stem(y - 1.9), end, [0.06, 0.025], 3, '#cfc8bf');
    for (let twig = 0; twig < 12; twig++) {
      const rise = random.between(-0.7, 1.9);
      const tip = around(angle + random.between(-2, 2), random.between(0.6, 1.4), y + rise, end);
      sculptor.blade(end, tip, 0.11, twig % 2 === 0 && sculptor.view === 'around' ? '#e4e2e6' : '#86716c');
    }
  }
}
