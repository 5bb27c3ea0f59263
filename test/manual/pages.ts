import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** As GitHub makes them: a heading that has come before gets a number. */
function anchorOf(heading, earlier) {
  const text = heading.replace(/\[(.*?)\]\(.*?\)/g, '$1').toLowerCase();
  const plain = text.replace(/[^\p{L}\p{N}_ -]/gu, '').replaceAll(' ', '-');
  let anchor = plain;
  for (let count = 1; earlier.includes(anchor); count++) anchor = `${plain}-${count}`;
  return anchor;
}

/** A block's `line` is that of its opening fence, and its `section` is as in `docs/cli.md#scripts`. */
export function readPage(path) {
  const page = { path, anchors: [], blocks: [], prose: '' };
  const lines = readFileSync(join(ROOT, path), 'utf8').split(/\r?\n/);
  let block, fence;
  for (const [index, text] of lines.entries()) {
    const [, marks, language] = /^[\s>]*(`{3,}|~{3,})(.*)/.exec(text) ?? [];
    const [, heading] = /^#+ (.*)/.exec(text) ?? [];
    if (fence && marks?.startsWith(fence)) fence = undefined;
    else if (fence) block.code += `${text}\n`;
    else if (marks) {
      fence = marks;
      block = { language, code: '', line: index + 1, section: `${path}#${page.anchors.at(-1)}` };
      page.blocks.push(block);
    } else {
      if (heading) page.anchors.push(anchorOf(heading, page.anchors));
      page.prose += `${text}\n`;
    }
  }
  return page;
}

const docs = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));

export const PAGES = ['README.md', 'examples/README.md', ...docs.map((name) => `docs/${name}`)].map(readPage);

export const blocksIn = (page, ...languages) =>
  page.blocks.filter(({ language }) => languages.includes(language));
