import { anchorAt } from './anchor.js';
import type { Floor } from './floor.js';

/** Which open triangles are joined, by ground or by links in either direction. It is found when first asked for. */
export class Regions {
  readonly #floor: Floor;
  #version = -1;
  #regionByTriangle = new Int32Array(0);
  #waiting = new Int32Array(0);
  /** A region that each has been merged into, or itself. */
  #owners: number[] = [];

  constructor(floor: Floor) {
    this.#floor = floor;
  }

  areJoined(some: readonly number[], others: readonly number[]): boolean {
    if (this.#version !== this.#floor.mesh.version) this.#survey();
    for (const one of some)
      for (const other of others) if (this.#ownerOf(one) === this.#ownerOf(other)) return true;
    return false;
  }

  #ownerOf(triangle: number): number {
    const owners = this.#owners;
    let region = this.#regionByTriangle[triangle];
    while (owners[region] !== region) region = owners[region] = owners[owners[region]];
    return region;
  }

  #survey(): void {
    const floor = this.#floor;
    const { mesh, factors } = floor;
    this.#version = mesh.version;
    if (this.#waiting.length < factors.length) {
      this.#regionByTriangle = new Int32Array(factors.length);
      this.#waiting = new Int32Array(factors.length);
    }
    const regions = this.#regionByTriangle.fill(0);
    this.#owners = [0];
    for (const triangles of mesh.trianglesByTile)
      for (const triangle of triangles)
        if (regions[triangle] === 0 && factors[triangle] < Infinity) this.#flood(triangle);
    for (const { from, to } of mesh.hops) {
      const [entry, exit] = [anchorAt(floor, from), anchorAt(floor, to)];
      if (!entry || !exit) continue;
      for (const triangle of [...entry.triangles, ...exit.triangles])
        this.#owners[this.#ownerOf(triangle)] = this.#ownerOf(entry.triangles[0]);
    }
  }

  #flood(first: number): void {
    const { factors, mesh } = this.#floor;
    const { twins } = mesh;
    const regions = this.#regionByTriangle;
    const waiting = this.#waiting;
    const region = this.#owners.length;
    this.#owners.push(region);
    regions[(waiting[0] = first)] = region;
    for (let count = 1; count > 0;) {
      const triangle = waiting[--count];
      for (let edge = 4 * triangle; edge < 4 * triangle + 3; edge++) {
        const beyond = twins[edge] >> 2;
        if (regions[beyond] === 0 && factors[beyond] < Infinity)
          regions[(waiting[count++] = beyond)] = region;
      }
    }
  }
}
