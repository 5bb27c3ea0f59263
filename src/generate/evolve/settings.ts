import { checkCallback, checkObject } from '../../core/checks.js';
import { invalidArgument, PolkuError } from '../../core/errors.js';
import { checkKeys } from '../../core/settings.js';
import { unsatisfiable, type Seeded } from '../settings.js';
import { evolve, SEARCH_KEYS, type Evolved, type Evolution } from './engine.js';
import { genesOf, seedGene, type SettingRange } from './genes.js';

/** The result of `evolveSettings`: the best that the generator made, and what it was given. */
export interface EvolvedSettings<Settings, Result> extends Evolved<Result> {
  /** With these, the generator makes `best` again. */
  settings: Settings;
}

/** The settings of `evolveSettings`. No setting of the generator may be in both `fixed` and `vary`. */
export interface SettingsEvolution<Settings, Result> extends Evolution<EvolvedSettings<Settings, Result>> {
  /** Any generator, or a function of your own that takes settings with a `seed`. */
  generate: (settings: Settings) => Result;
  /** What every candidate is given. The generator's seed varies, unless it is here. */
  fixed?: NoInfer<Partial<Settings>>;
  /** For each setting to evolve, a range or a list of choices. */
  vary?: NoInfer<{ [Name in keyof Settings]?: SettingRange | readonly Settings[Name][] }>;
  /** Higher is better. */
  fitness: (result: Result, settings: Settings) => number;
}

/** Evolves the settings of a generator. A candidate for which it throws 'unsatisfiable' just loses. */
export function evolveSettings<Settings extends Seeded, Result>(
  evolution: SettingsEvolution<Settings, Result>,
): EvolvedSettings<Settings, Result> {
  checkKeys('settings', evolution, [...SEARCH_KEYS, 'generate', 'fixed', 'vary']);
  const { generate, fixed = {}, vary = {}, fitness, onProgress, ...shared } = evolution;
  checkCallback('generate', generate);
  checkCallback('fitness', fitness);
  if (onProgress !== undefined) checkCallback('onProgress', onProgress);
  checkObject('fixed', fixed);
  const genes = genesOf(vary);
  const isFixed = (name: string): boolean => (fixed as Record<string, unknown>)[name] !== undefined;
  const twice = genes.find(({ name }) => isFixed(name));
  if (twice) throw new PolkuError('invalid-argument', `${twice.name} is in both fixed and vary. Keep one.`);
  if (!isFixed('seed') && !genes.some(({ name }) => name === 'seed')) genes.push(seedGene());
  if (genes.length === 0) throw invalidArgument('vary', vary, 'at least one setting when the seed is fixed');

  const settingsOf = (values: unknown[]): Settings =>
    ({
      ...fixed,
      ...Object.fromEntries(genes.map(({ name }, gene) => [name, values[gene]])),
    }) as unknown as Settings;
  let refusal = '';
  let leader: { result: Result; values: unknown[]; fitness: number } | undefined;
  const score = (values: unknown[]): number => {
    let result: Result;
    try {
      result = generate(settingsOf(values));
    } catch (error) {
      if (!(error instanceof PolkuError && error.code === 'unsatisfiable')) throw error;
      refusal = error.message;
      return -Infinity;
    }
    const score = fitness(result, settingsOf(values));
    // Results may be large, so only the best is kept.
    if (!leader || score > leader.fitness) leader = { result, values, fitness: score };
    return score;
  };
  const reportOf = (progress: Evolved<unknown[]>): EvolvedSettings<Settings, Result> | undefined =>
    leader && { ...progress, best: leader.result, settings: settingsOf(leader.values) };

  const report = reportOf(
    evolve<unknown[]>({
      ...shared,
      create: (random) => genes.map(({ draw }) => draw(random)),
      mutate: (values, random) => {
        const certain = random.integer(0, genes.length - 1);
        return genes.map(({ change }, gene) =>
          gene === certain || random.chance(0.5 / genes.length) ? change(values[gene], random) : values[gene],
        );
      },
      crossover: (one, other, random) => one.map((value, gene) => (random.chance(0.5) ? value : other[gene])),
      fitness: score,
      onProgress: (progress) => {
        const soFar = reportOf(progress);
        if (soFar) onProgress?.(soFar);
      },
    }),
  );
  if (!report)
    throw unsatisfiable(
      `The generator refused every candidate. Change fixed or vary. The last refusal: ${refusal}`,
    );
  return report;
}
