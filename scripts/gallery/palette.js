import { colourAt } from './pictures.js';

const COLOURS = 64;

/** The picture in few colours, for a small file. The group of colours with the most error is split, over and over. */
export function withPalette(picture) {
  const { width, height } = picture;
  const pixels = Array.from({ length: width * height }, (_, at) => ({ at, colour: colourAt(picture, at) }));
  const groups = [groupOf(pixels)];
  while (groups.length < COLOURS && groups[0].error > 0) {
    const { members, mean, channel } = groups.shift();
    const isLow = ({ colour }) => colour[channel] <= mean[channel];
    groups.push(groupOf(members.filter(isLow)), groupOf(members.filter((member) => !isLow(member))));
    groups.sort((one, other) => other.error - one.error);
  }
  const data = new Uint8Array(width * height);
  groups.forEach(({ members }, index) => members.forEach(({ at }) => (data[at] = index)));
  return { width, height, channels: 1, data, palette: groups.map(({ mean }) => mean.map(Math.round)) };
}

function groupOf(members) {
  const sum = (termOf) => members.reduce((total, { colour }) => total + termOf(colour), 0);
  const mean = [0, 1, 2].map((channel) => sum((colour) => colour[channel]) / members.length);
  const errors = mean.map((middle, channel) => sum((colour) => (colour[channel] - middle) ** 2));
  const error = Math.max(...errors);
  return { members, mean, error, channel: errors.indexOf(error) };
}
