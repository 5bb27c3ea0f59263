import type { Level, LevelImage, Tile, Tileset, Box } from 'polku';
import type { Pictures } from './art.js';
import { channelsOf, colourOf, pack, placeholderColour, type Colour } from './colours.js';
import { blankContext, type Context } from './patch.js';

export const FLIP_HORIZONTAL = 8;
export const FLIP_VERTICAL = 4;
export const FLIP_DIAGONAL = 2;
export const TURN_120 = 1;

export interface Size {
  width: number;
  height: number;
}

/** What a tile looks like. Its size is in the pixels of its art. */
export interface Sprite extends Size {
  tileset?: Tileset;
  /** Absent if the art is missing. */
  image?: ImageBitmap;
  pixels?: ImageData;
  /** The mean of its pixels, or else its placeholder's colour. */
  colour: Colour;
}

/** Cuts a level's tiles from its pictures, each when it is first needed. */
export class Sprites {
  readonly pictures: Pictures;
  readonly #tilesets: readonly Tileset[];
  readonly #tilesById: Map<number, Tile>[];
  readonly #spritesByTint = new Map<string, (Sprite | undefined)[]>();
  readonly #wholes = new Map<string, ImageBitmap>();

  constructor({ tilesets }: Level, pictures: Pictures) {
    this.pictures = pictures;
    this.#tilesets = [...tilesets];
    this.#tilesById = tilesets.map(({ tiles }) => new Map(tiles.map((tile) => [tile.id, tile])));
  }

  /** Looks up the numbers of a layer that has this tint. */
  finder(tint = ''): (number: number) => Sprite {
    const sprites = this.#spritesByTint.get(tint) ?? [];
    this.#spritesByTint.set(tint, sprites);
    return (number) => (sprites[number] ??= this.#cut(number, tint));
  }

  /** The picture of an image layer. */
  whole(image: LevelImage, tint = ''): ImageBitmap | undefined {
    const picture = this.pictures.get(image.path);
    if (!picture || !(tint || image.transparentColor)) return picture;
    const key = [tint, image.transparentColor, image.path].join(' ');
    const { width, height } = picture;
    const whole = this.#wholes.get(key) ?? prepare(picture, { x: 0, y: 0, width, height }, image, tint).image;
    this.#wholes.set(key, whole);
    return whole;
  }

  #cut(number: number, tint: string): Sprite {
    const index = this.#tilesets.findLastIndex(({ firstId }) => firstId <= number);
    if (index < 0) return { width: 1, height: 1, colour: placeholderColour(0, number) };
    const tileset = this.#tilesets[index];
    const ownId = number - tileset.firstId;
    const id = this.#tilesById[index].get(ownId)?.animation?.at(0)?.id ?? ownId;
    const tile = this.#tilesById[index].get(id);
    const source = tile?.image ?? tileset.sheet;
    const picture = source && this.pictures.get(source.path);
    const part = picture && (tile?.image ? partOfOwn(tile, picture) : partOfSheet(tileset, id, picture));
    if (!part || part.width < 1 || part.height < 1) {
      const { tileWidth: width, tileHeight: height } = tileset;
      return { tileset, width, height, colour: placeholderColour(index, ownId) };
    }
    return { tileset, width: part.width, height: part.height, ...prepare(picture, part, source, tint) };
  }
}

/** From a sprite's pixels to a box whose top left corner is at (0, 0), as Tiled fits, flips and turns it. */
export function placementOf(sprite: Sprite, box: Size, flips: number, isHexagonal: boolean): DOMMatrix {
  const { offset = { x: 0, y: 0 }, keepsAspect } = sprite.tileset ?? {};
  let [scaleX, scaleY] = [box.width / sprite.width, box.height / sprite.height];
  if (keepsAspect) scaleX = scaleY = Math.min(scaleX, scaleY);
  const isSwapped = !isHexagonal && (flips & FLIP_DIAGONAL) !== 0;
  const degrees = isHexagonal ? (flips & FLIP_DIAGONAL ? 60 : 0) + (flips & TURN_120 ? 120 : 0) : 0;
  // A tile on its side keeps its bottom left corner.
  const drift = isSwapped ? (box.height - box.width) / 2 : 0;
  return new DOMMatrix()
    .translateSelf(box.width / 2 + offset.x * scaleX + drift, box.height / 2 + offset.y * scaleY + drift)
    .rotateSelf(degrees)
    .scaleSelf(flips & FLIP_HORIZONTAL ? -1 : 1, flips & FLIP_VERTICAL ? -1 : 1)
    .multiplySelf(isSwapped ? { a: 0, b: 1, c: 1, d: 0 } : {})
    .scaleSelf(scaleX, scaleY)
    .translateSelf(-sprite.width / 2, -sprite.height / 2);
}

/** Art that is enlarged keeps its hard pixels, and art that is shrunk is averaged. */
export function smoothFor(context: Context, magnification: number): void {
  context.imageSmoothingEnabled = magnification < 0.999;
  context.imageSmoothingQuality = 'medium';
}

function partOfOwn({ crop }: Tile, { width, height }: Size): Box {
  if (!crop) return { x: 0, y: 0, width, height };
  return {
    ...crop,
    width: Math.min(crop.width, width - crop.x),
    height: Math.min(crop.height, height - crop.y),
  };
}

function partOfSheet({ sheet, tileWidth, tileHeight }: Tileset, id: number, picture: Size): Box | undefined {
  const { margin = 0, spacing = 0 } = sheet ?? {};
  // As in Tiled, a picture that is not the size that the file remembers has columns of its own.
  const stated = sheet?.width === picture.width ? sheet.columns : undefined;
  const columns = stated || Math.floor((picture.width - margin + spacing) / (tileWidth + spacing));
  const x = margin + (id % columns) * (tileWidth + spacing);
  const y = margin + Math.floor(id / columns) * (tileHeight + spacing);
  return x < picture.width && y < picture.height ? { x, y, width: tileWidth, height: tileHeight } : undefined;
}

function prepare(
  picture: ImageBitmap,
  part: Box,
  { transparentColor }: LevelImage,
  tint: string,
): { image: ImageBitmap; pixels: ImageData; colour: Colour } {
  const context = blankContext(part);
  context.drawImage(picture, -part.x, -part.y);
  const image = context.getImageData(0, 0, part.width, part.height);
  const { data } = image;
  const pixels = new Uint32Array(data.buffer);
  const key = transparentColor ? colourOf(transparentColor) : 0;
  const factors = channelsOf(colourOf(tint || '#ffffff')).map((channel) => channel / 255);
  const sums = [0, 0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (pixels[at / 4] === key) pixels[at / 4] = 0;
    sums[3] += data[at + 3] *= factors[3];
    for (let channel = 0; channel < 3; channel++)
      sums[channel] += (data[at + channel] *= factors[channel]) * data[at + 3];
  }
  context.putImageData(image, 0, 0);
  const mean = sums.map((sum, channel) => sum / (channel < 3 ? sums[3] || 1 : pixels.length));
  return { image: context.canvas.transferToImageBitmap(), pixels: image, colour: pack(mean) };
}
