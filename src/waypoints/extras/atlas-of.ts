import { invalidArgument } from '../../core/errors.js';
import { WaypointGraph } from '../graph.js';
import type { Atlas } from '../map/atlas.js';

/** The inside of a graph that a caller passed to a free function. */
export function atlasOf(name: string, graph: WaypointGraph): Atlas {
  if (!(graph instanceof WaypointGraph)) throw invalidArgument(name, graph, 'a WaypointGraph');
  return graph.atlas;
}
