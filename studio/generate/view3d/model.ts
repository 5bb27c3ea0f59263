import {
  Box3,
  InstancedMesh,
  Mesh,
  type BufferGeometry,
  type MeshStandardMaterial,
  type Object3D,
} from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

type Part = Mesh<BufferGeometry, MeshStandardMaterial>;

export interface Model {
  root: Object3D;
  /** Round the land and the water. */
  bounds: Box3;
}

export async function loadModel(glb: ArrayBuffer): Promise<Model> {
  const { scene: root } = await new GLTFLoader().parseAsync(glb, '');
  const bounds = new Box3();
  for (const part of partsOf(root)) {
    const { map, name } = part.material;
    part.castShadow = name === 'props';
    part.receiveShadow = true;
    if (!map) continue;
    map.anisotropy = 8;
    bounds.expandByObject(part);
  }
  return { root, bounds };
}

/** Frees what it holds on the graphics card. */
export function dispose(root: Object3D): void {
  for (const part of partsOf(root)) {
    const { geometry, material } = part;
    material.map?.dispose();
    material.dispose();
    geometry.dispose();
    if (part instanceof InstancedMesh) part.dispose();
  }
}

function partsOf(root: Object3D): Part[] {
  return root.getObjectsByProperty('isMesh', true).filter((part): part is Part => part instanceof Mesh);
}
