import { Random } from 'polku';
import * as generate from 'polku/generate';
import { createNoise2D, createNoise3D, createNoise4D } from 'simplex-noise';
import { timeInTurns, timeOf } from './measure.js';
import { duration, figure, heading, requireRight, table, target } from './report.js';

const SIDE = 1024;
const SIDES = [512, 1024, 2048, 4096];
const OCTAVES = 5;
const FEATURE_SIZES = [256, 64, 32, 16, 4];
/** The default is 32. With much smaller features, the finest of five octaves has several to a sample. */
const TARGET_SIZES = [256, 64, 32];
const POINTS_A_SIDE = 400;
const ROUNDS = 5;

const FORMS = {
  perlin: {},
  'perlin, ridged': { ridged: true },
  'perlin, tiled': { period: SIDE },
  'perlin, warped': { warp: 1 },
  value: { kind: 'value' },
  simplex: { kind: 'simplex' },
  worley: { kind: 'worley' },
};

const TOOLS = {
  noiseField: ({ width }) => fieldOf(width),
  'blurField, radius 2': (field) => generate.blurField(field, 2),
  'blurField, radius 50': (field) => generate.blurField(field, 50),
  distanceField: (field) => generate.distanceField(field),
  thresholdField: (field) => generate.thresholdField(field, 0.3),
  'resizeField, to half': (field) => generate.resizeField(field, field.width / 2, field.height / 2),
  slopeField: (field) => generate.slopeField(field),
  remapField: (field) => generate.remapField(field),
};

const random = new Random(1);
const [peer2D, peer3D, peer4D] = [createNoise2D, createNoise3D, createNoise4D].map((create) =>
  create(() => random.next()),
);

const settingsOf = (side, more) => ({
  seed: 1,
  width: side,
  height: side,
  frequency: 1 / 64,
  octaves: OCTAVES,
  ...more,
});
const fieldOf = (side, more) => generate.noiseField(settingsOf(side, more));

/** Milliseconds for each action. They take turns, so that a change in the machine's speed falls on all alike. */
const timesOf = (actions) =>
  timeInTurns(
    actions.map((action) => () => action),
    [{}],
    ROUNDS,
  );

export function noiseSpeed() {
  fields();
  points();
  scaling();
}

export function peerField(frequency, side = SIDE) {
  const values = new Float32Array(side * side);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      let sum = 0;
      for (
        let octave = 0, scale = frequency, weight = 0.5;
        octave < OCTAVES;
        octave++, scale *= 2, weight /= 2
      )
        sum += weight * peer2D(x * scale, y * scale);
      values[y * side + x] = sum;
    }
  }
  return values;
}

function fields() {
  heading(`Noise: a ${SIDE}² field of ${OCTAVES} octaves, by frequency`);
  const columns = FEATURE_SIZES.map((size) =>
    timesOf([
      () => peerField(1 / size),
      ...Object.values(FORMS).map((form) => () => fieldOf(SIDE, { ...form, frequency: 1 / size })),
    ]),
  );
  table(
    ['simplex-noise', ...Object.keys(FORMS)].map((name, row) => ({
      noise: name,
      ...Object.fromEntries(
        columns.map((times, column) => [
          `1/${FEATURE_SIZES[column]}`,
          `${duration(times[row])}, ${figure(times[0] / times[row])}×`,
        ]),
      ),
    })),
  );
  for (const size of TARGET_SIZES) {
    const [peer, perlin] = columns[FEATURE_SIZES.indexOf(size)];
    target(`Perlin at 1/${size} against simplex-noise`, peer / perlin, '×', { atLeast: 4 });
  }
  for (const [name, form] of Object.entries(FORMS)) {
    const noise = generate.createNoise(settingsOf(SIDE, form));
    const { values } = fieldOf(SIDE, form);
    const isEqual = values.every(
      (value, at) => at % 97 > 0 || Math.abs(value - noise(at % SIDE, Math.floor(at / SIDE))) < 1e-6,
    );
    requireRight(isEqual, `a field of ${name} differs from its function`);
  }
}

function points() {
  heading('Noise: one octave at one point, in rows of steps of 1/32');
  const [perlin, value, simplex, worley] = ['perlin', 'value', 'simplex', 'worley'].map((kind) =>
    generate.createNoise({ kind, seed: 1 }),
  );
  const rows = {
    'simplex-noise': [peer2D, peer3D, peer4D],
    perlin: [perlin, perlin, perlin],
    value: [value, value, value],
    simplex: [simplex, simplex],
    worley: [worley, worley],
  };
  table(
    Object.entries(rows).map(([name, noises]) => ({
      noise: name,
      ...Object.fromEntries(
        noises.map((noise, index) => [
          `${index + 2}D`,
          `${figure((timeOf(() => scan(noise, index + 2), { budget: 200 }) * 1e6) / POINTS_A_SIDE ** 2)} ns`,
        ]),
      ),
    })),
  );
}

function scan(noise, dimensions) {
  let sum = 0;
  for (let y = 0; y < POINTS_A_SIDE; y++) {
    for (let x = 0; x < POINTS_A_SIDE; x++) {
      if (dimensions === 2) sum += noise(x / 32, y / 32);
      else sum += dimensions === 3 ? noise(x / 32, y / 32, 0.4) : noise(x / 32, y / 32, 0.4, 0.7);
    }
  }
  return sum;
}

function scaling() {
  heading('Noise and field tools: time a sample, by size');
  const inputs = SIDES.map((side) => fieldOf(side));
  const rows = Object.entries(TOOLS).map(([name, tool]) => ({
    name,
    times: inputs.map((field) => (timeOf(() => tool(field), { budget: 100 }) * 1e6) / field.values.length),
  }));
  table(
    rows.map(({ name, times }) => ({
      call: name,
      ...Object.fromEntries(times.map((time, index) => [`${SIDES[index]}²`, `${figure(time)} ns`])),
    })),
  );
  const [field, ...tools] = rows.map(({ times }) => times.at(-1) / times[SIDES.indexOf(SIDE)]);
  const span = `time a sample at ${SIDES.at(-1)}² against ${SIDE}²`;
  target(`noiseField, ${span}`, field, '×', { atMost: 2 });
  target(`The worst tool, ${span}`, Math.max(...tools), '×', { atMost: 2 });
}
