export { WorkerPool, type Abortable, type WorkerPoolOptions } from './pool.js';
