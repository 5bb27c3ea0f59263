import { BackSide, BufferGeometry, Color, DirectionalLight, Float32BufferAttribute, Mesh } from 'three';
import {
  MeshBasicMaterial,
  MeshLambertMaterial,
  SphereGeometry,
  Vector3,
  DoubleSide,
  type Object3D,
} from 'three';
import type { Model } from './model.js';

const [HORIZON, ZENITH, BELOW, SUN, EARTH] = ['#dde9f5', '#6f9fd6', '#8fb0d0', '#ffeed2', '#9a8266'];
const TOWARDS_SUN = new Vector3(-0.7, 0.75, 0.45).normalize();
const SHADOW_SAMPLES = 4096;
/** How thick the slab under the map is, as a share of its side. */
const SLAB = 0.035;
/** Likewise, how near to an edge a vertex that lies on it may have been rounded. */
const RIM = 1e-5;

/** A ball of radius 1, to be seen from inside. */
export function createSky(): Mesh {
  const geometry = new SphereGeometry(1, 32, 64);
  const { position } = geometry.attributes;
  const colors = Array.from({ length: position.count }, (_, vertex) => {
    const height = position.getY(vertex);
    const [far, speed] = height > 0 ? [ZENITH, 5] : [BELOW, 2];
    return new Color(HORIZON).lerp(new Color(far), 1 - (1 - Math.abs(height)) ** speed).toArray();
  });
  geometry.setAttribute('color', new Float32BufferAttribute(colors.flat(), 3));
  const material = new MeshBasicMaterial({
    vertexColors: true,
    side: BackSide,
    depthWrite: false,
    depthTest: false,
  });
  return Object.assign(new Mesh(geometry, material), { renderOrder: -1 });
}

export function createSun(): DirectionalLight {
  const sun = new DirectionalLight(SUN, 3.7);
  sun.castShadow = true;
  sun.shadow.mapSize.set(SHADOW_SAMPLES, SHADOW_SAMPLES);
  return sun;
}

/** Makes its shadows just cover a model. */
export function aimSun(sun: DirectionalLight, { bounds }: Model): void {
  const reach = 0.52 * bounds.getSize(new Vector3()).length();
  bounds.getCenter(sun.target.position);
  sun.target.updateMatrixWorld();
  sun.position.copy(sun.target.position).addScaledVector(TOWARDS_SUN, 2 * reach);
  const sides = { left: -reach, right: reach, top: reach, bottom: -reach, far: 4 * reach };
  Object.assign(sun.shadow.camera, sides).updateProjectionMatrix();
  Object.assign(sun.shadow, { normalBias: reach / 1500, bias: -0.0002, radius: 1.5 });
}

/** Walls of earth under the map's edges, without which its hills could be seen from beneath. */
export function createSlab({ root, bounds }: Model): Object3D {
  const size = bounds.max.x;
  const rims = [0, 1, 2, 3].map((): Vector3[] => []);
  for (const { geometry } of root.children.filter((child): child is Mesh => child instanceof Mesh)) {
    const { position } = geometry.attributes;
    for (let vertex = 0; vertex < position.count; vertex++) {
      const [x, z] = [position.getX(vertex), position.getZ(vertex)];
      [x, size - x, z, size - z].forEach((gap, side) => {
        if (gap < size * RIM) rims[side].push(new Vector3(x, position.getY(vertex), z));
      });
    }
  }
  const corners = rims.flatMap((rim) =>
    rim
      .sort((one, other) => one.x + one.z - other.x - other.z)
      .flatMap((top, index) => {
        const next = rim.at(index + 1) ?? top;
        const [low, nextLow] = [top, next].map((point) => point.clone().setY(-SLAB * size));
        return [top, low, next, next, low, nextLow];
      }),
  );
  const geometry = new BufferGeometry().setFromPoints(corners);
  geometry.computeVertexNormals();
  return new Mesh(geometry, new MeshLambertMaterial({ color: EARTH, side: DoubleSide }));
}
