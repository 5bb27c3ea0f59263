import { Option, type Command } from 'commander';
import { checkWholeBetween } from '../../core/settings.js';
import { extensionOf } from '../../formats/files/paths.js';
import { generatePlant, plantToSvg, type Plant, type PlantPreset } from '../../generate/index.js';
import { pngOfBitmap } from '../draw/bitmap.js';
import { drawPlant, drawPlantText } from '../draw/plant.js';
import { amountOption, choiceOption, countOption } from '../flags.js';
import type { Terminal } from '../terminal.js';
import { counted } from '../wording.js';
import { addGenerator, type Product } from './generator.js';

const PRESETS: PlantPreset[] = ['tree', 'blossom', 'willow', 'pine', 'bush', 'fern'];
const USUAL_SIZE = 512;
const LARGEST_PNG = 4096;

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
      amountOption('--generations <n>', 'how many times it branches'),
      amountOption('--jitter <share>', 'how much turns, steps and leaves vary, from 0 to 1'),
    ],
    outputOptions: [
      countOption('--size <pixels>', `the longer side of the picture (default: ${USUAL_SIZE})`),
      new Option('--background <colour>', "such as '#f6f3ea' (default: see-through)"),
    ],
    extensions: ['png', 'svg'],
    examples: ['', '--seed 7 --preset willow --out willow.svg', '--preset pine --size 128 --out pine.png'],
    make: (settings, flags) => plantProduct(generatePlant(settings), flags),
  });
}

function plantProduct(plant: Plant, { size = USUAL_SIZE, background }: PlantFlags): Product {
  const { segments, leaves, bounds } = plant;
  return {
    summary: `${counted(segments.length, 'segment')} and ${counted(leaves.length, 'leaf', 'leaves')}`,
    facts: { segmentCount: segments.length, leafCount: leaves.length, bounds },
    contents: () => plant,
    draw: ({ columns, hasColour }) => drawPlantText(plant, columns, hasColour),
    files(name) {
      if (extensionOf(name) === 'svg') return [{ name, content: plantToSvg(plant, { size, background }) }];
      checkWholeBetween('For a PNG, --size', size, 1, LARGEST_PNG);
      return [{ name, content: pngOfBitmap(drawPlant(plant, size, background)).content }];
    },
  };
}
