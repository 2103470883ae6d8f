import { sharedByCopies } from '../foundation/model/copies.js';
import { Listeners } from '../foundation/model/listeners.js';
import type { DocumentElement } from './document-element.js';
import type { EditorDocument } from './model/editor-document.js';

export interface FileState {
  /** What the toolbar shows and a download is called. */
  readonly name?: string;
  /** The absolute URL that it was loaded from. Paths inside the file count from here. */
  readonly url?: string;
  /** What it can be written back through, if the user picked or dropped it. */
  readonly handle?: FileSystemFileHandle;
  /** What it held when it was last read or written. */
  readonly text?: string;
  /** The URL that the document was last asked to load, whether or not that file arrived. */
  readonly src?: string;
  readonly loading?: boolean;
}

/** What the elements that share a document know about it beyond its data. */
export class DocumentFile {
  /** The elements on the page that hold the document themselves. The first speaks for it. */
  readonly owners = new Set<DocumentElement>();
  readonly listeners = new Listeners();
  #state: FileState = {};

  get state(): FileState {
    return this.#state;
  }

  set state(state: FileState) {
    this.#state = state;
    this.listeners.emit();
  }

  get owner(): DocumentElement | undefined {
    return this.owners.values().next().value;
  }
}

const files = sharedByCopies('document-files@1', new WeakMap<EditorDocument, DocumentFile>());

export function fileOf(store: EditorDocument): DocumentFile {
  const file = files.get(store) ?? new DocumentFile();
  files.set(store, file);
  return file;
}
