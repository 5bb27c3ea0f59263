// The snippets of a page make one program, in which each lies inside the scope of the one before.
//
// - Names that a page takes for granted come from context/PAGE.ts. Polku's own must be imported on the page.
// - With context/browser/PAGE.ts instead, test/browser/manual.test.ts runs it. `self` there is its `this`.
// - A section with a context of its own, PAGE.ANCHOR.ts, is a program of its own.
// - A comment that starts with a value, as in `path.status; // 'found'`, is checked, unless its line is
//   indented or declares a name.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { blocksIn, PAGES, ROOT } from './pages.js';

const IMPORT = /^import (type )?(?:\{([^}]*)\}|.*) from ('.*');/gm;
const VALUE = /true|false|null|undefined|Infinity|-?\d+(?:\.\d+)?|'[^']*'|\[.*\]|\{ \w+: .* \}/;
const STATED = new RegExp(`^(?!const |let )(\\w.*); // (${VALUE.source})(?:[.,:] .*)?$`, 'gm');

const inManual = (path) => join(ROOT, 'test/manual', path);

const contextOf = (name) =>
  [`context/${name}`, `context/browser/${name}`].find((path) => existsSync(inManual(`${path}.ts`)));

/** One statement for each name, so that a name which two snippets import is declared once. */
function importsOf(code) {
  return Array.from(code.matchAll(IMPORT)).flatMap(([whole, type = '', names, from]) =>
    names ? names.match(/\w[\w ]*/g).map((name) => `import ${type}{ ${name.trim()} } from ${from};`) : whole,
  );
}

/** Each line keeps the number that it has on the page, so errors point there. */
function programOf(name, blocks) {
  const context = contextOf(name);
  const supplied = context ? readFileSync(inManual(`${context}.ts`), 'utf8') : '';
  const names = Array.from(supplied.matchAll(/^export (?:const|(?:async )?function) (\w+)/gm), (is) => is[1]);
  const self = names.includes('self') ? 'self' : 'undefined';
  const lines = [
    [
      ...new Set(blocks.flatMap(({ code }) => importsOf(code))),
      context ? `import { ${names} } from './${context}.js';` : '',
      "import { expectStated } from './context/stated.js';",
      `await async function (this: typeof ${self}) {`,
    ].join(' '),
  ];
  for (const { code, line } of blocks) {
    const body = code
      .replace(IMPORT, (statement) => statement.replace(/.+/g, ''))
      .replace(/^export /gm, '')
      .replace(STATED, 'expectStated($1, $2);');
    while (lines.length < line - 1) lines.push('');
    lines.push('{', ...body.split('\n'));
  }
  const source = `${lines.join('\n')}${'}'.repeat(blocks.length)}}.call(${self});\n`;
  return { name, source, needsBrowser: Boolean(context?.includes('/browser/')) };
}

export const PROGRAMS = PAGES.flatMap((page) => {
  const pageName = page.path.replace(/^docs\/|\.md$/g, '').replace('/', '-');
  const nameOf = ({ section }) => {
    const own = `${pageName}.${section.split('#')[1]}`;
    return contextOf(own) ? own : pageName;
  };
  const blocks = blocksIn(page, 'ts', 'js');
  return Array.from(new Set(blocks.map(nameOf)), (name) =>
    programOf(
      name,
      blocks.filter((block) => nameOf(block) === name),
    ),
  );
});
