import { Palette } from '../../bake/level/palette.js';
import { describe, invalidArgument, PolkuError } from '../../core/errors.js';
import type { PhaserLayer, PhaserLayerData, PhaserScene, PhaserTile, PhaserTilemap } from '../engine.js';
import { Lattice, type Placement } from './lattice.js';
import type { TilemapOptions, Tiles } from './options.js';
import { TileReader } from './reader.js';
import { Sheet } from './sheet.js';

/** The layers that a space is made from, with none of their tiles read yet. */
export interface Survey {
  readonly scene: PhaserScene;
  readonly sheets: readonly Sheet[];
  readonly palette: Palette;
  readonly tilesPerFrame: number;
}

interface Source<Tile extends PhaserTile> {
  readonly map: PhaserTilemap<Tile>;
  readonly layer: PhaserLayerData<Tile>;
}

export function surveyTiles<Tile extends PhaserTile>(
  tiles: Tiles<Tile>,
  options: TilemapOptions<Tile>,
): Survey {
  const sources = sourcesOf(tiles);
  const [
    {
      map: { scene },
    },
  ] = sources;
  const { shapes = !scene.physics, tilesPerFrame = 10_000 } = options;
  const palette = new Palette();
  const sheets = sources.map(({ map, layer }, order) => {
    const lattice = new Lattice(layer, placementOf(layer, map));
    const reader = new TileReader({ ...options, shapes }, map.tilesets, lattice, palette);
    return new Sheet(order, layer, lattice, reader) as unknown as Sheet;
  });
  return { scene, sheets, palette, tilesPerFrame };
}

function sourcesOf<Tile extends PhaserTile>(tiles: Tiles<Tile>): Source<Tile>[] {
  const map = tiles as PhaserTilemap<Tile>;
  const isMap = Array.isArray((map as Partial<typeof map> | null | undefined)?.layers);
  const sources = isMap
    ? map.layers.map((layer) => ({ map, layer }))
    : ([tiles].flat() as (PhaserLayer<Tile> | null | undefined)[]).map((given, index) => {
        if (given?.tilemap && given.layer) return { map: given.tilemap, layer: given.layer };
        const live = 'a result of createLayer that has not been destroyed';
        throw Array.isArray(tiles)
          ? invalidArgument(`tiles[${index}]`, given, live)
          : invalidArgument('tiles', given, `a Phaser tilemap, or ${live}`);
      });
  const filled = sources.filter(({ layer }) => layer.width > 0 && layer.height > 0);
  if (filled.length > 0) return filled;
  throw new PolkuError('invalid-map', 'There is no layer with any tiles. Create the layers first.');
}

/** A layer that was never created, as one of collisions often is not, lies as the first created one does. */
function placementOf(layer: PhaserLayerData, map: PhaserTilemap): Placement {
  const model = layer.tilemapLayer ? layer : map.layers.find(({ tilemapLayer }) => tilemapLayer);
  if (!model?.tilemapLayer) return { x: layer.x, y: layer.y, scaleX: 1, scaleY: 1 };
  const { x, y, scaleX, scaleY, rotation } = model.tilemapLayer;
  if (rotation !== 0 || !(scaleX > 0 && scaleY > 0)) {
    throw new PolkuError(
      'invalid-map',
      `Layer ${describe(model.name)} is turned or mirrored, which Phaser's own collisions do not follow. ` +
        'Turn the camera instead, or pass a list of the other layers.',
    );
  }
  return { x: x + (layer.x - model.x) * scaleX, y: y + (layer.y - model.y) * scaleY, scaleX, scaleY };
}
