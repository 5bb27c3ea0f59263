import { describe } from 'vitest';
import { testPromises } from './promises.js';

describe.each(['bsp', 'blind', 'look-ahead', 'leader'] as const)('%s', (method) => testPromises(method));
