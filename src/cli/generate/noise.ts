import { Option, type Command } from 'commander';
import { checkBetween } from '../../core/settings.js';
import { extensionOf } from '../../formats/files/paths.js';
import { noiseField, thresholdField, type Field, type NoiseSettings } from '../../generate/index.js';
import { createLevel } from '../../index.js';
import { pngOfBitmap } from '../draw/bitmap.js';
import { drawField, drawFieldText, PALETTES, type Palette } from '../draw/field.js';
import { cellScale } from '../draw/png.js';
import { amountOption, badFlag, choiceOption, countOption } from '../flags.js';
import type { Terminal } from '../terminal.js';
import { costText } from '../wording.js';
import { addGenerator, type Product } from './generator.js';
import { LEVEL_EXTENSIONS, levelProduct, listOfValues, type LevelFlags } from './level.js';
import { numberOption, numberOrText, sizeOptions } from './settings.js';

type Choices<Key extends keyof NoiseSettings> = NonNullable<NoiseSettings[Key]>[];

const KINDS: Choices<'kind'> = ['perlin', 'simplex', 'value', 'white', 'worley'];
const FEATURES: Choices<'feature'> = ['nearest', 'second', 'border', 'cell'];
/** Little enough to leave most of the floor in one piece. */
const USUAL_WALLS = 0.35;

interface NoiseFlags extends LevelFlags {
  feature?: string;
  palette?: Palette;
  walls?: number;
}

export function addNoiseCommand(generate: Command, terminal: Terminal): void {
  addGenerator<NoiseFlags>(generate, terminal, {
    name: 'noise',
    description: 'fill a field with noise, as a picture, a table of numbers or a map',
    settingOptions: [
      ...sizeOptions(256, 256),
      choiceOption('--kind <name>', 'perlin by default', KINDS),
      new Option('--frequency <n>', 'features a cell, such as 0.02 or 1/50 (default: 1/32)').argParser(
        parseFrequency,
      ),
      numberOption('--octaves <n>', 'layers of ever finer detail (default: 1)'),
      numberOption('--gain <n>', "each octave's strength against the one before (default: 0.5)"),
      new Option('--ridged', 'fold each octave into sharp crests'),
      numberOption('--warp <features>', 'push it about with other noise: 0.3 bends, and 1 swirls'),
      numberOption('--period <cells>', 'repeat after so many cells, to make a tile'),
      choiceOption('--feature <name>', 'what worley noise tells of its points; nearest by default', FEATURES),
    ],
    outputOptions: [
      amountOption(
        '--walls <share>',
        `make a map whose highest cells are walls (for text and Tiled, default: ${USUAL_WALLS})`,
      ),
      choiceOption('--palette <name>', 'the colours of the PNG; grey by default', PALETTES).conflicts(
        'walls',
      ),
      countOption('--scale <pixels>', 'pixels a cell in the PNG (default: 1, or for a map to fit a screen)'),
    ],
    extensions: [...LEVEL_EXTENSIONS, 'csv'],
    examples: [
      '--kind worley',
      '--seed 7 --frequency 1/64 --octaves 5 --palette land --out world.png',
      '--octaves 4 --period 256 --out tile.png --out tile.csv',
      '--width 80 --height 40 --frequency 0.1 --walls 0.3 --out rocks.tmx',
    ],
    make(settings, flags) {
      if (flags.feature && settings.kind !== 'worley')
        throw badFlag('--feature is for worley noise. Add --kind worley.');
      return noiseProduct(noiseField(settings), flags);
    },
  });
}

function parseFrequency(text: string): number | string {
  const cells = text.startsWith('1/') && numberOrText(text.slice(2));
  return typeof cells === 'number' && cells > 0 ? 1 / cells : numberOrText(text);
}

function noiseProduct(field: Field, flags: NoiseFlags): Product {
  const { walls, scale = 1, palette = 'grey' } = flags;
  const { width, height, values } = field;
  const map = walls === undefined ? undefined : mapOfField(field, walls, flags);
  let [min, max] = [Infinity, -Infinity];
  for (const value of values) [min, max] = [Math.min(min, value), Math.max(max, value)];
  return {
    summary: `${width}×${height} values from ${costText(min)} to ${costText(max)}`,
    facts: { width, height, min, max },
    contents: () => ({ values: listOfValues(values) }),
    draw: ({ columns, hasColour }) => drawFieldText(field, columns, hasColour),
    ...map,
    files(name, terminal) {
      const extension = extensionOf(name);
      if (extension === 'csv') return [{ name, content: csvOf(field) }];
      if (extension !== 'png' || map)
        return (map ?? mapOfField(field, USUAL_WALLS, flags)).files(name, terminal);
      return [{ name, content: pngOfBitmap(drawField(field, cellScale(field, scale), palette)).content }];
    },
  };
}

function mapOfField(field: Field, walls: number, flags: LevelFlags): Product {
  checkBetween('--walls', walls, 0, 1);
  const { width, height, values } = thresholdField(field, walls);
  return levelProduct(createLevel({ width, height, values: new Uint8Array(values) }), flags);
}

/** In bytes, since a large field's text is longer than a string can be. */
function csvOf({ width, height, values }: Field): Uint8Array {
  const lineAt = (y: number): string =>
    Array.from(values.subarray(y * width, (y + 1) * width), (value) => value.toFixed(6)).join();
  return Buffer.concat(Array.from({ length: height }, (_, y) => Buffer.from(`${lineAt(y)}\n`)));
}
