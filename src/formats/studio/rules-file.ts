import { checkRules } from '../../bake/rules/check.js';
import type { BakeRules } from '../../bake/rules/rules.js';
import { checkText } from '../../core/checks.js';
import { describe } from '../../core/errors.js';
import { isRecord, parseOwnJson } from '../files/json.js';
import { badFile } from '../files/problems.js';

const VERSION = 1;

/** Reads a JSON file of baking rules, as `--rules` takes and the studio exports. */
export function readBakeRules(text: string): BakeRules {
  checkText('text', text);
  const content = parseOwnJson(text.replace(/^\uFEFF/, ''));
  if (!isRecord(content)) throw badFile('The rules must be an object, such as { "solid": ["Walls"] }.');
  const { version = VERSION, ...rules } = content;
  if (version !== VERSION)
    throw badFile(
      `This Polku reads only version ${VERSION} of the rules, but theirs is ${describe(version)}.`,
    );
  checkRules(rules);
  return rules;
}
