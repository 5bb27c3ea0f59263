import { createLevel, type Level, type LevelLayout } from 'polku';

export interface BlankSettings {
  /** In cells. */
  width: number;
  height: number;
  cellSize: number;
  layout: 'orthogonal' | 'isometric' | 'hexagonal';
  filling: 'floor' | 'room' | 'wall';
}

export function blankLevel({ width, height, cellSize, layout, filling }: BlankSettings): Level {
  const values = new Uint8Array(width * height).fill(filling === 'floor' ? 0 : 1);
  for (let y = 1; filling === 'room' && y < height - 1; y++)
    values.fill(0, y * width + 1, (y + 1) * width - 1);
  const level = createLevel({ width, height, cellSize, values });
  if (layout === 'orthogonal') return level;
  if (layout === 'isometric') {
    const screenOrigin = { x: height * cellSize, y: 0 };
    return {
      ...level,
      layout: { kind: layout, tileWidth: 2 * cellSize, tileHeight: cellSize, screenOrigin },
    };
  }
  // Tiled's sizes are whole, even pixels, so the hexagons are only as regular as those allow.
  const cellWidth = cellSize < 8 ? cellSize * 0.875 : 2 * Math.round((cellSize * 0.875) / 2);
  const hexagons: LevelLayout = { kind: layout, axis: 'y', index: 'odd', side: cellSize / 2 };
  return {
    ...level,
    cellWidth,
    layout: hexagons,
    layers: level.layers.map((layer) => ({ ...layer, cellWidth })),
  };
}
