import { Grid, PolkuError } from 'polku';
import { navMeshFromGrid } from 'polku/navmesh';
import { WorkerPool } from 'polku/workers';

globalThis.polku = { Grid, navMeshFromGrid, PolkuError, WorkerPool };
