import { readFile } from 'node:fs/promises';

export const click = { x: 40, y: 24 };

/** What a browser would get from a server of the folder. */
export const fetch = (name: string) =>
  readFile(name).then(
    (bytes) => new Response(bytes),
    () => new Response(null, { status: 404 }),
  );
