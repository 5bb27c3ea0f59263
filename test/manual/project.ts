import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sampleFiles } from './files.js';
import { ROOT } from './pages.js';
import { PROGRAMS } from './programs.js';

const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
const compilerOptions = {
  strict: true,
  target: 'ES2023',
  module: 'NodeNext',
  types: ['node'],
  rootDir: 'manual',
  outDir: 'programs',
  verbatimModuleSyntax: true,
  skipLibCheck: true,
  inlineSourceMap: true,
};

export function node(cwd, ...words) {
  const options = { cwd, encoding: 'utf8', timeout: 110_000, killSignal: 'SIGKILL' } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, words, options);
  return { status, stdout, stderr };
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/**
 * Builds the package in a scratch folder, and compiles the manual's programs beside it. They reach it through
 * the `exports` of package.json, so they see only the declarations and the code that are shipped.
 */
export function createProject() {
  const root = mkdtempSync(join(tmpdir(), 'polku-manual-'));
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
  cpSync(join(ROOT, 'package.json'), join(root, 'package.json'));
  cpSync(join(ROOT, 'test/manual/context'), join(root, 'manual/context'), { recursive: true });
  writeFiles(root, {
    ...Object.fromEntries(PROGRAMS.map(({ name, source }) => [`manual/${name}.ts`, source])),
    'manual/untyped.d.ts': "declare module 'pathfinding';",
    'tsconfig.json': JSON.stringify({ compilerOptions, include: ['manual'] }),
    // The server needs a page to start. The real one is slow to build, and test/browser/studio serves it.
    'dist/studio/index.html': '<!doctype html><head></head>',
  });
  const builds = [node(ROOT, TSC, '--noCheck', '--outDir', join(root, 'dist')), node(root, TSC)];
  const files = sampleFiles();
  return {
    root,
    builds,
    /** A new folder with the files that the manual names, and any others. */
    createFolder(others = {}) {
      const folder = mkdtempSync(join(root, 'game-'));
      writeFiles(folder, { ...files, ...others });
      return folder;
    },
    remove: () => rmSync(root, { recursive: true, force: true }),
  };
}
