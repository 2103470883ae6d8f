import { ContextProvider, type Context } from '@lit/context';
import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { cancelDragsWithin } from '../../core/pointer/drag.js';
import { GzElement } from '../../core/element.js';
import { languageLoading, translationOf } from '../../core/language.js';
import type { Json, JsonSchema } from '../../core/model/json.js';
import type { KitType } from '../../core/model/kit-type.js';
import { parsePointer, valueAt } from '../../core/model/pointer.js';
import { ProviderLink } from '../../core/provider-link.js';
import { Subscription } from '../../core/subscription.js';
import { documentContext } from '../../core/context.js';
import { InlineJson } from '../../core/load/inline-json.js';
import { JsonRequest } from '../../core/load/json-request.js';
import { fileNameOf } from '../../core/load/load-json.js';
import type { Attachment } from './schema/attachment.js';
import { EditorDocument, type DocumentChange } from './model/editor-document.js';
import { parseJson } from '../../core/load/model/json-text.js';
import { toSnapshot } from '../../core/model/snapshot/snapshot.js';
import { ElementSchemas } from './element-schemas.js';
import { saysSomething } from './schema-attachment.js';
import type { Membership } from './files/membership.js';
import { sessionOf, type DocumentSession } from './files/session.js';

/** Only editors provide this context, so its value is always a whole document. */
const editorContext = documentContext as unknown as Context<unknown, EditorDocument>;

/** For a property whose attribute holds JSON. Text that is not JSON shows as the element's error. */
export const jsonAttribute = {
  fromAttribute: (text: string | null): Json | undefined => (text ? parseJson(text) : undefined),
};

/** What an editor knows about its own format. */
export type EditorFormat = Pick<Attachment, 'format' | 'check'>;

/** Finds the document that an element works on, loads its files, and provides it to the elements inside. */
export class DocumentElement extends GzElement {
  /** A JSON Schema for `value`, or a zod 4 or other Standard Schema. */
  @property({ converter: jsonAttribute }) schema?: JsonSchema;
  /** The URL of that schema. */
  @property({ attribute: 'schema-src' }) schemaSrc = '';
  /** The user's own types, each of which joins the dropdown of its `kind`. */
  @property({ attribute: false }) types: readonly KitType[] = [];

  readonly #own = new EditorDocument();
  #given?: EditorDocument;
  #src = '';
  #path = '';
  #for = '';
  #hasOwnValue = false;
  readonly #dataRequest = new JsonRequest(this, 'data');
  readonly #schemas = new ElementSchemas(this);

  readonly #link = new ProviderLink(this, editorContext, () => this.#rebind());
  readonly #provider = new ContextProvider(this, { context: editorContext, initialValue: this.#own });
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

  /**
   * The URL of a JSON file to load as the element's own document.
   * @default ''
   */
  get src(): string {
    return this.#src;
  }

