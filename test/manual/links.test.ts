import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES, readPage, ROOT } from './pages.js';

const LINK = /\]\(([^)\s]+)|^\[[^\]]+\]: (\S+)|(?:src|href)="([^"]+)"/gm;

function linksOf({ path, prose }) {
  return Array.from(prose.replace(/`[^`\n]*`/g, '').matchAll(LINK), (match) => match.slice(1).join(''))
    .filter((link) => !/^https?:/.test(link))
    .map((link) => {
      const [file, anchor] = link.split('#');
      return { link, anchor, file: file ? posix.join(posix.dirname(path), file) : path };
    });
}

const resolves = ({ file, anchor }) =>
  existsSync(join(ROOT, file)) && (anchor === undefined || readPage(file).anchors.includes(anchor));

test.each(PAGES.map((page) => [page.path, page]))('the links and pictures of %s resolve', (_, page) => {
  expect(linksOf(page).flatMap((link) => (resolves(link) ? [] : link.link))).toEqual([]);
});

test('links lead from the README to every page', () => {
  const reached = new Set(['README.md']);
  for (const path of reached)
    for (const { file } of linksOf(readPage(path)))
      if (PAGES.some((page) => page.path === file)) reached.add(file);
  expect(PAGES.map(({ path }) => path).filter((path) => !reached.has(path))).toEqual([]);
});
