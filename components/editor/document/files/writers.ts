// The places that the kit itself can write a document to.
import { decodeText } from '../../../core/load/model/decode-text.js';
import { devServer } from '../model/dev-server.js';
import type { FileState } from './file-state.js';

/** Writes a file if it still holds `expected`. If it does not, it gives what the file holds. */
export type Write = (text: string, expected: string) => Promise<string | undefined>;

/** Nothing if the file cannot be written in place. */
export function writerOf({ url, handle }: FileState): Write | undefined {
  const server = devServer();
  if (server && url?.startsWith(`${location.origin}/`)) return (text, expected) => server.write(url, text, expected);
  return handle && ((text, expected) => writeHandle(handle, text, expected));
}

async function writeHandle(handle: FileSystemFileHandle, text: string, expected: string): Promise<string | undefined> {
  // First, since it asks for permission. Nothing reaches the file before `close`.
  const stream = await handle.createWritable();
  try {
    const held = decodeText(await (await handle.getFile()).arrayBuffer());
    if (held !== expected && held !== text) return stream.abort().then(() => held);
    await stream.write(text);
    await stream.close();
    return undefined;
  } catch (cause) {
    await stream.abort().catch(() => undefined);
    throw cause;
  }
}

/** The browser or the user may refuse a download, and the page is not told. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The click has resolved the URL, so the download keeps its data.
  URL.revokeObjectURL(href);
}
