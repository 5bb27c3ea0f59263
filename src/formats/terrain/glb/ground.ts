import { colourMaps, normalMaps, type GroundMaps, type Side } from '../ground/maps.js';
import type { Scenery } from '../ground/scenery.js';
import { unit } from '../models/sculptor.js';
import { pngOf } from '../png.js';
import type { GlbFile } from './file.js';
import type { Lattice } from './lattice.js';

const [LINEAR, TRILINEAR, CLAMP_TO_EDGE] = [9729, 9987, 33071];
const ROUGHNESS = { land: 1, ice: 0.4, water: 0.2 };

/** Adds a node for the land and one for the water, each with maps of its own. */
export function addGround(file: GlbFile, scenery: Scenery, lattice: Lattice, mapSize: number): number[] {
  const colours = colourMaps(scenery, mapSize);
  const hasBumps = [...scenery.textures.values()].some(({ normalMap }) => normalMap);
  const bumps = hasBumps ? normalMaps(scenery, mapSize) : undefined;
  const filters = { magFilter: LINEAR, minFilter: TRILINEAR, wrapS: CLAMP_TO_EDGE, wrapT: CLAMP_TO_EDGE };
  const sampler = file.add('samplers', filters);

  return (['land', 'water'] as const).flatMap((side) => {
    const geometry = addGeometry(file, lattice, side, hasBumps);
    if (!geometry) return [];
    const name = side === 'water' && scenery.terrain.recipe.frozen ? 'ice' : side;
    const addMap = (label: string, maps: GroundMaps): object => {
      const source = file.image(`${name} ${label}`, pngOf(maps[side], mapSize, 3));
      return { index: file.add('textures', { sampler, source }) };
    };
    const baseColorTexture = addMap('colour', colours);
    const normalTexture = bumps && addMap('normals', bumps);
    const pbrMetallicRoughness = { baseColorTexture, metallicFactor: 0, roughnessFactor: ROUGHNESS[name] };
    const material = file.add('materials', { name, pbrMetallicRoughness, normalTexture });
    const mesh = file.add('meshes', { name, primitives: [{ ...geometry, material }] });
    return [file.add('nodes', { name, mesh })];
  });
}

function addGeometry(file: GlbFile, lattice: Lattice, side: Side, hasTangents: boolean): object | undefined {
  const { count, spacing } = lattice;
  const triangles: number[] = [];
  for (let row = 0; row < count - 1; row++)
    for (let column = 0; column < count - 1; column++) lattice.addTriangles(column, row, side, triangles);
  if (triangles.length === 0) return undefined;

  const vertices: number[] = [];
  // A square of the lattice has a vertex and three edges to cut.
  const indexByVertex = new Int32Array(4 * count * count).fill(-1);
  const indices = new Uint32Array(triangles.length);
  triangles.forEach((vertex, at) => {
    if (indexByVertex[vertex] < 0) indexByVertex[vertex] = vertices.push(vertex) - 1;
    indices[at] = indexByVertex[vertex];
  });
  const [positions, normals, places, tangents] = [3, 3, 2, hasTangents ? 4 : 0].map(
    (size) => new Float32Array(size * vertices.length),
  );
  vertices.forEach((vertex, index) => {
    const [x, height, y] = lattice.positionOf(vertex);
    const [across, down] = side === 'land' ? lattice.slopeAt(x, y) : [0, 0];
    positions.set([x, height, y], 3 * index);
    normals.set(unit([-across, 1, -down]), 3 * index);
    places.set([x / (spacing * (count - 1)), y / (spacing * (count - 1))], 2 * index);
    if (hasTangents) tangents.set([...unit([1, across, 0]), 1], 4 * index);
  });
  const attributes = {
    POSITION: file.positions(positions),
    NORMAL: file.accessor(normals, 3, 'vertices'),
    TEXCOORD_0: file.accessor(places, 2, 'vertices'),
    TANGENT: hasTangents ? file.accessor(tangents, 4, 'vertices') : undefined,
  };
  return { attributes, indices: file.accessor(indices, 1, 'indices') };
}
