import { fault, from, say, wordingOf, type Wording } from '../../../core/model/message.js';
import type { GzElement } from '../../../core/element.js';
import { composedContains } from '../../../core/dom.js';
import { GzErrorEvent } from '../../../core/events.js';
import { languageOf } from '../../../core/language.js';
import type { Json } from '../../../core/model/json.js';
import { GzSaveEvent } from '../events.js';
import { fileStrings } from './file-strings.js';
import { plainText } from '../text/file-text.js';
import { parseJson } from '../../../core/load/model/json-text.js';
import type { Choice, Notice } from './notices.js';
import type { SessionState } from './session-state.js';
import { download, writerOf, type Write } from './writers.js';

/** After this long a save counts as stuck. */
const PATIENCE_MILLISECONDS = 10_000;

/** Who asked for a save, and what the file is called. */
interface Request {
  readonly editor: GzElement;
  readonly name: string;
}

interface Save extends Request {
  readonly value: Json;
  readonly text: string;
  readonly order: number;
  readonly file: FileSaves;
  isStuck?: boolean;
}

/** The saves of one file. When a document's data is replaced, those that still run belong to the file that was left. */
class FileSaves {
  readonly running = new Set<Save>();
  /** The latest save that succeeded. */
  newest?: Save;
  /** Why the file may not hold the data, although `dirty` is clear. */
  doubt?: 'download' | 'overwritten';
  /** What the file holds, for a save that is still waiting when the document moves on to another. */
  text?: string;
}

/** Saves a document. Several saves may run at once, so one that never ends blocks no other. */
export class Saves {
  readonly #session: SessionState;
  #file = new FileSaves();
  #count = 0;
  /** Resolves once the kit's last own write has ended or is stuck. The next would take it for a change on disk. */
  #turn: Promise<unknown> = Promise.resolve();
  #errorShownIn?: GzElement;
  #failure?: Wording;

  constructor(session: SessionState) {
    this.#session = session;
  }

