import { ContextProvider } from '@lit/context';
import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { cancelDragsWithin } from '../foundation/drag.js';
import { GzElement } from '../foundation/element.js';
import { languageLoading, translationOf } from '../foundation/language.js';
import type { Json, JsonSchema } from '../foundation/model/json.js';
import type { KitType } from '../foundation/model/kit-type.js';
import type { LazyModule } from '../foundation/model/lazy-module.js';
import { parsePointer, valueAt } from '../foundation/model/pointer.js';
import { ProviderLink } from '../foundation/provider-link.js';
import { Subscription } from '../foundation/subscription.js';
import { documentContext } from './context.js';
import { fileOf, type FileState } from './document-file.js';
import { InlineJson } from './inline-json.js';
import { JsonRequest } from './json-request.js';
import { fileNameOf } from './load-json.js';
import type { Attachment } from './model/document-schema.js';
import { DocumentStore } from './model/document-store.js';
import type { DocumentChange, EditorDocument } from './model/editor-document.js';
import { textRewriter } from './model/file-text.js';
import { parseJson } from './model/json-text.js';
import { schemaEngine } from './model/lazy-engine.js';
import { toSnapshot } from './model/snapshot.js';
import { saysSomething, SchemaAttachment } from './schema-attachment.js';

/** For a property whose attribute holds JSON. Text that is not JSON shows as the element's error. */
export const jsonAttribute = {
  fromAttribute: (text: string | null): Json | undefined => (text ? parseJson(text) : undefined),
};

/** What an editor knows about its own format. */
export type EditorFormat = Pick<Attachment, 'format' | 'check'>;

/** Finds the document that an element works on, loads its files, and provides it to the elements inside. */
export class DocumentElement extends GzElement {
  /** The URL of a JSON file to load as the element's own document. */
  @property() src = '';
  /** A JSON Pointer to the branch of the document that the element shows. */
  @property() path = '';
  /** The ids of providers to use before the nearest one above. */
  @property() for = '';
  /** A JSON Schema for `value`, or a zod 4 or other Standard Schema. */
  @property({ converter: jsonAttribute }) schema?: JsonSchema;
  /** The URL of that schema. */
  @property({ attribute: 'schema-src' }) schemaSrc = '';
  /** The user's own types, each of which joins the dropdown of its `kind`. */
  @property({ attribute: false }) types: readonly KitType[] = [];

  readonly #own: EditorDocument = new DocumentStore();
  #given?: EditorDocument;
  #hasOwnValue = false;
  #hasInlineText = false;
  #schemaFromFile?: JsonSchema;
  readonly #dataRequest = new JsonRequest(this, 'data', () => textRewriter.load());
  readonly #schemaRequest = new JsonRequest(this, 'schema-file');
  readonly #userSchema = new SchemaAttachment();
  readonly #ownFormat = new SchemaAttachment();

