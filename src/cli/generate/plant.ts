import { Option, type Command } from 'commander';
import { checkWholeBetween } from '../../core/settings.js';
import { extensionOf } from '../../formats/files/paths.js';
import { writeTiled } from '../../formats/index.js';
import { generatePlant, renderPlantSvg, type Plant, type PlantPreset } from '../../generate/index.js';
import { pngOfBitmap } from '../draw/bitmap.js';
import { drawPlant, drawPlantText, levelOfPlant } from '../draw/plant.js';
import { choiceOption, countOption } from '../flags.js';
import type { Terminal } from '../terminal.js';
import { counted } from '../wording.js';
import { addGenerator, type OutputFile, type Product } from './generator.js';
import { numberOption } from './settings.js';

const PRESETS: PlantPreset[] = ['tree', 'blossom', 'willow', 'pine', 'bush', 'fern'];
const USUAL_PIXELS = 512;
const USUAL_CELLS = 64;
const LARGEST_SIZE = 4096;
const TEXT_COLUMNS = 80;

interface PlantFlags {
  size?: number;
  background?: string;
}

export function addPlantCommand(generate: Command, terminal: Terminal): void {
  addGenerator<PlantFlags>(generate, terminal, {
    name: 'plant',
    description: 'grow a tree or a bush from an L-system',
    settingOptions: [
      choiceOption('--preset <name>', 'tree by default', PRESETS),
      numberOption('--generations <n>', 'how many times it branches'),
      numberOption('--jitter <share>', 'how much turns, steps and leaves vary, from 0 to 1'),
    ],
    outputOptions: [
      countOption(
        '--size <n>',
        `the longer side (default: ${USUAL_PIXELS} pixels, or for Tiled ${USUAL_CELLS} cells)`,
      ),
      new Option('--background <colour>', "such as '#f6f3ea' (default: see-through)"),
    ],
    extensions: ['png', 'svg', 'txt', 'tmx', 'tmj'],
    examples: ['', '--seed 7 --preset willow --out willow.svg', '--preset pine --size 128 --out pine.png'],
    make: (settings, flags) => plantProduct(generatePlant(settings), flags),
  });
}

function plantProduct(plant: Plant, flags: PlantFlags): Product {
  if (flags.size !== undefined) checkWholeBetween('--size', flags.size, 1, LARGEST_SIZE);
  const { segments, leaves, bounds } = plant;
  return {
    summary: `${counted(segments.length, 'segment')} and ${counted(leaves.length, 'leaf', 'leaves')}`,
    facts: { segmentCount: segments.length, leafCount: leaves.length, bounds },
    contents: () => plant,
    draw: ({ columns, hasColour }) => drawPlantText(plant, columns, hasColour),
    files: (name) => filesOf(plant, name, flags),
  };
}

function filesOf(plant: Plant, name: string, { size, background }: PlantFlags): OutputFile[] {
  const pixels = size ?? USUAL_PIXELS;
  switch (extensionOf(name)) {
    case 'png':
      return [{ name, content: pngOfBitmap(drawPlant(plant, pixels, background)).content }];
    case 'svg':
      return [{ name, content: renderPlantSvg(plant, { size: pixels, background }) }];
    case 'txt':
      return [{ name, content: `${drawPlantText(plant, TEXT_COLUMNS, false).join('\n')}\n` }];
    default:
      return writeTiled(levelOfPlant(plant, size ?? USUAL_CELLS), name);
  }
}