  /** Whether the latest save is still running. */
  get isRunning(): boolean {
    return [...this.#file.running].some(({ order }) => order === this.#count);
  }

  /** Why the last save failed, with the file's name. */
  get failure(): Wording | undefined {
    return this.#failure;
  }

  /** Whether an older save ended after the latest, so that the file needs another although `dirty` is clear. */
  get mayBeOverwritten(): boolean {
    return this.#file.doubt === 'overwritten';
  }

  get wasDownloaded(): boolean {
    return this.#file.doubt === 'download';
  }

  /** Whether the file may lack what was last saved: the download was refused, or an older save lands after it. */
  get isInDoubt(): boolean {
    const { doubt, running, newest } = this.#file;
    return doubt !== undefined || (newest !== undefined && [...running].some((save) => mayOverwrite(save, newest)));
  }

  dataReplaced(): void {
    this.#file = new FileSaves();
    this.#clearMessage();
  }

  /**
   * A failure shows in the editor, and never rejects.
   * @param overwrite A text that has been found on disk, and that the user has agreed to replace.
   */
  async save(request: Request, overwrite?: string): Promise<void> {
    const { store, typing } = this.#session;
    typing.commit();
    const value = store.ownValue;
    if (value === undefined) return;
    this.#clearMessage();
    let save: Save | undefined;
    try {
      save = { ...request, value, text: store.serialize(), order: ++this.#count, file: this.#file };
      await this.#send(save, overwrite);
    } catch (cause) {
      this.#failed(request, save, cause);
    }
    this.#session.saveEnded();
  }

  async #send(save: Save, overwrite: string | undefined): Promise<void> {
    const { eventSource = save.editor, state } = this.#session;
    const event = new GzSaveEvent(save.name, save.text, save.value);
    // A toolbar that is linked by `for` lies outside the element that the page listens on.
    (composedContains(eventSource, save.editor) ? save.editor : eventSource).dispatchEvent(event);
    const write = writerOf(state);

    if (event.defaultPrevented) {
      if (event.work.length === 0) return;
      const answers = await this.#watch(save, Promise.all(event.work));
      const refusal = answers.find((answer) => answer instanceof Response && !answer.ok);
      if (refusal instanceof Response)
        throw fault(Error, say('The server answered {status}.', { status: refusal.status }));
      this.#succeeded(save);
    } else if (write) {
      save.file.text = state.text;
      await this.#writeInTurn(save, write, () => overwrite ?? this.#textOnDisk(save.file) ?? '');
    } else {
      download(save.name, save.text);
      this.#succeeded(save, 'download');
    }
  }

  async #writeInTurn(save: Save, write: Write, expected: () => string): Promise<void> {
    const { file, text } = save;
    const writing = this.#turn.then(async () => {
      const found = await write(text, expected());
      // A stuck save of ours may have been written after all, which is no change by someone else.
      const isOurs = found !== undefined && [...file.running].some((other) => other.text === found);
      const theirs = isOurs ? await write(text, found) : found;
      if (theirs === undefined && save.order > (file.newest?.order ?? 0)) this.#noteOnDisk(file, text);
      return theirs;
    });
    let giveUpTurn!: (value?: unknown) => void;
    this.#turn = new Promise((resolve) => (giveUpTurn = resolve));
    const theirs = await this.#watch(save, writing, giveUpTurn).finally(giveUpTurn);
    if (theirs === undefined) this.#succeeded(save);
    else if (file !== this.#file) throw new Error('It has changed on disk.');
    else if (save.order === this.#count) this.#askWhichToKeep(save, theirs);
  }

  #textOnDisk(file: FileSaves): string | undefined {
    return file === this.#file ? this.#session.state.text : file.text;
  }

  #noteOnDisk(file: FileSaves, text: string): void {
    file.text = text;
    if (file === this.#file) this.#session.state = { ...this.#session.state, text };
  }

  /** Shows that a save is running, and offers a way out once it is stuck. */
  async #watch<Result>(save: Save, work: Promise<Result>, stuck?: () => void): Promise<Result> {
    const isLatest = (): boolean => save.order === this.#count && save.file === this.#file;
    const timer = setTimeout(() => {
      save.isStuck = true;
      stuck?.();
      if (isLatest()) this.#offerRetry(save, (texts) => texts.takingLong(save.name));
    }, PATIENCE_MILLISECONDS);
    save.file.running.add(save);
    this.#session.listeners.emit();
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      save.file.running.delete(save);
      if (save.isStuck && isLatest()) this.#clearMessage();
    }
  }

  #succeeded(save: Save, doubt?: 'download'): void {
    const { file } = save;
    if (file !== this.#file) return;
    if (file.newest && save.order < file.newest.order) {
      if (!mayOverwrite(save, file.newest)) return;
      file.doubt = 'overwritten';
      return this.#offerRetry(save, (texts) => texts.mayBeOverwritten(save.name));
    }
    file.newest = save;
    file.doubt = doubt;
    if (!doubt) this.#session.savedValue = save.value;
    this.#session.store.markSaved(save.value);
  }

  #failed(request: Request, save: Save | undefined, cause: unknown): void {
    const isFileLeft = save !== undefined && save.file !== this.#file;
    // A later save of the same file holds this one's edits too, and reports for itself.
    if (save && !isFileLeft && save.order < this.#count) return;
    const editor = this.#session.visibleElement(request.editor) ?? request.editor;
    this.#errorShownIn = editor;
    const notSaved = fileStrings(languageOf(editor)).notSaved(request.name);
    this.#failure = from(notSaved, wordingOf(cause));
    // The editor may lie behind another tab, so the workspace shows it.
    if (this.#session.workspace?.open) editor.dispatchEvent(new GzErrorEvent(String(this.#failure)));
    else editor.showError(cause, notSaved, 'save');
    if (!isFileLeft) return this.#offerRetry(request, (texts) => texts.stillHere);
    const downloadIt = (): void => {
      download(save.name, save.text);
      this.#clearMessage();
    };
    this.#ask(request, (texts) => texts.noLongerOpen(save.name), [
      { label: (texts) => texts.download, choose: downloadIt },
    ]);
  }

  #offerRetry(request: Request, question: Notice['question']): void {
    const { store, typing } = this.#session;
    const downloadCopy = (): void => {
      typing.commit();
      try {
        download(request.name, store.serialize());
      } catch {
        // The text may be what failed. The data still gets out.
        download(request.name, plainText(store.ownValue ?? null));
      }
    };
    this.#ask(request, question, [
      { label: (texts) => texts.tryAgain, choose: () => void this.save(requestOf(request)) },
      { label: (texts) => texts.download, choose: downloadCopy, keepsNotice: true },
    ]);
  }

  #askWhichToKeep(save: Save, theirs: string): void {
    const session = this.#session;
    const loadTheirs = (): void => {
      session.checkData(parseJson(theirs));
      session.store.setText(theirs);
      this.#noteOnDisk(save.file, theirs);
      session.store.markSaved();
      session.announceChange();
    };
    this.#errorShownIn = session.visibleElement(save.editor);
    this.#ask(save, (texts) => texts.changedOnDisk(save.name), [
      { label: (texts) => texts.keepMine, choose: () => void this.save(requestOf(save), theirs) },
      { label: (texts) => texts.loadTheirs, choose: () => this.#errorShownIn?.attempt('save', save.name, loadTheirs) },
    ]);
  }

  #ask({ editor }: Request, question: Notice['question'], choices: readonly Choice[]): void {
    this.#session.notices.ask('save', { question, choices, near: editor });
  }

  /** A message lasts until the next save, or until the data that it is about is replaced. */
  #clearMessage(): void {
    this.#failure = undefined;
    this.#session.notices.withdraw('save');
    this.#errorShownIn?.clearError('save');
    this.#errorShownIn = undefined;
  }
}

const requestOf = ({ editor, name }: Request): Request => ({ editor, name });

const mayOverwrite = (save: Save, newer: Save): boolean => save.order < newer.order && save.text !== newer.text;
