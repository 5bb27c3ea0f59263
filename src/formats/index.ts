export { readMovingAiMap } from './moving-ai-map.js';
export { applyPaste, patchFor, readPatches, type Patch } from './patches.js';
export { LENGTH_TOLERANCE, readScenario, type Paste, type Scenario, type ScenarioQuery } from './scenario.js';
export { readTextMap, type TextMap } from './text-map.js';
