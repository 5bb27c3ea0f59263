const SPACES = ['grid', 'hex', 'navmesh', 'waypoints'];
const EDGES = ['debug', 'workers', 'phaser', 'node'];
const BELOW_BAKE = ['core', 'search', ...SPACES, 'level'];
const BELOW_WORLD = [...BELOW_BAKE, 'bake', 'motion', 'ai'];
const BELOW_EDGES = [...BELOW_WORLD, 'world', 'generate', 'formats', 'index.ts'];

/** What each part of src may import besides itself. */
const MAY_IMPORT = {
  core: [],
  search: ['core'],
  ...Object.fromEntries(SPACES.map((space) => [space, ['core', 'search']])),
  level: ['core'],
  bake: BELOW_BAKE,
  motion: ['core', 'search'],
  ai: ['core'],
  world: BELOW_WORLD,
  generate: ['core', 'level', 'grid', 'bake'],
  formats: ['core', 'level', ...SPACES, 'bake'],
  'index.ts': [...BELOW_WORLD, 'world'],
  ...Object.fromEntries(EDGES.map((edge) => [edge, BELOW_EDGES])),
  phaser: [...BELOW_EDGES, 'debug'],
  cli: [...BELOW_EDGES, ...EDGES],
};

const anyOf = (parts) => `^src/(${parts.join('|').replaceAll('.', '\\.')})(/|$)`;

const rules = [
  ...Object.entries(MAY_IMPORT).map(([part, allowed]) => ({
    name: `imports-of-${part}`,
    // The entry point `polku/navmesh` also offers the bakers that make navmeshes.
    from: { path: anyOf([part]), pathNot: '^src/navmesh/index\\.ts$' },
    to: { path: '^src/', pathNot: anyOf([part, ...allowed]) },
  })),
  {
    name: 'every-part-is-in-the-table',
    module: { path: '^src/', pathNot: anyOf(Object.keys(MAY_IMPORT)), numberOfDependentsLessThan: 100 },
    from: {},
  },
  {
    name: 'generate-uses-only-the-grid-baker',
    from: { path: anyOf(['generate']) },
    to: { path: anyOf(['hex', 'navmesh', 'waypoints']), reachable: true },
  },
  {
    name: 'no-cycles-of-value-imports',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
  {
    name: 'polku-reaches-no-navmesh-or-third-party-code',
    from: { path: anyOf(['index.ts']) },
    to: { path: [anyOf(['navmesh']), '^(?!src/)'], reachable: true },
  },
  {
    name: 'node-modules-only-at-the-edges',
    from: { path: anyOf(BELOW_EDGES) },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'src-imports-only-what-ships',
    from: { path: '^src/' },
    to: { pathNot: '^src/', dependencyTypesNot: ['core', 'npm', 'npm-peer'] },
  },
  {
    name: 'studio-and-examples-use-entry-points',
    from: { path: '^(studio|examples)/' },
    to: { path: '^(src|dist)/', pathNot: '^(src|dist)/(index|[^/]+/index)\\.' },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
