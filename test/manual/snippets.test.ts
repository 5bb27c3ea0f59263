import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { startStudio } from '../cli/studio-process.js';
import { blocksIn, PAGES, ROOT } from './pages.js';
import { PROGRAMS } from './programs.js';
import { createProject, node } from './project.js';

/**
 * These install and build in the checkout, so no test can run them. scripts/check-install.js runs the demo and
 * the studio that the first two start.
 */
const CHECKOUT_COMMANDS = ['npm start', 'npm run studio', 'npm test'];

let project;

beforeAll(() => {
  project = createProject();
  return project.remove;
}, 240_000);

test('the snippets pass a strict type check against the shipped declarations', () => {
  const clean = { status: 0, stdout: '', stderr: '' };
  expect(project.builds).toEqual([clean, clean]);
});

test.each(PROGRAMS.filter(({ needsBrowser }) => !needsBrowser))('the snippets of $name run', ({ name }) => {
  const program = join(project.root, `programs/${name}.js`);
  const { status, stderr } = node(project.createFolder(), '--enable-source-maps', program);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

async function runCommand(folder, line) {
  if (CHECKOUT_COMMANDS.includes(line)) {
    const { scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    return expect(scripts).toHaveProperty(line.split(' ').at(-1));
  }
  const [program, ...words] = line.replace(/^npx /, '').split(/ +/);
  expect(program, `Nothing runs "${line}"`).toBe('polku');
  if (words[0] !== 'studio') {
    const { status, stderr } = node(folder, join(project.root, 'dist/cli/main.js'), ...words);
    return expect(status, `${line}\n${stderr}`).toBe(0);
  }
  // The last flags win, so it takes no fixed port and opens no browser.
  const given = words.slice(1).map((word) => (word.includes('.') ? join(folder, word) : word));
  const studio = await startStudio(project.root, [...given, '--port', '0', '--no-open']);
  const page = studio.url && (await fetch(studio.url));
  const { code, stderr } = await studio.stop();
  expect([page?.status, code], `${line}\n${stderr}`).toEqual([200, 0]);
}

const WITH_COMMANDS = PAGES.filter((page) => blocksIn(page, 'sh').length > 0);

// One page makes four terrains.
test.each(WITH_COMMANDS)('the commands of $path run', { timeout: 300_000 }, async (page) => {
  const folder = project.createFolder();
  const lines = blocksIn(page, 'sh').flatMap(({ code }) => code.replace(/(^| +)#.*/gm, '').match(/.+/g));
  for (const line of lines) await runCommand(folder, line);
});
