import { html, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { consume, deepActiveElement, isTextEntry } from '../foundation/dom.js';
import { keepButtonKeys, shortcutOf } from '../foundation/keys.js';
import { DocumentElement } from './document-element.js';
import { fileOf } from './document-file.js';
import { EditSession } from './edit-session.js';
import { editorStyles } from './editor-element.styles.js';
import { handleOf, pickFiles } from './file-dialogs.js';
import { FileDrop } from './file-drop.js';
import { LazyWork } from './lazy-work.js';
import { readJsonFile } from './load-json.js';
import { devServer } from './model/dev-server.js';
import type { EditorDocument } from './model/editor-document.js';
import { textRewriter } from './model/file-text.js';
import type { LiveOptions } from './model/live-binding.js';
import { setWithParents } from './model/set-with-parents.js';
import { strings } from './strings.js';

const loadSaving = (): Promise<typeof import('./saving.js')> => import('./saving.js');

/**
 * The base of every editor: it turns a user's edits into undo steps and events, and has the shortcuts, open and save.
 * Render `<div part="base" class="base" tabindex="-1">` outermost, so that a click anywhere gives it the keyboard.
 *
 * @fires input - During a user's edit.
 * @fires change - When a user's edit is committed. From the document's owner, also after an undo, a redo or an open.
 * @fires gz-error - Bad input was met, or a save failed.
 * @fires gz-save - Before a save. Cancel it, or call its `waitUntil`, to save the text yourself.
 * @fires gz-apply - A value has been written into the `liveObject`.
 * @csspart notice - A question about a draft or a save.
 * @csspart button - Every button. Most have a second name for their role.
 * @csspart button-filled - A button with a ground of its own.
 * @csspart button-primary - The button of the likeliest next step.
 * @csspart error - The message about bad input.
 * @cssstate drop-target - Files are being held over it.
 * @cssstate loading - Its file is on the way.
 * @cssstate error - A message is on show.
 */
export class EditorElement extends DocumentElement {
  static override styles: CSSResultGroup = editorStyles;

  /** A key under which unsaved changes are kept in the browser, to be offered back after a reload or a crash. */
  @property() persist = '';
  /** A game's own object, which each edit is written into. An empty document takes its first value from it. */
  @property({ attribute: false }) liveObject?: object;
  /** How the document and the `liveObject` go together. */
  @property({ attribute: false }) liveOptions?: LiveOptions;

  /** @internal The questions on show, by topic. */
  readonly notices = new Map<string, Node>();
  readonly #sessions = new Set<EditSession>();
  readonly #drop = new FileDrop(
    this,
    () => !isPartOfEditor(this),
    (files) => this.track(this.openFiles(files)),
  );

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.#onShortcut(event));
    new LazyWork(
      this,
      () => (this.liveObject ? [this.store, this.valuePath, this.liveObject, !this.liveOptions?.watch] : undefined),
      async () => {
        const [{ bindLiveObject }] = await Promise.all([import('./live-object.js'), this.filesLoaded()]);
        return () => bindLiveObject(this, this.valuePath);
      },
    );
    new LazyWork(
      this,
      () => (this.#draftKey ? [this.store, this.#draftKey] : undefined),
      async () => {
        const [{ Drafts }] = await Promise.all([import('./drafts.js'), this.filesLoaded(), textRewriter.load()]);
        return () => new Drafts(this, this.#draftKey).start();
      },
    );
  }

  /**
   * Saves the whole document: through the page's `gz-save` listener, else the dev server, else the opened file, else as a
   * download. A failure shows in the element and leaves `dirty` set.
   */
  async save(): Promise<void> {
    const name = fileOf(this.store).state.name ?? this.defaultFileName;
    await loadSaving().then(
      ({ save }) => save(this, name),
      (cause) => this.showError(cause, name, 'save'),
    );
  }

  /** Asks the user for a file, which replaces the whole document. Call it from a click or a key press. */
  async open(): Promise<void> {
    const [file] = await pickFiles('.json,.jsonc,.tmj,.ldtk,application/json');
    if (!file) return;
    const opening = this.openFile(file);
    this.track(opening);
    await opening;
  }

  /** What a document that came from no file is saved as. */
  protected get defaultFileName(): string {
    return 'data.json';
  }

  protected get isDropTarget(): boolean {
    return this.#drop.isOver;
  }

  /** Takes the files that were dropped. */
  protected async openFiles([file, ...others]: readonly File[]): Promise<void> {
    if (others.length > 0) this.showError('Drop one file at a time.', undefined, 'data');
    else if (file) await this.openFile(file);
  }

  /** Replaces the whole document with a file, once the user has agreed to lose any unsaved changes. */
  protected async openFile(file: File): Promise<void> {
    try {
      const [{ value, text }, handle] = await Promise.all([readJsonFile(file), handleOf(file), textRewriter.load()]);
      if (this.store.dirty && !confirm(strings(this.language).confirmDiscard(file.name))) return;
      const owner = fileOf(this.store).owner ?? this;
      this.attempt('data', file.name, () => owner.adoptFile(value, { name: file.name, text, handle }));
    } catch (cause) {
      this.showError(cause, undefined, 'data');
    }
  }

  /** A user's edit that is over at once: one undo step, then `input` and `change` if anything changed. */
  protected edit(label: string, change: (store: EditorDocument) => void): void {
    const session = this.beginEdit(label);
    session.update(change);
    session.commit();
  }

  /** A user's edit that takes time, such as a drag. */
  protected beginEdit(label: string): EditSession {
    // Now, while the server is there: work has to be savable after it has gone.
    if (!this.store.canUndo) loadSaving().catch(() => undefined);
    return new EditSession(this, this.store, label, this.#sessions);
  }

  /** The first step of an empty state: puts a value at `path`, with any parents that it lacks. */
  protected start(value: unknown): void {
    this.attempt('start', 'path', () => this.edit('Start', (store) => setWithParents(store, this.path, value)));
  }

  protected override interrupt(): void {
    super.interrupt();
    for (const session of [...this.#sessions].reverse()) session.cancel();
  }

  protected override renderError(): TemplateResult {
    return html`${super.renderError()}${[...this.notices.values()]}`;
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    const isOwn = (event: Event): boolean => (event.target as Node).getRootNode() === root;
    // A control's own events tell of half-typed text. Only those of an editor tell of the document.
    const keepInside = (event: Event): void => {
      if (isOwn(event) && !isEditor(event.composedPath()[0]!)) event.stopPropagation();
    };
    root.addEventListener('input', keepInside);
    root.addEventListener('change', keepInside);
    root.addEventListener('keydown', (event) => isOwn(event) && keepButtonKeys(event as KeyboardEvent));
    return root;
  }

  /** A control that is moved or removed loses the focus, and with it the editor would lose the undo key. */
  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement ? (deepActiveElement() as HTMLElement) : undefined;
    this.setState('drop-target', this.isDropTarget);
    super.update(changed);
    if (!focused || this.shadowRoot?.activeElement) return;
    if (focused.isConnected) focused.focus({ preventScroll: true });
    if (!this.shadowRoot?.activeElement)
      this.renderRoot.querySelector<HTMLElement>('.base')?.focus({ preventScroll: true });
  }

  /** A dev server reloads the page whenever a source changes, so there every file has a draft. */
  get #draftKey(): string {
    const project = this.src && !/^(blob|data):/.test(this.src) && devServer()?.project;
    return this.persist || (project ? `${project} ${URL.parse(this.src, document.baseURI)?.pathname}` : '');
  }

  #onShortcut(event: KeyboardEvent): void {
    const shortcut = shortcutOf(event);
    if (!shortcut || event.defaultPrevented) return;
    const [target] = event.composedPath();
    // Text that is being typed has the browser's own undo. The kit's boxes say when they hold none.
    if (shortcut !== 'save' && isTextEntry(target) && !(target as Element).hasAttribute('data-clean')) return;
    consume(event);
    if (shortcut === 'save') void this.save();
    else this.store[shortcut]();
  }
}

/** By shape, since it may be of another copy of the kit. */
function isEditor(target: EventTarget): boolean {
  return ('adoptFile' satisfies keyof DocumentElement) in target;
}

/** Whether an editor is a piece of another, which knows better what a file is for. */
function isPartOfEditor(element: Element): boolean {
  const root = element.getRootNode();
  return root instanceof ShadowRoot && (isEditor(root.host) || isPartOfEditor(root.host));
}
