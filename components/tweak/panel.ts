import { jsonEqual, type Issue, type Json, type JsonSchema } from '../core/model/json.js';
import { devtools } from '../devtools.js';
import { devServer } from '../editor/document/model/dev-server.js';
import { EditorDocument } from '../editor/document/model/editor-document.js';
import { writeChanges } from '../editor/document/model/write-changes.js';
import type { GzInspector } from '../editor/inspector/inspector.js';
import type { CarriedEdits } from './carried-edits.js';
import type { Definition, LiveTweak } from './model/live-tweak.js';
import type { TidyingServer } from './model/protocol.js';
import { droppedKeys, pathsOfDefaults, schemaOf } from './model/tweak-file.js';

/** A tweak's inspector in the page's workspace. */
export class TweakPanel {
  readonly #tweak: LiveTweak;
  readonly #inspector: GzInspector;
  #definition: Definition;
  /** The edits from before a reload, until the file has arrived. */
  #carried?: CarriedEdits;
  /** The text of the latest save, and what was written for it. */
  #lastTidied?: { readonly text: string; readonly tidied: string };

  constructor(tweak: LiveTweak, src: string, carried: CarriedEdits | undefined) {
    this.#tweak = tweak;
    this.#definition = tweak.definition;
    this.#carried = carried;
    this.#inspector = devtools().inspect(src, { schema: this.#schema, label: tweak.name });
    const check = (file: Json): Issue[] => droppedKeys(file, this.#definition.defaults, this.#definition.given);
    this.#inspector.store.schemas.replace(undefined, { path: '', check });
    this.#inspector.store.watch(() => this.#documentChanged());
    (devServer() as TidyingServer).tidiers.set(new URL(src, location.href).href, (text) => this.#tidy(text));
  }

  /** Shows the tweak's latest definition. */
  update(): void {
    const [before, { store }] = [this.#definition, this.#inspector];
    this.#definition = this.#tweak.definition;
    const schema = this.#schema;
    if (jsonEqual(schema, this.#inspector.schema)) return;
    // A value that was put back to its default follows the new default, as it would after a reload.
    const wasSaved = !store.dirty;
    removeDefaults(store, before);
    if (wasSaved) store.markSaved();
    this.#inspector.schema = schema;
  }

  unsavedEdits(): CarriedEdits | undefined {
    const { store, documentSession } = this.#inspector;
    documentSession.typing.commit();
    if (!store.dirty) return this.#carried;
    const edited = new EditorDocument(store.value);
    removeDefaults(edited, this.#definition);
    return { saved: this.#savedValue(), edited: edited.value! };
  }

  get #schema(): JsonSchema {
    return schemaOf(this.#definition.defaults, this.#definition.given) as JsonSchema;
  }

  /** What the file on disk holds. */
  #savedValue(): Json {
    const { text } = this.#inspector.documentSession.state;
    return EditorDocument.fromText(this.#lastTidied?.text === text ? this.#lastTidied!.tidied : text!).value!;
  }

  #tidy(text: string): string {
    const copy = EditorDocument.fromText(text);
    removeDefaults(copy, this.#definition);
    return (this.#lastTidied = { text, tidied: copy.serialize() }).tidied;
  }

  #documentChanged(): void {
    const { store } = this.#inspector;
    const carried = this.#carried;
    if (store.value === undefined) return;
    this.#carried = undefined;
    if (carried) queueMicrotask(() => store.batch(() => writeChanges(store, '', carried.edited)));
    else if (store.value !== this.#tweak.file) this.#tweak.file = store.value;
  }
}

function removeDefaults(store: EditorDocument, { defaults, given }: Definition): void {
  store.batch(() => pathsOfDefaults(store.value, defaults, given).forEach((path) => store.remove(path)));
}
