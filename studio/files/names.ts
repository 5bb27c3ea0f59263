/** Leaves room for extensions within the 255 bytes of a file name, whatever the script. */
const LONGEST_NAME = 50;
const DEVICES = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;
const MOST_LISTED = 4;

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** In lower case and without its dot, or ''. */
export function extensionOf(path: string): string {
  return /\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? '';
}

export function stemOf(path: string): string {
  return baseName(path).replace(/(?<=.)\.\w+$/, '');
}

/** A file name that every system takes, and that cannot lead out of its folder. */
export function safeName(name: string, longest = LONGEST_NAME): string {
  const plain = name.replace(/[\p{C}<>:"/\\|?*]+/gu, '-');
  const trimmed = Array.from(plain.replace(/^[\s.-]+/, ''))
    .slice(0, longest)
    .join('')
    .replace(/[\s.-]+$/, '');
  return trimmed.replace(DEVICES, '$1_') || 'level';
}

/** The name itself if it is free, or else with the first number that makes it so. */
export function freeName(name: string, isTaken: (name: string) => boolean, ending = ''): string {
  let free = name + ending;
  for (let number = 2; isTaken(free); number++) free = `${name} ${number}${ending}`;
  return free;
}

export function listOf(names: readonly string[]): string {
  const rest = names.length - MOST_LISTED;
  return new Intl.ListFormat('en-GB').format(
    rest > 1 ? [...names.slice(0, MOST_LISTED), `${rest} more`] : names,
  );
}
