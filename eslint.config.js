import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const EDGES = 'src/{cli,node,workers,debug,phaser}/**';

/** The members of Math that give the same bits in every JavaScript engine. */
const EXACT_MATH = [
  ...['abs', 'ceil', 'clz32', 'floor', 'fround', 'imul', 'max', 'min', 'round', 'sign', 'sqrt', 'trunc'],
  ...['E', 'LN2', 'LN10', 'LOG2E', 'LOG10E', 'PI', 'SQRT1_2', 'SQRT2'],
];
const REPEATABLE = 'Below the edges, results must be the same on every run and in every engine.';

export default defineConfig(
  globalIgnores(['dist', 'reference']),
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts', 'studio/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: [EDGES],
    rules: {
      'no-restricted-globals': [
        'error',
        ...[
          'Date',
          'performance',
          'crypto',
          'process',
          'Buffer',
          'globalThis',
          'setTimeout',
          'setInterval',
        ].map((name) => ({ name, message: `${REPEATABLE} Have the caller pass in time, seeds and data.` })),
      ],
      'no-restricted-properties': [
        'error',
        {
          object: 'Math',
          allowProperties: EXACT_MATH,
          message: `${REPEATABLE} Use the maths or Random of core.`,
        },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator="**"], [operator="**="]', message: `${REPEATABLE} Multiply instead.` },
      ],
    },
  },
);
