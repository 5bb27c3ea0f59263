/* global document, requestAnimationFrame, window */
// A bare viewport, so that a test can choose its size and zoom and read its pixels.
import * as polku from 'polku';
import * as formats from 'polku/formats';
import * as generate from 'polku/generate';
import { paintLevel } from '../../../../studio/picture/level-picture.js';
import { createProject } from '../../../../studio/project/project.js';
import * as store from '../../../../studio/project/store.js';
import * as baked from '../../../../studio/space/baked.js';
import { paintSpace } from '../../../../studio/space/space-picture.js';
import { Camera } from '../../../../studio/viewport/camera.js';
import { isDragging } from '../../../../studio/viewport/gestures.js';
import { Surface } from '../../../../studio/viewport/surface.js';

const canvas = document.querySelector('canvas');
const camera = new Camera();
const nextFrame = () => new Promise(requestAnimationFrame);
let surface;

function start(parts) {
  store.startWith(createProject({ name: 'test', ...parts }), { isDraft: false });
  return store.project.value;
}

/** `files` has the Base64 of each file by its name. */
async function openFiles(name, files) {
  const bytesOf = (path) => Uint8Array.from(atob(files[path]), (letter) => letter.charCodeAt(0));
  const level = await formats.readLevel(name, {
    read: (path) => (path in files ? bytesOf(path) : undefined),
  });
  const art = new Map(Object.keys(files).map((path) => [path, new Blob([bytesOf(path)])]));
  return start({ level, art });
}

/** Shows the sheet from (x, y) on, or without a zoom all of it, and waits until the picture is finished. */
async function show({ width, height, x = 0, y = 0, zoom, hasMarkers = false, hasSpace = false }) {
  const project = store.project.value;
  const paint = (frame) => {
    paintLevel(frame, project, { hasMarkers });
    if (hasSpace) paintSpace(frame);
  };
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  surface?.close();
  camera.fit();
  const view = zoom && { centre: { x: x + width / 2 / zoom, y: y + height / 2 / zoom }, zoom };
  const scene = { subject: project.level, camera: view ? { viewIn: () => view } : camera, paint };
  surface = new Surface(canvas, scene);
  await settle();
  return surface;
}

async function settle() {
  await nextFrame();
  do await nextFrame();
  while (canvas.ariaBusy === 'true');
}

const picture = () => canvas.toDataURL().split(',')[1];

Object.assign(window, {
  polku,
  formats,
  generate,
  store,
  baked,
  isDragging,
  start,
  openFiles,
  show,
  settle,
  picture,
});
