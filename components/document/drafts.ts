import { createStore, get, keys, promisifyRequest, type UseStore } from 'idb-keyval';
import { composedContains, deepActiveElement } from '../foundation/dom.js';
import { languageOf } from '../foundation/language.js';
import { jsonEqual, type Json } from '../foundation/model/json.js';
import { fileOf, type FileState } from './document-file.js';
import type { EditorElement } from './editor-element.js';
import { fileStrings } from './file-strings.js';
import type { Edit } from './model/edit.js';
import { fileText } from './model/file-text.js';
import { parseJson } from './model/json-text.js';
import { ask } from './notice.js';
import { strings } from './strings.js';

const PAUSE_MILLISECONDS = 300;

/** It holds what the text is made from, since making that of a large file would stall the game at every pause. */
interface Draft {
  readonly value: Json;
  readonly edits: readonly Edit[];
  readonly time: number;
  /** The file as it was when the work began, so that a save still notices a change on disk. */
  readonly file: FileState;
}

/** Each visit has a draft of its own, so that neither a second tab nor new work overwrites one that is still on offer. */
type DraftKey = [persist: string, visit: string];

/** The key of each document's draft, which lasts while its element moves about the page. */
const draftKeys = new WeakMap<object, DraftKey>();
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
      const keep = async (): Promise<void> => {
        const { dirty, ownValue: value, edits } = store;
        const { state: file } = fileOf(store);
        await this.#put(this.#key, dirty && value !== undefined ? { value, edits, time: Date.now(), file } : undefined);
        this.#host.clearError('draft');
      };
      keep().catch((cause) => this.#fail(cause));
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
  #put(key: DraftKey, draft: Draft | undefined): Promise<unknown> {
    return this.#database('readwrite', (drafts) => {
      if (draft) drafts.put(draft, key);
      else drafts.delete(key);
      drafts.transaction.commit();
      return promisifyRequest(drafts.transaction);
    });
  }

  #fail(cause: unknown): void {
    this.#host.showError(cause, fileStrings(languageOf(this.#host)).noDraft, 'draft');
  }

  async #offerNewest(): Promise<void> {
    try {
      const [persist, visit] = this.#key;
      const all = await keys<DraftKey>(this.#database);
      const key = all.findLast((each) => each[0] === persist && each[1] !== visit);
      const draft = key && (await get<Draft>(key, this.#database));
      if (!draft || this.#isStopped) return;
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
  #restore({ value, edits, file: { name, url, handle, text: original } }: Draft): boolean {
    const host = this.#host;
    const { store } = host;
    const file = fileOf(store);
    if (name !== file.state.name || url !== file.state.url) {
      if (store.dirty && !confirm(strings(languageOf(host)).confirmDiscard(name ?? ''))) return false;
      host.adoptFile(original === undefined ? null : parseJson(original), { name, url, handle, text: original });
    }
    host.adoptText(fileText(value, edits));
    file.state = { ...file.state, text: original };
    return true;
  }
}
