import { encode } from 'fast-png';
import { Random } from 'polku';
import { tmx } from '../../formats/harness.js';
import { listOf } from '../../support/property.js';

const STAGGERS = ['x', 'y'].flatMap((staggeraxis) =>
  ['odd', 'even'].map((staggerindex) => ({ staggeraxis, staggerindex })),
);

export const LAYOUTS = [
  ...['right-down', 'right-up', 'left-down', 'left-up'].map((renderorder) => ({
    orientation: 'orthogonal',
    renderorder,
  })),
  { orientation: 'isometric' },
  ...STAGGERS.map((stagger) => ({ orientation: 'staggered', ...stagger })),
  ...STAGGERS.map((stagger) => ({ orientation: 'hexagonal', hexsidelength: 8, ...stagger })),
];

/** `colourAt` gives red, green, blue and alpha. */
export function pngOf(width, height, colourAt) {
  const pixels = listOf(width * height, (at) => colourAt(at % width, Math.floor(at / width)));
  return encode({ width, height, data: Uint8Array.from(pixels.flat()) });
}

/** Squares of four pixels in random colours, some of them clear and some magenta. No flip leaves it the same. */
export function patchwork(width, height, seed) {
  const random = new Random(seed);
  const colours = listOf(64 * 64, () => {
    if (random.chance(0.25)) return random.chance(0.5) ? [0, 0, 0, 0] : [255, 0, 255, 255];
    return [...listOf(3, () => random.integer(0, 255)), 255];
  });
  return pngOf(width, height, (x, y) => colours[(y >> 2) * 64 + (x >> 2)]);
}

/** The files of a map that uses all that Tiled 1.8 can draw, with the map first. Nothing reaches past its edges. */
export function showcase(layout, { hasTurns = true } = {}) {
  const random = new Random(1);
  const isHexagonal = layout.orientation === 'hexagonal';
  const layer = (attributes, share, first, last) => {
    const gids = listOf(16 * 16, () => {
      const flips = random.integer(0, 7) * 2 + (isHexagonal ? random.integer(0, 1) : 0);
      const allowed = isHexagonal && !hasTurns ? flips & 12 : flips;
      return random.chance(share) ? random.integer(first, last) + allowed * 2 ** 28 : 0;
    });
    return `<layer width="16" height="16" ${attributes}><data encoding="csv">${gids}</data></layer>`;
  };
  const objects = (rotation) =>
    listOf(6, (index) => {
      const gid = [1, 21, 31][index % 3] + (index % 4) * 2 ** 30;
      const place = `x="${110 + random.integer(0, 50)}" y="${110 + random.integer(0, 50)}"`;
      return `<object gid="${gid}" ${place} width="48" height="32" rotation="${hasTurns ? rotation * index : 0}"/>`;
    }).join('');
  const body = `
    <tileset firstgid="1" name="sheet" tilewidth="24" tileheight="16" margin="3" spacing="2">
      <image source="sheet.png" trans="ff00ff" width="108" height="58"/>
      <tile id="2"><animation><frame tileid="5" duration="100"/><frame tileid="6" duration="100"/></animation></tile>
    </tileset>
    <tileset firstgid="21" name="tall" tilewidth="48" tileheight="32" objectalignment="center">
      <tileoffset x="5" y="-3"/><image source="tall.png" width="96" height="64"/>
    </tileset>
    <tileset firstgid="31" name="collection" tilewidth="24" tileheight="32" columns="0">
      <tile id="0"><image source="one.png" width="24" height="32"/></tile>
      <tile id="1"><image source="two.png" width="12" height="8"/></tile>
    </tileset>
    <imagelayer offsetx="30" offsety="20" opacity="0.5"><image source="tall.png" trans="ff00ff"/></imagelayer>
    ${layer('', 0.8, 1, 12)}
    ${layer('visible="0"', 1, 1, 12)}
    ${layer('', 0.2, 21, 24)}
    <group offsetx="7" offsety="2" tintcolor="#ffc080">${layer('offsety="3" opacity="0.6"', 0.1, 31, 32)}</group>
    <objectgroup>${objects(90)}</objectgroup>
    <objectgroup draworder="index" offsetx="60" offsety="8" tintcolor="#80ff80">${objects(25)}</objectgroup>`;
  return {
    'map.tmx': tmx(body, { width: 16, height: 16, tilewidth: 24, tileheight: 16, ...layout }),
    'sheet.png': patchwork(108, 58, 1),
    'tall.png': patchwork(96, 64, 2),
    'one.png': patchwork(24, 32, 3),
    'two.png': patchwork(12, 8, 4),
  };
}

export const layerOf = (name, side, gidAt) =>
  `<layer name="${name}" width="${side}" height="${side}"><data encoding="csv">${listOf(side * side, gidAt)}</data></layer>`;

export const sheetOf = (width, height, fields = '') =>
  `<tileset firstgid="1" name="art" tilewidth="${width}" tileheight="${height}" ${fields}><image source="art.png"/></tileset>`;
