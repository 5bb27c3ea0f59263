import type { LevelObject } from 'polku';
import { renderTerrain } from 'polku/formats';
import { generateTerrain, resizeField } from 'polku/generate';
import type { Field, Terrain, TerrainSettings, TerrainStageName } from 'polku/generate';
import type { Made, Stage } from './made.js';
import { bitmapOf, canvasOf, pixelsOfField, type Ramp } from './pictures.js';
import { withoutTextures } from './textures.js';

const LABELS: Record<TerrainStageName, string> = {
  ...{ water: 'Water', heights: 'Heights', start: 'Start', landmarks: 'Landmarks' },
  ...{ buildings: 'Buildings', scatter: 'Scatter', surfaces: 'Surfaces' },
};
const [LAND, WATER, HIGHLIGHT] = ['#c9bf9f', '#3b7fa6', '#e8472f'];
const MASK: Ramp = [
  [-1, '#22577d'],
  [-0.002, WATER],
  [0.002, '#efe2b4'],
  [1, '#b3a274'],
];
/** A stage's picture shows no more heights than this along a side. */
const MOST_SAMPLES = 1025;
/** In pixels. */
const LEAST_RING = 2.5;

export function makeTerrain(settings: TerrainSettings): Made {
  const stages: Stage[] = [];
  let known = 0;
  const terrain = generateTerrain(settings, {
    onStage({ name, terrain: growing }) {
      const added = name === 'scatter' ? [] : growing.level.objects.slice(known);
      known = growing.level.objects.length;
      stages.push({ label: LABELS[name], ...stageOf(name, growing, added) });
    },
  });
  const { recipe, heights, level, warnings } = terrain;
  const count = (type: string): number => level.objects.filter((object) => object.type === type).length;
  const water = heights.values.reduce((sum, height) => sum + Number(height === 0), 0) / heights.values.length;
  const highest = heights.values.reduce((most, height) => Math.max(most, height));
  return {
    stages,
    facts: {
      Size: `${recipe.size} × ${recipe.size} m`,
      Water: `${Math.round(100 * water)}%`,
      'Highest point': `${highest.toFixed(1)} m`,
      Trees: count('tree'),
      Objects: level.objects.length,
    },
    warnings: warnings.map(({ message }) => message),
  };
}

function stageOf(name: TerrainStageName, terrain: Terrain, added: LevelObject[]): Omit<Stage, 'label'> {
  const { mask, heights, level, trails } = terrain;
  if (name === 'surfaces')
    return { world: { level, terrain }, draw: (size) => draw(withoutTextures(terrain), size) };
  if (name === 'water') {
    const kept = resized(mask, MOST_SAMPLES);
    return { draw: (size) => createImageBitmap(pixelsOfField(resizeField(kept, size, size), MASK)) };
  }
  const kept = {
    ...terrain,
    heights: resized(heights, MOST_SAMPLES),
    trails: [...trails],
    level: { ...level, objects: [...level.objects] },
  };
  return { draw: (size) => draw(unpainted(kept, size), size, (context) => annotate(context, kept, added)) };
}

/** Until the last stage, a terrain has no surfaces. These two stand in for them. */
function unpainted(terrain: Terrain, size: number): Terrain {
  const heights = resized(terrain.heights, size + 1);
  const share = (isWanted: (height: number) => boolean): Field => ({
    ...heights,
    values: heights.values.map((height) => Number(isWanted(height))),
  });
  const surfaces = { land: { color: LAND }, water: { color: WATER, where: [{ on: 'water' as const }] } };
  const splat = { land: share((height) => height > 0), water: share((height) => height === 0) };
  return { ...terrain, heights, splat, details: {}, recipe: { ...terrain.recipe, surfaces, details: {} } };
}

async function draw(
  terrain: Terrain,
  size: number,
  finish?: (context: OffscreenCanvasRenderingContext2D) => void,
): Promise<ImageBitmap> {
  const { pixels } = await renderTerrain(terrain, { size });
  const context = canvasOf(size, size);
  context.putImageData(new ImageData(pixels, size), 0, 0);
  finish?.(context);
  return bitmapOf(context);
}

/** Draws the trails, which only the surfaces would show, and rings what is new. */
function annotate(context: OffscreenCanvasRenderingContext2D, terrain: Terrain, added: LevelObject[]): void {
  const size = context.canvas.width;
  const scale = size / terrain.recipe.size;
  context.lineJoin = context.lineCap = 'round';
  context.lineWidth = Math.max(1, size / 400);
  context.strokeStyle = '#7a5a34b0';
  for (const trail of terrain.trails) {
    context.beginPath();
    for (const { x, y } of trail) context.lineTo(x * scale, y * scale);
    context.stroke();
  }
  context.strokeStyle = HIGHLIGHT;
  for (const { x, y, type, properties } of added) {
    if (properties.owner !== undefined || type === 'campfire') continue;
    const metres = type === 'start' ? Number(properties.size) / 2 : 5;
    context.beginPath();
    context.arc(x * scale, y * scale, Math.max(metres * scale, LEAST_RING), 0, 2 * Math.PI);
    context.stroke();
  }
}

/** Always a copy. */
function resized(field: Field, most: number): Field {
  return field.width > most ? resizeField(field, most, most) : { ...field, values: field.values.slice() };
}
