import type { BakeRules, PathOptions } from 'polku';
import type { Request, SpaceKind } from './options.js';

/** Where the space comes from. */
export interface Origin {
  kind: SpaceKind;
  /** The exported file that the code reads, and what the Export dialog calls it. */
  file: string;
  exportName: string;
  rules: BakeRules;
  graphName?: string;
}

const WIDTH = 72;
const BAKERS = {
  grid: { name: 'grid', baker: 'bakeGrid', module: 'polku' },
  hex: { name: 'grid', baker: 'bakeHexGrid', module: 'polku' },
  navmesh: { name: 'mesh', baker: 'bakeNavMesh', module: 'polku/navmesh' },
};

/** A module for Node that makes the searches on screen. Names from files appear only within string literals. */
export function codeFor(origin: Origin, { start, goal, runs }: Request): string {
  const space = origin.kind === 'graph' ? 'graph' : BAKERS[origin.kind].name;
  const ends = [`const start = ${literal(start)};`, `const goal = ${literal(goal)};`];
  const report = 'path.status, path.cost, path.expanded';
  const query =
    runs.length === 1
      ? [
          `const path = ${space}.findPath(start, goal${lastArgument(runs[0].options)});`,
          `console.log(${report});`,
        ]
      : [
          `const rivals = ${literal(Object.fromEntries<PathOptions>(runs.map((run) => [run.name, run.options])))};`,
          'for (const [name, options] of Object.entries(rivals)) {',
          `  const path = ${space}.findPath(start, goal, options);`,
          `  console.log(name, ${report});`,
          '}',
        ];
  return [...loading(origin), '', ...ends, ...query, ''].join('\n');
}

function loading({ kind, file, exportName, rules, graphName }: Origin): string[] {
  const comment = `// Export > ${exportName}`;
  if (kind === 'graph') {
    return [
      "import { readFileSync } from 'node:fs';",
      "import { readWaypointGraphs } from 'polku';",
      '',
      comment,
      `const text = readFileSync(${literal(file)}, 'utf8');`,
      `const graph = readWaypointGraphs(text)[${literal(graphName)}];`,
    ];
  }
  const { name, baker, module } = BAKERS[kind];
  return [
    `import { ${baker} } from '${module}';`,
    "import { readLevelFile } from 'polku/node';",
    '',
    comment,
    `const level = await readLevelFile(${literal(file)});`,
    `const ${name} = ${baker}(level${lastArgument(rulesFor(kind, rules))});`,
  ];
}

/** Less what the baker ignores, and what it does by default. */
function rulesFor(kind: SpaceKind, rules: BakeRules): BakeRules {
  const kept = { ...rules, waypoints: undefined, links: undefined, joinWithin: undefined };
  if (kind !== 'grid' || kept.diagonals === 'no-corner-cutting') kept.diagonals = undefined;
  if (kind !== 'grid' || kept.subdivisions === 1) kept.subdivisions = undefined;
  return kept;
}

function lastArgument(options: object): string {
  const text = literal(options);
  return text === '{}' ? '' : `, ${text}`;
}

/** Plain data as JavaScript, on one line if it fits. */
function literal(value: unknown, indent = ''): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value !== 'object' || value === null) return String(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const items = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => (isList ? '' : `${keyOf(key)}: `) + literal(item, inner));
  const [open, close] = isList ? '[]' : '{}';
  const line = items.join(', ');
  if (isList && line.length < WIDTH / 2) return `[${line}]`;
  if (items.length === 0) return '{}';
  if (!isList && line.length < WIDTH - 2 * inner.length && !line.includes('\n')) return `{ ${line} }`;
  return `${open}\n${items.map((item) => `${inner}${item},\n`).join('')}${indent}${close}`;
}

function keyOf(key: string): string {
  // Unless it is computed, this key would set the object's prototype.
  if (key === '__proto__') return `[${quoted(key)}]`;
  return /^[a-z_]\w*$/i.test(key) ? key : quoted(key);
}

/** Also escapes what would be invisible, or would end a page's script. */
function quoted(text: string): string {
  const escaped = text.replace(/[\\'<\p{C}\p{Zl}\p{Zp}]/gu, (sign) =>
    sign === '\\' || sign === "'" ? `\\${sign}` : `\\u{${(sign.codePointAt(0) as number).toString(16)}}`,
  );
  return `'${escaped}'`;
}
