import { polku, polkuJson } from './harness.js';

export const MAPS = [
  'cave',
  'dungeon --locks 2',
  'dungeon --method templates',
  'town',
  'tiles --preset islands',
];

/** Each word that is a file's name is put in the folder `at`. */
export const wordsOf = (line, at = (name) => name) => [
  'generate',
  ...line.split(' ').map((word) => (/\.[a-z]{3,4}$/i.test(word) ? at(word) : word)),
];
export const generate = (line, at?) => polku(...wordsOf(line, at));
export const generateJson = (line, at?) => polkuJson(...wordsOf(line, at));
