import type { Issue, JsonObject } from '../../core/model/json.js';
import type { KitType } from '../../core/model/kit-type.js';
import { Listeners } from '../../core/model/listeners.js';
import { sessionOf } from '../document/files/session.js';
import type { EditorDocument } from '../document/model/editor-document.js';
import type { Attachment } from '../document/schema/attachment.js';
import type { Companions } from './companions.js';
import { fileReaderFor } from './file-reader.js';
import { levelKinds } from './level-kinds.js';
import { LevelScenery } from './level-scenery.js';
import { LdtkLevel } from './model/ldtk/ldtk-level.js';
import { LevelFiles } from './model/level-files.js';
import { followUpOf, type Level } from './model/level.js';
import type { LevelKind } from './model/recognise.js';
import { TiledLevel } from './model/tiled/tiled-level.js';
import { areSame, objectOf } from './model/values.js';

/** Joins a level to its document: the schema, the kinds of handle, the scenery and the derived fields. */
export class LevelFormat {
  readonly kind: LevelKind;
  readonly #store: EditorDocument;
  readonly #companions: Companions;
  readonly #files: LevelFiles;
  readonly #level: Level;
  readonly #types: readonly KitType[];
  /** What the paths in the level lead to. */
  #fileInputs?: readonly unknown[];
  #held?: { inputs: readonly unknown[]; attachment: Attachment };
  #settling?: Promise<void>;
  #isDisposed = false;

  constructor(kind: LevelKind, store: EditorDocument, companions: Companions) {
    const arrivals = new Listeners();
    const root = (): JsonObject => this.#root;
    this.kind = kind;
    this.#store = store;
    this.#companions = companions;
    this.#files = new LevelFiles(fileReaderFor(sessionOf(store), companions), () => arrivals.emit());
    this.#level = kind === 'tiled' ? new TiledLevel(this.#files) : new LdtkLevel(this.#files, () => this.#projectPath);
    this.#types = [...levelKinds(kind, this.#level, root), new LevelScenery(this.#level, root, this.#files, arrivals)];
  }

  /** It returns a promise while a tileset, a template or a project is on its way. */
  sync(): Promise<void> | undefined {
    const { state, remoteOrigins } = sessionOf(this.#store);
    const fileInputs = [state.url, this.#companions.revision, remoteOrigins.revision];
    const areOthers = this.#fileInputs && !areSame(this.#fileInputs, fileInputs);
    this.#fileInputs = fileInputs;
    if (areOthers) this.#files.forget();
    this.#attach();
    if (!this.#files.isLoading) return undefined;
    return (this.#settling ??= this.#files
      .settle(() => this.#isDisposed || this.#check())
      .then(() => {
        this.#settling = undefined;
        if (!this.#isDisposed) this.#attach();
      }));
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#store.schemas.replace(this.#held?.attachment, undefined);
  }

  get #root(): JsonObject {
    return objectOf(this.#store.value);
  }

  /** LDtk keeps the levels of `cave.ldtk` in the folder `cave` beside it. */
  get #projectPath(): string {
    const folder = sessionOf(this.#store).state.url?.split(/[?#]/)[0]?.split('/').at(-2);
    const name = folder ? `${decodeURIComponent(folder)}.ldtk` : this.#companions.project?.name;
    return `../${name ?? '*.ldtk'}`;
  }

  /** Asking for the issues is what starts the files loading. */
  readonly #check = (): readonly Issue[] => this.#level.issuesOf(this.#root);

  /** Under a schema of the user's own, only the ids and the derived fields are looked after. */
  #attach(): void {
    const { schemas } = this.#store;
    const isWanted = !schemas.covers('') || schemas.root.get('x-level') === this.kind;
    const schema = isWanted ? this.#level.schemaOf(this.#root) : undefined;
    if (isWanted) this.#check();
    const held = this.#held;
    // Attaching anew is what finds the issues anew, so it waits for the last of the files.
    const inputs = [schema, held && this.#files.isLoading ? held.inputs[1] : this.#files.dataRevision];
    if (held && areSame(held.inputs, inputs)) return;
    const format = { ...schema, 'x-built-in': true, 'x-follow-up': followUpOf(this.#level, this.#store) };
    const attachment = { path: '', format, ...(isWanted && { types: this.#types, check: this.#check }) };
    this.#held = { inputs, attachment };
    schemas.replace(held?.attachment, attachment);
  }
}
