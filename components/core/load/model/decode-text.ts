/** Reads UTF-8 and nothing else. A BOM stays, so that a save writes it back. */
export function decodeText(bytes: ArrayBuffer | Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new TypeError('It is not UTF-8 text. Save it as UTF-8 and open it again.');
  }
}
