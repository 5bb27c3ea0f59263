export { packValue } from './binary/pack.js';
export { unpackValue } from './binary/unpack.js';
