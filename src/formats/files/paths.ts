const ABSOLUTE = /^(\/|[a-z][a-z\d+.-]*:\/)/i;
/** The part of a URL that `..` cannot climb out of. */
const HOST = /^[a-z][a-z\d+.-]+:\/\/[^/]*\//i;

/** Where a reference in a file leads. It works on the paths of any system, and on URLs. */
export function resolvePath(file: string, reference: string): string {
  const target = reference.replaceAll('\\', '/');
  if (ABSOLUTE.test(target)) return target;
  const host = HOST.exec(file)?.[0] ?? '';
  const parts = file.slice(host.length).split(/[\\/]/).slice(0, -1);
  for (const part of target.split('/')) {
    const last = parts.at(-1);
    const canClimb = last !== undefined && !['', '.', '..'].includes(last);
    if (part === '..' && canClimb) parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return host + parts.join('/');
}

/** In lower case and without its dot, or ''. */
export function extensionOf(file: string): string {
  return /\.(\w+)$/.exec(file)?.[1].toLowerCase() ?? '';
}
