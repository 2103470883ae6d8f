// The part of the level support that every editor carries. The rest loads when a document turns out to be a level.
import { LazyModule } from '../../core/load/model/lazy-module.js';
import { modelState } from '../../core/model/shared-state.js';
import { sessionOf } from '../document/files/session.js';
import type { EditorDocument } from '../document/model/editor-document.js';
import { SchemaAttachment } from '../document/schema-attachment.js';
import { Companions } from './companions.js';
import type { LevelFormat } from './level-format.js';
import { levelKindOf } from './model/recognise.js';

const levelFormats = /* @__PURE__ */ new LazyModule(() => import('./level-format.js'));

/** Keeps every vector of a level from getting a handle in the meantime. */
const WHILE_LOADING = { path: '', format: { type: 'object' } };

/** Gives a document the schema of Tiled or LDtk for as long as it holds one of their files. */
export class LevelLink {
  readonly companions = new Companions();
  readonly #store: EditorDocument;
  readonly #placeholder = new SchemaAttachment();
  #format?: LevelFormat;
  #loading?: Promise<void>;

  constructor(store: EditorDocument) {
    this.#store = store;
  }

  /** Catches up with the document. It returns a promise while the handles still wait for a file. */
  sync(): Promise<void> | undefined {
    const store = this.#store;
    const kind = levelKindOf(store.value);
    const { url, name } = sessionOf(store).state;
    this.companions.belongTo(kind && (url ?? name));
    if (kind !== this.#format?.kind) {
      this.#format?.dispose();
      this.#format = undefined;
    }
    const module = levelFormats.current;
    if (kind && !module) {
      if (this.#placeholder.differs(store, WHILE_LOADING)) this.#placeholder.attach(store, WHILE_LOADING);
      return (this.#loading ??= levelFormats.load().then(() => this.sync()));
    }
    this.#placeholder.detach();
    if (kind && module) this.#format ??= new module.LevelFormat(kind, store, this.companions);
    return this.#format?.sync();
  }
}

export const levelLinkOf = /* @__PURE__ */ modelState('level@1', (store: EditorDocument) => new LevelLink(store));
