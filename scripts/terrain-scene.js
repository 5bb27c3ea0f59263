// The part of render-terrain.js that runs in the browser. It adds only light, sky and haze to what the file holds.
/* global document */
import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const [HAZE, ZENITH, SUN] = ['#dde9f5', '#6f9fd6', '#ffeed2'];
const UP = new THREE.Vector3(0, 1, 0);

export async function render(url, views) {
  const { scene: terrain } = await new GLTFLoader().loadAsync(url);
  const bounds = new THREE.Box3();
  terrain.traverse((node) => {
    if (!node.isMesh) return;
    node.castShadow = node.material.name === 'props';
    node.receiveShadow = true;
    if (!node.material.map) return;
    node.material.map.anisotropy = 8;
    bounds.expandByObject(node);
  });
  const scene = new THREE.Scene().add(terrain);
  return views.map((view) => (view.isMap ? map : landscape)(scene.clone(), bounds.max.x, view));
}

/** Straight down in even light, so that each pixel has the colour of what is there. */
function map(scene, size, view) {
  const camera = new THREE.OrthographicCamera(0, size, 0, -size, 1, 5000);
  camera.position.y = 2500;
  camera.rotation.x = -Math.PI / 2;
  scene.add(new THREE.AmbientLight('white', Math.PI));
  const renderer = rendererFor(view, 1);
  renderer.render(scene, camera);
  return renderer.domElement.toDataURL();
}

function landscape(scene, size, view) {
  const { from, to } = view.from && view.to ? vectorsOf(view) : viewOfStart(scene, size);
  const camera = new THREE.PerspectiveCamera(34, view.width / view.height, 1, 20 * size);
  camera.position.copy(from);
  camera.lookAt(to);
  const renderer = rendererFor(view, 1.5);
  renderer.toneMapping = THREE.NeutralToneMapping;
  renderer.shadowMap.enabled = true;

  const sky = skyOf(10 * size);
  scene.environment = new THREE.PMREMGenerator(renderer).fromScene(skyOf(10)).texture;
  scene.environmentIntensity = 0.8;
  scene.fog = new THREE.Fog(HAZE, 0.2 * size, 1.8 * size);
  scene.add(sky, sunFor(to.clone().sub(from), size));
  renderer.render(scene, camera);

  const picture = Object.assign(document.createElement('canvas'), { width: view.width, height: view.height });
  picture.getContext('2d').drawImage(renderer.domElement, 0, 0, view.width, view.height);
  return picture.toDataURL();
}

function vectorsOf({ from, to }) {
  return { from: new THREE.Vector3(...from), to: new THREE.Vector3(...to) };
}

/** From over the water by the nearest dock, towards the start. */
function viewOfStart(scene, size) {
  const middle = new THREE.Vector3(size / 2, 0, size / 2 + 0.01);
  const start = scene.getObjectByName('start')?.position ?? middle;
  const docks = scene
    .getObjectsByProperty('isMesh', true)
    .filter(({ name }) => name.startsWith('dock'))
    .flatMap(placesOf);
  const [dock = middle] = docks.sort((one, other) => one.distanceTo(start) - other.distanceTo(start));
  const outwards = dock.clone().sub(start).setY(0).normalize().applyAxisAngle(UP, 0.35);
  const between = start.clone().lerp(dock, docks.length > 0 ? 0.35 : 0);
  const from = between.clone().addScaledVector(outwards, 115).addScaledVector(UP, 40);
  return { from, to: between.addScaledVector(UP, 8) };
}

function placesOf(mesh) {
  if (!mesh.isInstancedMesh) return [mesh.position];
  return Array.from({ length: mesh.count }, (_, index) =>
    new THREE.Vector3().fromArray(mesh.instanceMatrix.array, 16 * index + 12),
  );
}

/** Low, and to one side of the way that the camera looks, which shows the shapes best. */
function sunFor(gaze, size) {
  const sun = new THREE.DirectionalLight(SUN, 3.7);
  const way = gaze.setY(0).normalize().applyAxisAngle(UP, 1.9).setY(0.65).normalize();
  sun.target.position.set(size / 2, 0, size / 2);
  sun.target.updateMatrixWorld();
  sun.position.copy(sun.target.position).addScaledVector(way, size);
  sun.castShadow = true;
  const reach = 0.72 * size;
  Object.assign(sun.shadow.camera, {
    left: -reach,
    right: reach,
    top: reach / 2,
    bottom: -reach / 2,
    far: 2 * size,
  });
  Object.assign(sun.shadow, { normalBias: size / 4000, bias: -0.0002, radius: 1.5 });
  sun.shadow.mapSize.set(8192, 4096);
  return sun;
}

function skyOf(radius) {
  const geometry = new THREE.SphereGeometry(radius, 32, 64);
  const { position } = geometry.attributes;
  const colours = Array.from({ length: position.count }, (_, vertex) => {
    const height = Math.max(0, position.getY(vertex) / radius);
    return new THREE.Color(HAZE).lerp(new THREE.Color(ZENITH), 1 - (1 - height) ** 5).toArray();
  });
  geometry.setAttribute('color', new THREE.Float32BufferAttribute(colours.flat(), 3));
  return new THREE.Mesh(
    geometry,
    new THREE.MeshBasicMaterial({ vertexColors: true, side: THREE.BackSide, fog: false }),
  );
}

function rendererFor({ width, height }, pixelRatio) {
  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.setPixelRatio(pixelRatio);
  renderer.setSize(width, height);
  return renderer;
}
