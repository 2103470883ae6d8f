import { createStore, get, keys, promisifyRequest, type UseStore } from 'idb-keyval';
import { composedContains, deepActiveElement } from '../foundation/dom.js';
import { languageOf } from '../foundation/language.js';
import { sharedByCopies } from '../foundation/model/copies.js';
import { jsonEqual } from '../foundation/model/json.js';
import { fileOf } from './document-file.js';
import type { EditorElement } from './editor-element.js';
import { fileStrings } from './file-strings.js';
import { parseJson } from './model/json-text.js';
import { ask } from './notice.js';
import { draftOf, draftText, readDraft, type Draft } from './stored-draft.js';
import { strings } from './strings.js';

const PAUSE_MILLISECONDS = 300;

/** Each visit has a draft of its own, so that neither a second tab nor new work overwrites one that is still on offer. */
type DraftKey = [persist: string, visit: string];

/** The key of each document's draft, which lasts while its element moves about the page. */
const draftKeys = sharedByCopies('draft-keys@1', new WeakMap<object, DraftKey>());
let database: UseStore | undefined;

/** Keeps a draft of an element's unsaved changes, and offers back those of earlier visits. */
export class Drafts {
  readonly #host: EditorElement;
  readonly #key: DraftKey;
  readonly #database = (database ??= createStore('gizmokit', 'drafts'));
  #timer?: ReturnType<typeof setTimeout>;
  #withdraw?: () => void;
  #isStopped = false;

  constructor(host: EditorElement, persist: string) {
    const known = draftKeys.get(host.store);
    this.#host = host;
    this.#key = known?.[0] === persist ? known : [persist, `${Date.now()} ${Math.random()}`];
    draftKeys.set(host.store, this.#key);
  }

  /** Returns the function that stops. */
  start(): () => void {
    const { store } = this.#host;
    const flush = (): void => {
      if (this.#timer === undefined) return;
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.#put(this.#key, draftOf(store, fileOf(store).state, Date.now())).then(
        () => this.#host.clearError('draft'),
        (cause) => this.#fail(cause),
      );
    };
    const schedule = (): void => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(flush, PAUSE_MILLISECONDS);
    };
    let wasDirty = store.dirty;
    const stop = store.watch(({ cause }) => {
      const { dirty } = store;
      if (dirty !== wasDirty || (dirty && !['state', 'schema', 'live'].includes(cause))) schedule();
      wasDirty = dirty;
    });
    if (wasDirty) schedule();
    const listening = new AbortController();
    // A page that is left or reloaded becomes hidden first.
    document.addEventListener('visibilitychange', flush, listening);
    const leave = (): void => {
      // A box commits what is being typed in the microtask after it loses the focus.
      const focused = deepActiveElement();
      if (focused instanceof HTMLElement && composedContains(this.#host, focused)) focused.blur();
      queueMicrotask(flush);
    };
    addEventListener('beforeunload', leave, listening);
    this.#host.track(this.#offerNewest());
    return () => {
      this.#isStopped = true;
      flush();
      stop();
      listening.abort();
      this.#withdraw?.();
    };
  }

  /** Commits at once: a page that is unloading would never see the request succeed. */
  async #put(key: DraftKey, draft: Draft | undefined): Promise<void> {
    await this.#database('readwrite', (drafts) => {
      if (draft) drafts.put(draft, key);
      else drafts.delete(key);
      drafts.transaction.commit();
      return promisifyRequest(drafts.transaction);
    });
  }

  #fail(cause: unknown): void {
    this.#host.showError(cause, fileStrings(languageOf(this.#host)).noDraft, 'draft');
  }

  /** It passes over the drafts of a later release, which stay for that to offer. */
  async #findNewest(): Promise<{ key: DraftKey; draft: Draft } | undefined> {
    const [persist, visit] = this.#key;
    for (const key of (await keys<DraftKey>(this.#database)).reverse()) {
      const draft = key[0] === persist && key[1] !== visit && readDraft(await get(key, this.#database));
      if (draft) return { key, draft };
    }
    return undefined;
  }

  async #offerNewest(): Promise<void> {
    try {
      const newest = await this.#findNewest();
      if (!newest || this.#isStopped) return;
      const { key, draft } = newest;
      const { store } = this.#host;
      if (!store.dirty && jsonEqual(draft.value, store.ownValue)) await this.#forget(key);
      else this.#offer(key, draft);
    } catch (cause) {
      this.#fail(cause);
    }
  }

  #offer(key: DraftKey, draft: Draft): void {
    const host = this.#host;
    const language = languageOf(host);
    const texts = fileStrings(language);
    const time = new Date(draft.time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
    const name = draft.file.name ?? texts.thisDocument;
    const restore = (): void => {
      let isRestored = false;
      host.attempt('draft', name, () => (isRestored = this.#restore(draft)));
      if (!isRestored) return this.#offer(key, draft);
      // The draft becomes this visit's before the old one goes.
      host.track(this.#put(this.#key, draft).then(() => this.#forget(key)));
    };
    this.#withdraw = ask(host, 'draft', texts.draftFound(name, time), [
      { label: texts.restore, choose: restore },
      { label: texts.discard, choose: () => host.track(this.#forget(key)) },
    ]);
  }

  async #forget(key: DraftKey): Promise<void> {
    await this.#put(key, undefined);
    await this.#offerNewest();
  }

  /** False if the user would rather keep what is on show. */
  #restore(draft: Draft): boolean {
    const { name, url, text: original } = draft.file;
    const text = draftText(draft);
    const host = this.#host;
    const { store } = host;
    const file = fileOf(store);
    if (name !== file.state.name || url !== file.state.url) {
      if (store.dirty && !confirm(strings(languageOf(host)).confirmDiscard(name ?? ''))) return false;
      host.adoptFile(original === undefined ? {} : parseJson(original), draft.file);
    }
    host.adoptText(text);
    file.state = { ...file.state, text: original };
    return true;
  }
}
