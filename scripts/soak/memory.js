import { json } from 'node:stream/consumers';

/**
 * The bytes of the objects and array buffers in a heap snapshot, which is taken after a full collection.
 * The engine's compiled code and its own records are left out: they drift by more than a small leak would add.
 */
export async function bytesIn(heapSnapshot) {
  const { snapshot, nodes, strings } = await json(heapSnapshot);
  const fields = snapshot.meta.node_fields;
  const [typeAt, nameAt, sizeAt] = ['type', 'name', 'self_size'].map((field) => fields.indexOf(field));
  const types = snapshot.meta.node_types[typeAt];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    const isEngines =
      types[nodes[node + typeAt]] === 'code' || strings[nodes[node + nameAt]] === 'system / WeakArrayList';
    if (!isEngines) bytes += nodes[node + sizeAt];
  }
  return bytes;
}
