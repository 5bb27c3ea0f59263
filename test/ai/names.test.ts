import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

test('the types know the names of states and events', () => {
  const program = ts.createProgram([here('names.ts')], {
    strict: true,
    noEmit: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    types: [],
    paths: { polku: [here('../../src/index.ts')] },
  });
  const problems = program.getSemanticDiagnostics(program.getSourceFile(here('names.ts')));
  const host = ts.createCompilerHost({});
  expect(ts.formatDiagnostics(problems, host)).toBe('');
});
