import { Grid, PolkuError } from 'polku';
import { WorkerPool } from 'polku/workers';

globalThis.polku = { Grid, PolkuError, WorkerPool };
