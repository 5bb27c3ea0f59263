import { isGroup, without, type GeneratorName, type Json, type Recipe, type Settings } from './settings.js';

const WIDEST_LINE = 32;

const call = (result: string, name: string) => (settings: Settings) => [
  importOf(name),
  '',
  `const ${result} = ${name}(${literal(settings)});`,
];

const SNIPPETS: Record<GeneratorName, (settings: Settings) => string[]> = {
  terrain: call('terrain', 'generateTerrain'),
  cave: call('level', 'generateCave'),
  dungeon: call('level', 'generateDungeon'),
  town: call('level', 'generateTown'),
  tiles: call('level', 'generateTiles'),
  noise(settings) {
    const field = `const field = noiseField(${literal(without(settings, ['palette', 'walls']))});`;
    if (settings.walls === undefined) return [importOf('noiseField'), '', field];
    return [
      "import { createLevel } from 'polku';",
      importOf('noiseField, thresholdField'),
      '',
      field,
      `const { width, height, values } = thresholdField(field, ${literal(settings.walls)});`,
      'const level = createLevel({ width, height, values: new Uint8Array(values) });',
    ];
  },
  plant: (settings) => [
    importOf('generatePlant, renderPlantSvg'),
    '',
    `const plant = generatePlant(${literal(settings)});`,
    'const svg = renderPlantSvg(plant);',
  ],
  automaton: ({ generations = 0, ...settings }) => [
    importOf('Automaton'),
    '',
    `const automaton = new Automaton(${literal(settings.cells ? without(settings, ['seed']) : settings)});`,
    `const { cells } = automaton.step(${literal(generations)});`,
  ],
  partition: (settings) => [
    importOf('generatePartition, leavesOf'),
    '',
    `const tree = generatePartition(${literal(without(settings, ['walls']))});`,
    'const parts = leavesOf(tree);',
  ],
  evolved: ({ fitness = 'routeLength', ...settings }) => [
    importOf('evolveLevel, measureLevel'),
    '',
    `const settings = ${literal(settings)};`,
    `const fitness = (candidate) => measureLevel(candidate)[${literal(fitness)}];`,
    'const level = evolveLevel({ ...settings, fitness }).best;',
  ],
};

/** A module that makes what the recipe does. */
export function codeOf({ generator, settings }: Recipe): string {
  return `${SNIPPETS[generator](settings).join('\n')}\n`;
}

function importOf(names: string): string {
  return `import { ${names} } from 'polku/generate';`;
}

function literal(value: Json | undefined, indent = ''): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value !== 'object' || value === null) return String(value);
  const inner = `${indent}  `;
  const items = isGroup(value)
    ? Object.entries(value).map(([name, item]) => `${keyOf(name)}: ${literal(item, inner)}`)
    : value.map((item) => literal(item, inner));
  const [open, close, gap] = isGroup(value) ? ['{', '}', ' '] : ['[', ']', ''];
  const line = `${open}${gap}${items.join(', ')}${gap}${close}`;
  if (line.length + indent.length <= WIDEST_LINE && !line.includes('\n')) return line;
  return `${open}\n${items.map((item) => `${inner}${item},\n`).join('')}${indent}${close}`;
}

function keyOf(name: string): string {
  // Written plainly, it would set the object's prototype.
  if (name === '__proto__') return `[${quoted(name)}]`;
  return /^[a-z_]\w*$/i.test(name) ? name : quoted(name);
}

/** With no `<`, it can also be pasted into a page's script. */
function quoted(text: string): string {
  return `'${JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'").replaceAll('<', '\\x3c')}'`;
}
