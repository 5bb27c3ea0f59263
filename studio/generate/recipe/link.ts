// A link's fragment carries a recipe:
//
//   #generate?generator=dungeon&seed=7&width=32&height=24&locks=1&rules.rooms=6&v=1
//
// - `generator`, `seed` and `v`, the format's version, are required. `v` is written last, so that a link which
//   has been cut short is noticed. Every other name is a setting as the library calls it, and a dot reaches one
//   level into a group. What is left out has the library's default.
// - A value is JSON if it is true, false, null or a number in its shortest form, or begins with [, { or ".
//   Any other is text. Names and values are percent-encoded, and + is a space.
import { GENERATOR_NAMES, isGroup, numberOrText, parseJson } from './settings.js';
import type { Json, Recipe } from './settings.js';

export const LINK_START = '#generate?';
export const LONGEST_LINK = 100_000;

const VERSION = 1;
const JSON_VALUE = /^[[{"]|^(true|false|null)$/;
const LONE_SURROGATE = /\p{Surrogate}/u;
const LONGEST_QUOTE = 40;

export function writeLink({ generator, settings }: Recipe): string {
  const pairs = Object.entries({ seed: settings.seed, ...settings }).flatMap(([name, value]) => {
    const members = isGroup(value) ? Object.entries(value) : [];
    const isSpread = members.length > 0 && members.every(([member]) => /^\w+$/.test(member));
    return isSpread
      ? members.map(([member, inner]) => pairOf(`${name}.${member}`, inner))
      : pairOf(name, value);
  });
  return LINK_START + [`generator=${generator}`, ...pairs.filter(Boolean), `v=${VERSION}`].join('&');
}

/** Throws an error that is fit to show. */
export function readLink(fragment: string, longest = LONGEST_LINK): Recipe {
  if (fragment.length > longest)
    throw new Error(
      `The link is too long: it has ${fragment.length} characters, and the limit is ${longest}.`,
    );
  const pairs = fragment.slice(LINK_START.length).split('&').filter(Boolean);
  checkVersion(pairs.find((pair) => pair.startsWith('v='))?.slice(2));
  const values = new Map<string, Json | Map<string, Json>>();
  for (const pair of pairs) {
    const { path, value } = readPair(pair);
    const [name, member, deeper] = path.split('.') as [string, string?, string?];
    if (deeper !== undefined) throw damaged(`${quoted(path)} has more than one dot.`);
    if (member !== undefined && !values.has(name)) values.set(name, new Map());
    const group = member === undefined ? values : values.get(name);
    if (!(group instanceof Map) || group.has(member ?? name))
      throw damaged(`it gives ${quoted(path)} twice.`);
    group.set(member ?? name, value);
  }
  const generator = GENERATOR_NAMES.find((name) => name === values.get('generator'));
  if (!generator) throw damaged(`its generator must be one of ${GENERATOR_NAMES.join(', ')}.`);
  if (!values.has('seed')) throw damaged('it has no seed.');
  values.delete('generator');
  values.delete('v');
  const entries = [...values].map(
    ([name, value]) => [name, value instanceof Map ? Object.fromEntries(value) : value] as const,
  );
  return { generator, settings: Object.fromEntries(entries) };
}

function pairOf(path: string, value: Json | undefined): string {
  if (value === undefined) return '';
  const isPlain =
    typeof value === 'string' &&
    numberOrText(value) === value &&
    !JSON_VALUE.test(value) &&
    !LONE_SURROGATE.test(value);
  return `${encoded(path)}=${encoded(isPlain ? value : JSON.stringify(value))}`;
}

function encoded(text: string): string {
  return new URLSearchParams({ '': text })
    .toString()
    .slice(1)
    .replace(/%2F|%3A|%2C/g, decodeURIComponent);
}

function readPair(pair: string): { path: string; value: Json } {
  const sign = pair.indexOf('=');
  if (sign < 1) throw damaged(`${quoted(pair)} is not a name and a value.`);
  try {
    const [path, text] = [pair.slice(0, sign), pair.slice(sign + 1)].map((part) =>
      decodeURIComponent(part.replaceAll('+', ' ')),
    );
    return { path, value: JSON_VALUE.test(text) ? parseJson(text) : numberOrText(text) };
  } catch {
    throw damaged(`the value of ${quoted(pair.slice(0, sign))} cannot be read.`);
  }
}

function checkVersion(text: string | undefined): void {
  if (text === String(VERSION)) return;
  if (!text || !/^[1-9]\d{0,5}$/.test(text))
    throw damaged(`it should end in v=${VERSION}. It may have been cut short.`);
  throw new Error(
    `The link is version ${text}, newer than the ${VERSION} that this studio reads. Update Polku.`,
  );
}

function damaged(reason: string): Error {
  return new Error(`The link is damaged: ${reason}`);
}

function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}
