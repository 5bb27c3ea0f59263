import type { Mesh } from './mesh.js';

/** Tells something that is derived from a mesh which tiles it must catch up with. */
export class TileWatch {
  readonly #mesh: Mesh;
  #version = -1;
  #seen: readonly (readonly number[])[] = [];

  constructor(mesh: Mesh) {
    this.#mesh = mesh;
  }

  /** The tiles built since the last call, or undefined if neither they nor the links have changed. */
  poll(): number[] | undefined {
    const { version, trianglesByTile } = this.#mesh;
    if (version === this.#version) return undefined;
    const tiles = [];
    for (let tile = 0; tile < trianglesByTile.length; tile++)
      if (trianglesByTile[tile] !== this.#seen[tile]) tiles.push(tile);
    this.#version = version;
    this.#seen = trianglesByTile.slice();
    return tiles;
  }
}
