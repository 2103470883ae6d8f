/** What is known about the file behind a document. */
export interface FileState {
  /** What the toolbar shows and a download is called. */
  readonly name?: string;
  /** The absolute URL that it was loaded from. Paths inside the file count from here. */
  readonly url?: string;
  /** What it can be written back through, if the user picked or dropped it. */
  readonly handle?: FileSystemFileHandle;
  /** What it held when it was last read or written. */
  readonly text?: string;
  /** Whether the data, or a branch of it, came from a file that the user picked or dropped. */
  readonly isFromUser?: boolean;
  /** The URL that the document was last asked to load, whether or not that file arrived. */
  readonly src?: string;
  readonly loading?: boolean;
}

/** A `blob:` or `data:` URL is another on each visit, so it does not identify a file. */
export function lastingUrl(url: string | undefined): string | undefined {
  return url && !/^(blob|data):/.test(url) ? url : undefined;
}

export const withoutQuery = (url: string): string => url.replace(/[?#].*/s, '');
