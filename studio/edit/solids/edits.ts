import type { BakeRules, Conditions } from 'polku';
import type { Project } from '../../project/project.js';
import { transact } from '../transaction.js';
import { judged, type Candidate } from './candidates.js';
import { settingOf, withoutBlanks, withSetting, type Setting } from './rules.js';

export function changeRules(project: Project, label: string, rules: BakeRules): void {
  transact(project, 'rules', label, (edit) => edit.setRules(withoutBlanks(rules)));
}

export function changeSetting(project: Project, selector: Conditions, setting: Setting): void {
  changeRules(project, 'changing what is solid', withSetting(project.rules, selector, setting));
}

export function changeSpaceKind(project: Project, kind: Project['spaceKind']): void {
  if (kind === project.spaceKind) return;
  transact(project, 'rules', `switching to a ${kind}`, (edit) => edit.set(project, 'spaceKind', kind));
}

/**
 * Makes them all solid; or open, if the first is solid already; or takes their rules away, if the first has one.
 * Gives what they then bake to.
 */
export function toggleSolid(project: Project, candidates: readonly Candidate[]): Candidate[] {
  const { level, rules } = project;
  const selectors = candidates.flatMap(({ selector }) => selector ?? []);
  const isSolid = judged(level, rules, candidates)[0].surfaces?.every(({ walkable }) => !walkable);
  const setting = settingOf(rules, selectors[0]) !== 'automatic' ? 'automatic' : isSolid ? 'open' : 'solid';
  const next = selectors.reduce((all: BakeRules, selector) => withSetting(all, selector, setting), rules);
  changeRules(project, 'changing what is solid', next);
  return judged(level, next, candidates);
}
