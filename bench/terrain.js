import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bakeGrid } from 'polku';
import { generateTerrain } from 'polku/generate';
import { median, timeInTurns } from './measure.js';
import { peerField } from './noise.js';
import { duration, figure, heading, requireRight, table, target } from './report.js';

const COMPARED = { size: 1024, resolution: 1025, densities: { tree: 220 } };
const LEAST_OBJECTS = 20_000;
const SEEDS = [1, 2, 3, 4, 5];
/** A usual map at the finest resolution, and one so large that it has over 300,000 objects too. */
const LARGE_SIZES = [1024, 4096];
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

export function terrainSpeed() {
  speed();
  memory();
}

function speed() {
  heading(`Terrain: ${COMPARED.resolution}² with all its stages, against one field of simplex-noise`);
  const results = SEEDS.map((seed) => {
    const generate = () => generateTerrain({ ...COMPARED, seed });
    const { level } = generate();
    requireRight(level.objects.length >= LEAST_OBJECTS, `seed ${seed} has too few objects`);
    requireRight(isPlayable(level), `seed ${seed} has a landmark that cannot be reached`);
    const makers = [() => generate, () => () => peerField(1 / 64, COMPARED.resolution)];
    const [own, peer] = timeInTurns(makers, [{}]);
    return { seed, objects: level.objects.length, own, peer };
  });
  table(
    results.map(({ seed, objects, own, peer }) => ({
      seed,
      objects: objects.toLocaleString('en'),
      generateTerrain: duration(own),
      'simplex-noise': duration(peer),
      ratio: `${figure(own / peer)}×`,
    })),
  );
  target('The median seed', median(results.map(({ own, peer }) => own / peer)), '×', { atMost: 8 });
}

function isPlayable(level) {
  const grid = bakeGrid(level);
  const [start] = level.objects;
  const goals = level.objects.filter(({ type }) => type === 'dock' || type === 'shelter');
  return goals.length > 0 && goals.every((goal) => grid.isReachable(start, goal));
}

function memory() {
  heading('Terrain: the peak memory of a whole process at 4097²');
  const folder = mkdtempSync(join(tmpdir(), 'polku-bench-'));
  const [library, command] = ['generate/index.js', 'cli/main.js'].map(
    (file) => new URL(`../dist/${file}`, import.meta.url),
  );
  const results = LARGE_SIZES.flatMap((size) => {
    const program = `(await import('${library}')).generateTerrain({ seed: 1, size: ${size}, resolution: 4097 })`;
    const flags = `generate terrain --seed 1 --size ${size} --resolution 4097 --out`.split(' ');
    return [
      { what: 'generateTerrain', size, ...costOf(['--input-type=module', '--eval', program]) },
      { what: 'the command, with every file', size, ...costOf([fileURLToPath(command), ...flags, folder]) },
    ];
  });
  rmSync(folder, { recursive: true });
  table(
    results.map(({ what, size, seconds, megabytes }) => ({
      what,
      size: `${size} m`,
      time: `${figure(seconds)} s`,
      peak: `${figure(megabytes)} MB`,
    })),
  );
  target('The most', Math.max(...results.map(({ megabytes }) => megabytes)), ' MB', { atMost: 1000 });
}

function costOf(words) {
  const start = performance.now();
  const output = execFileSync(process.execPath, ['--import', REPORT_PEAK, ...words], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  const kibibytes = Number(output.trim().split('\n').at(-1));
  return { seconds: (performance.now() - start) / 1000, megabytes: (kibibytes * 1024) / 1e6 };
}
