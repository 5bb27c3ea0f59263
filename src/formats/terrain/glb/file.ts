import { bytesOf, joined, JsonList } from '../bytes.js';

const TYPES = ['', 'SCALAR', 'VEC2', 'VEC3', 'VEC4'];
const [UNSIGNED_INT, FLOAT] = [5125, 5126];
const TARGETS = { vertices: 34962, indices: 34963, instances: undefined };
const [MAGIC, JSON_CHUNK, BINARY_CHUNK] = [0x46546c67, 0x4e4f534a, 0x004e4942];
const SPACE = 0x20;

type ListName =
  'nodes' | 'meshes' | 'materials' | 'textures' | 'images' | 'samplers' | 'accessors' | 'bufferViews';

/** A binary glTF 2.0 file. What is added is kept only as bytes, so that 400,000 nodes take little memory. */
export class GlbFile {
  readonly #lists = new Map<ListName, JsonList>();
  readonly #binary: Uint8Array[] = [];
  #binaryLength = 0;

  /** Gives its index. */
  add(name: ListName, item: object): number {
    const list = this.#lists.get(name) ?? new JsonList();
    this.#lists.set(name, list);
    return list.add(item);
  }

  /** `size` numbers make an element. Only positions need their bounds. */
  accessor(
    values: Float32Array | Uint32Array,
    size: number,
    use: keyof typeof TARGETS,
    bounds?: object,
  ): number {
    return this.add('accessors', {
      bufferView: this.#view(
        new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
        TARGETS[use],
      ),
      componentType: values instanceof Float32Array ? FLOAT : UNSIGNED_INT,
      count: values.length / size,
      type: TYPES[size],
      ...bounds,
    });
  }

  positions(values: Float32Array): number {
    const [min, max] = [[...values.subarray(0, 3)], [...values.subarray(0, 3)]];
    for (let at = 0; at < values.length; at++) {
      min[at % 3] = Math.min(min[at % 3], values[at]);
      max[at % 3] = Math.max(max[at % 3], values[at]);
    }
    return this.accessor(values, 3, 'vertices', { min, max });
  }

  image(name: string, png: Uint8Array): number {
    return this.add('images', { name, mimeType: 'image/png', bufferView: this.#view(png) });
  }

  finish(fields: object): Uint8Array {
    const head = { ...fields, buffers: [{ byteLength: this.#binaryLength }] };
    const json = [
      bytesOf(JSON.stringify(head).slice(0, -1)),
      ...[...this.#lists].flatMap(([name, list]) => [bytesOf(`,"${name}":[`), ...list.parts, bytesOf(']')]),
      bytesOf('}'),
    ];
    const unpadded = json.reduce((length, part) => length + part.length, 0);
    const padding = new Uint8Array(-unpadded & 3).fill(SPACE);
    const jsonLength = unpadded + padding.length;
    const words = (...numbers: number[]): Uint8Array => new Uint8Array(Uint32Array.from(numbers).buffer);
    return joined([
      words(MAGIC, 2, 28 + jsonLength + this.#binaryLength, jsonLength, JSON_CHUNK),
      ...json,
      padding,
      words(this.#binaryLength, BINARY_CHUNK),
      ...this.#binary,
    ]);
  }

  #view(bytes: Uint8Array, target?: number): number {
    const byteOffset = this.#binaryLength;
    const padding = new Uint8Array(-bytes.length & 3);
    this.#binary.push(bytes, padding);
    this.#binaryLength += bytes.length + padding.length;
    return this.add('bufferViews', { buffer: 0, byteOffset, byteLength: bytes.length, target });
  }
}
