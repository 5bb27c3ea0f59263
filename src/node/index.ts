export { readLevelFile, readLevelsFile, writeLevelFile, type WriteLevelFileOptions } from './levels.js';