  @property()
  set src(src: string) {
    if (src !== this.#src) this.finishTyping();
    this.#src = src;
  }

  /**
   * A JSON Pointer to the branch of the document that the element shows.
   * @default ''
   */
  get path(): string {
    return this.#path;
  }

  @property()
  set path(path: string) {
    if (path !== this.#path) this.finishTyping();
    this.#path = path;
  }

  /**
   * The ids of providers to use before the nearest one above.
   * @default ''
   */
  get for(): string {
    return this.#for;
  }

  @property()
  set for(ids: string) {
    if (ids !== this.#for) this.finishTyping();
    this.#for = ids;
  }

  /** The document in use: the one set here, else the element's own, else a provider's. */
  get store(): EditorDocument {
    return this.#given ?? (this.#hasOwnValue || this.src ? this.#own : (this.#link.value ?? this.#own));
  }

  @property({ attribute: false })
  set store(store: EditorDocument | undefined) {
    if ((store ?? undefined) !== this.#given) this.finishTyping();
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
    return this.filesLoaded()
      .then(() => this.documentSession.drafts.searched)
      .then(() => super.ready);
  }

  /** The value at `path`. */
  protected get data(): Json | undefined {
    return this.#branchOf(this.store.value);
  }

  /** @internal */
  get documentSession(): DocumentSession {
    return sessionOf(this.store);
  }

  /** @internal True while the document's workspace is closed. The element then draws nothing over the game, and requests no frames. */
  get isAsleep(): boolean {
    return this.documentSession.workspace?.open === false;
  }

  /** Whether the private document only stands in for that of a provider which `for` names, and which is not found. */
  protected get lacksProvider(): boolean {
    return this.#link.isWaiting && !this.#given && !this.#hasOwnValue && !this.src;
  }

  protected get loading(): boolean {
    return this.documentSession.state.loading === true;
  }

  /** What the element tells its document's session. A subclass adds to it. */
  protected get membership(): Membership {
    const { store, hasValidPath } = this;
    return {
      element: this,
      holdsDocument: store === this.#own || store === this.#given,
      path: hasValidPath ? (this.path ?? '') : '',
      bringsSchema: () =>
        Boolean(this.schemaSrc) || saysSomething({ schema: this.schema, types: this.types, ...this.format }),
      requestsEnded: async () => {
        await this.updateComplete.catch(() => undefined);
        await Promise.all([this.#dataRequest.done, this.#schemas.loaded]);
      },
      checkBranch: (data) => hasValidPath && this.checkFile?.(data),
    };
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

  /** Commits the text that is being typed in this element, because what the element shows is about to change. */
  protected finishTyping(): void {
    // Before the first update there is no text input, and while the constructor runs there is no document.
    if (this.hasUpdated) this.documentSession.typing.finish(this);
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
    this.finishTyping();
    this.interrupt();
    super.disconnectedCallback();
    this.#schemas.detach();
  }

  /** Waits for the language, so that nothing is drawn in English first. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    // Asking for a language starts its loading.
    translationOf(this.language);
    return languageLoading ? languageLoading.then(() => this.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('src') && (this.src || changed.get('src'))) this.#loadData();
    if (changed.has('schemaSrc') && (this.schemaSrc || changed.get('schemaSrc'))) this.#schemas.load(this.schemaSrc);
    if (changed.has('path')) this.attempt('path', 'path', () => parsePointer(this.path ?? ''));
    // Removing the attribute gives null.
    this.path ??= '';
    this.#rebind();
    if (this.isConnected && this.hasValidPath) {
      const given = { path: this.valuePath, schema: this.schema, types: this.types ?? [] };
      this.#schemas.attach(this.store, given, { path: this.path, ...this.format });
    }
    this.setState('loading', this.loading);
  }

  protected get hasValidPath(): boolean {
    return !this.path || this.path.startsWith('/');
  }

  /** The branch that `value`, `schema` and `liveObject` are about: the whole of the element's own document. */
  protected get valuePath(): string {
    return this.store === this.#own || !this.hasValidPath ? '' : (this.path ?? '');
  }

  get #holders(): Membership[] {
    return this.documentSession.members.filter(({ holdsDocument }) => holdsDocument);
  }

  #branchOf(root: Json | undefined): Json | undefined {
    return this.hasValidPath ? valueAt(root, this.path ?? '') : undefined;
  }

  /** Waits for the files of the elements that hold the document. It cannot use their `ready`, which may wait for this element. */
  protected async filesLoaded(): Promise<void> {
    await this.updateComplete.catch(() => undefined);
    const holders = this.#holders;
    await Promise.all(holders.map((holder) => holder.requestsEnded()));
    const isWaiting = holders.some(({ element }) => element.isUpdatePending || this.loading);
    if (isWaiting) await this.filesLoaded();
  }

  #rebind(): void {
    const { store } = this;
    if (this.#provider.value !== store) {
      this.interrupt();
      this.#provider.setValue(store);
      this.requestUpdate();
    }
    this.#subscription.sync();
    if (this.isConnected) sessionOf(store).join(this.membership);
  }

  #follow(store: EditorDocument): () => void {
    const session = sessionOf(store);
    const stops = [
      store.watch((change) => {
        if (change.cause === 'reset') this.#dataReplaced(store);
        this.documentChanged(change);
        if ((change.cause === 'undo' || change.cause === 'redo') && session.eventSource === this)
          session.announceChange();
      }),
      session.listeners.add(() => this.requestUpdate()),
      // Drop text that is still being typed, so that it is not written into the next document.
      () => session.typing.drop(this),
      () => session.leave(this),
    ];
    return () => stops.forEach((stop) => stop());
  }

  #dataReplaced(store: EditorDocument): void {
    this.interrupt();
    if (store !== this.#own || !sessionOf(store).state.isFromUser || store.value === undefined) return;
    // A file that the user opened is the element's own data from now on, and overtakes one that is on its way.
    this.#dataRequest.abort();
    this.#hasOwnValue = true;
  }

  #takeValue(value: unknown, text?: string): void {
    const unchanged = value === undefined ? !this.#hasOwnValue || this.src : this.store.isEcho(value, this.valuePath);
    if (unchanged) return;
    const snapshot = value === undefined ? undefined : toSnapshot(value, '', this.#own.value);
    if (snapshot !== undefined) this.checkFile?.(this.#branchOf(snapshot));
    this.finishTyping();
    this.#dataRequest.abort();
    this.#hasOwnValue = snapshot !== undefined;
    const session = sessionOf(this.#own);
    const { state } = session;
    // A value in the place of a file's is still saved to that file, whose comments it must not wipe out.
    const source = state.url ? undefined : { data: snapshot };
    session.replace(snapshot, { ...state, loading: false }, text ?? state.text, { source });
    this.#rebind();
  }

  #loadData(): void {
    const { src } = this;
    const session = sessionOf(this.#own);
    const url = src ? URL.parse(src, document.baseURI)?.href : undefined;
    session.request(src, url);
    if (!src) return this.#dataRequest.abort();
    const arrived = (value: Json, text: string): void => {
      this.checkFile?.(this.#branchOf(value));
      session.loaded(value, { name: fileNameOf(src), url: url!, text });
    };
    this.#dataRequest.load(src, arrived, () => (session.state = { ...session.state, loading: false }));
  }
}
