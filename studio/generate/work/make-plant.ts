import {
  completePlantSettings,
  generatePlant,
  renderPlantSvg,
  type Plant,
  type PlantSettings,
} from 'polku/generate';
import { stepsBetween, type Made } from './made.js';
import { bitmapOf, canvasOf } from './pictures.js';

/** Stems are dark, so they need a light ground. */
const SKY = ['#cfe3f2', '#f6f3e6'];
const MARGIN_SHARE = 0.06;

export function makePlant(settings: PlantSettings): Made {
  const plant = generatePlant(settings);
  const { generations: age } = completePlantSettings(settings);
  const at = (generations: number): Plant =>
    generations === age ? plant : generatePlant({ ...settings, generations });
  return {
    stages: stepsBetween(Math.min(1, age), age).map((generations) => ({
      label: `Generation ${generations}`,
      draw: (size) => drawPlant(at(generations), size),
    })),
    facts: { Stems: plant.segments.length, Leaves: plant.leaves.length },
    file: () => Promise.resolve(new Blob([renderPlantSvg(plant)], { type: 'image/svg+xml' })),
  };
}

/** As `renderPlantSvg` draws it. A worker cannot show an SVG, and a large one would hold up the page. */
function drawPlant(
  { bounds, segments, leaves, stemColor, leafColors }: Plant,
  size: number,
): Promise<ImageBitmap> {
  const context = canvasOf(size, size);
  const sky = context.createLinearGradient(0, 0, 0, size);
  SKY.forEach((color, place) => sky.addColorStop(place, color));
  context.fillStyle = sky;
  context.fillRect(0, 0, size, size);
  const { x, y, width, height } = bounds;
  const scale = (size * (1 - 2 * MARGIN_SHARE)) / (Math.max(width, height) || 1);
  context.setTransform(
    scale,
    0,
    0,
    scale,
    (size - (2 * x + width) * scale) / 2,
    (size - (2 * y + height) * scale) / 2,
  );

  context.strokeStyle = stemColor;
  context.lineCap = 'round';
  for (const { from, to, width } of segments) {
    context.lineWidth = Math.max(width, 0.5 / scale);
    context.beginPath();
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
    context.stroke();
  }
  for (const { x, y, angle, size: length, shade } of leaves.toSorted(
    (one, other) => one.shade - other.shade,
  )) {
    const [across, down] = [length * Math.cos(angle), length * Math.sin(angle)];
    const bulge = (side: number): [number, number] => [
      x + 0.4 * across - side * down,
      y + 0.4 * down + side * across,
    ];
    context.fillStyle = leafColors[Math.floor(shade * shade * leafColors.length)];
    context.beginPath();
    context.moveTo(x, y);
    context.quadraticCurveTo(...bulge(0.45), x + across, y + down);
    context.quadraticCurveTo(...bulge(-0.45), x, y);
    context.fill();
  }
  return bitmapOf(context);
}
