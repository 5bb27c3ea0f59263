import { notify, reportError } from '../shell/notices.js';

/** Long enough for any browser to have begun reading the blob. */
const DOWNLOAD_START_MS = 60_000;

export function download(name: string, content: Blob | Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

/** `what` completes "Copied …". */
export function copy(text: string, what: string): void {
  if (isSecureContext) navigator.clipboard.writeText(text).then(() => notify(`Copied ${what}.`), reportError);
  else notify('A browser lets a page copy only over HTTPS, or from localhost.', 'error');
}