  readonly #link = new ProviderLink(this, documentContext, () => this.#rebind());
  readonly #provider = new ContextProvider(this, { context: documentContext, initialValue: this.#own });
  readonly #subscription = new Subscription(
    this,
    () => this.store,
    (store) => this.#follow(store),
  );

  constructor() {
    super();
    new InlineJson(this, {
      'application/json': (text) =>
        this.attempt('data', 'The inline JSON', () => this.#takeValue(parseJson(text), text)),
      'application/schema+json': (text) =>
        this.attempt('schema-file', 'The inline schema', () => (this.schema = parseJson(text) as JsonSchema)),
    });
  }

  /** The document in use: the one set here, else the element's own, else a provider's. */
  get store(): EditorDocument {
    return this.#given ?? (this.#hasOwnValue || this.src ? this.#own : (this.#link.value ?? this.#own));
  }

  @property({ attribute: false })
  set store(store: EditorDocument | undefined) {
    this.#given = store ?? undefined;
    this.#rebind();
  }

  /**
   * The element's own data, or its branch of a document that it shares. Setting what it holds, or held during the
   * running gesture, does nothing. Anything else replaces the data and clears the history.
   */
  get value(): Json | undefined {
    return this.store === this.#own ? this.#own.value : this.data;
  }

  @property({ converter: jsonAttribute })
  set value(value: unknown) {
    this.attempt('value', 'value', () => this.#takeValue(value ?? undefined));
  }

  override get ready(): Promise<void> {
    return this.filesLoaded().then(() => super.ready);
  }

  /** The value at `path`. */
  protected get data(): Json | undefined {
    return this.#branchOf(this.store.value);
  }

  protected get loading(): boolean {
    return fileOf(this.store).state.loading === true;
  }

  /** An editor of one of the kit's formats brings that here. Return the same function until it has to change. */
  protected get format(): EditorFormat {
    return {};
  }

  /** Throws if a file is not one that the element can edit. The data on show then stays. */
  protected checkFile?(data: Json | undefined): void;

  /** Called for every change in the document, also in other branches. */
  protected documentChanged(change: DocumentChange): void {
    void change;
    this.requestUpdate();
  }

  /** Ends the user's gestures, because their data has been replaced or the element has left the page. */
  protected interrupt(): void {
    cancelDragsWithin(this);
  }

  /** @internal Takes a file that the user opened. It throws if the file is refused. */
  adoptFile(value: Json, file: FileState): void {
    this.#replace(this.store, value, file, file.text);
    this.#fireChange();
  }

  /** @internal Takes another text of the same file, as an undo step. It throws if the text is refused. */
  adoptText(text: string): void {
    this.checkFile?.(this.#branchOf(parseJson(text)));
    this.store.setText(text);
    this.#fireChange();
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    this.attempt(`@${name}`, name, () => super.attributeChangedCallback(name, old, text));
    if (name === 'src') this.#rebind();
  }

  override connectedCallback(): void {
    // Before the provider announces itself, so that no child is handed a document that is about to be replaced.
    this.#provider.setValue(this.store);
    super.connectedCallback();
    this.#rebind();
  }

  override disconnectedCallback(): void {
    this.interrupt();
    super.disconnectedCallback();
    this.#userSchema.detach();
    this.#ownFormat.detach();
  }

  /** Waits for the code that the document needs, so that no rows are drawn as if there were no schema, or in English. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const awaited: LazyModule<object>[] = [];
    if (!schemaEngine.isSettled && [this, ...fileOf(this.store).owners].some((each) => each.bringsSchema)) {
      awaited.push(schemaEngine);
    }
    if (!textRewriter.isSettled && this.#hasInlineText) awaited.push(textRewriter);
    // Asking for a language starts its loading.
    translationOf(this.language);
    if (awaited.length === 0 && !languageLoading) return super.scheduleUpdate();
    // More may be needed by then.
    return Promise.all([languageLoading, ...awaited.map((module) => module.load())]).then(() => this.scheduleUpdate());
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('src') && (this.src || changed.get('src'))) this.#loadData();
    if (changed.has('schemaSrc') && (this.schemaSrc || changed.get('schemaSrc'))) this.#loadSchema();
    if (changed.has('path')) this.attempt('path', 'path', () => parsePointer(this.path ?? ''));
    // Removing the attribute gives null.
    this.path ??= '';
    this.#rebind();
    this.#attachSchemas();
    this.setState('loading', this.loading);
  }

  protected get hasValidPath(): boolean {
    return !this.path || this.path.startsWith('/');
  }

  /** The branch that `value`, `schema` and `liveObject` are about: the whole of the element's own document. */
  protected get valuePath(): string {
    return this.store === this.#own || !this.hasValidPath ? '' : (this.path ?? '');
  }

  /** @internal Not private, like `requestsEnded`: the element that asks may be of another copy of the kit. */
  get bringsSchema(): boolean {
    return Boolean(this.schemaSrc) || saysSomething({ schema: this.schema, types: this.types, ...this.format });
  }

  /** @internal */
  get requestsEnded(): Promise<unknown> {
    return Promise.all([this.#dataRequest.done, this.#schemaRequest.done]);
  }

  #fireChange(): void {
    this.dispatchEvent(new Event('change', { bubbles: true, composed: true }));
  }

  #branchOf(root: Json | undefined): Json | undefined {
    return this.hasValidPath ? valueAt(root, this.path ?? '') : undefined;
  }

  /** Waits for the owner's files, not for its `ready`, which may be waiting for this element. */
  protected async filesLoaded(): Promise<void> {
    await this.updateComplete.catch(() => undefined);
    const { owner } = fileOf(this.store);
    if (!owner) return;
    await owner.updateComplete.catch(() => undefined);
    await owner.requestsEnded;
    if (owner.isUpdatePending || this.loading) await this.filesLoaded();
  }

  #rebind(): void {
    const { store } = this;
    if (this.#provider.value !== store) {
      this.interrupt();
      this.#provider.setValue(store);
      this.requestUpdate();
    }
    this.#subscription.sync();
    const { owners } = fileOf(store);
    if (this.isConnected && (store === this.#own || store === this.#given)) owners.add(this);
    else owners.delete(this);
  }

  #follow(store: EditorDocument): () => void {
    const file = fileOf(store);
    const stops = [
      store.watch((change) => {
        if (change.cause === 'reset') this.interrupt();
        this.documentChanged(change);
        if ((change.cause === 'undo' || change.cause === 'redo') && file.owner === this) this.#fireChange();
      }),
      file.listeners.add(() => this.requestUpdate()),
      () => file.owners.delete(this),
    ];
    return () => stops.forEach((stop) => stop());
  }

  #takeValue(value: unknown, text?: string): void {
    const unchanged = value === undefined ? !this.#hasOwnValue || this.src : this.store.isEcho(value, this.valuePath);
    if (unchanged) return;
    const snapshot = value === undefined ? undefined : toSnapshot(value, '', this.#own.value);
    const { state } = fileOf(this.#own);
    this.#hasInlineText ||= text !== undefined;
    // A value in the place of a file's is still saved to that file, whose comments it must not wipe out.
    this.#replace(this.#own, snapshot, { ...state, loading: false }, text ?? state.text);
  }

  #replace(store: EditorDocument, value: Json | undefined, file: FileState, text?: string): void {
    if (value !== undefined) this.checkFile?.(this.#branchOf(value));
    if (store === this.#own) {
      this.#dataRequest.abort();
      this.#hasOwnValue = value !== undefined;
    }
    fileOf(store).state = file;
    store.reset(value, text);
    this.#rebind();
  }

  #loadData(): void {
    const { src } = this;
    const file = fileOf(this.#own);
    file.state = { ...file.state, src, loading: Boolean(src) };
    if (!src) return this.#dataRequest.abort();
    const arrived = (value: Json, text: string): void => {
      this.checkFile?.(this.#branchOf(value));
      file.state = { name: fileNameOf(src), url: new URL(src, document.baseURI).href, text, src };
      this.#own.reset(value, text);
    };
    this.#dataRequest.load(src, arrived, () => (file.state = { ...file.state, loading: false }));
  }

  #loadSchema(): void {
    if (!this.schemaSrc) {
      this.#schemaFromFile = undefined;
      return this.#schemaRequest.abort();
    }
    this.#schemaRequest.load(this.schemaSrc, (schema) => {
      this.#schemaFromFile = schema as JsonSchema;
      this.requestUpdate();
    });
  }

  #attachSchemas(): void {
    if (!this.isConnected || !this.hasValidPath) return;
    const { store, path } = this;
    const schema = this.schema ?? this.#schemaFromFile;
    const given = { path: this.valuePath, schema, types: this.types ?? [] };
    if (this.#userSchema.differs(store, given)) {
      const source = schema !== undefined && schema === this.#schemaFromFile ? this.schemaSrc : 'schema';
      this.attempt('schema', source, () => this.#userSchema.attach(store, given));
    }
    const format = { path, ...this.format };
    if (this.#ownFormat.differs(store, format)) {
      this.attempt('format', undefined, () => this.#ownFormat.attach(store, format));
    }
  }
}
