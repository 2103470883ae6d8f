import { composedContains } from '../foundation/dom.js';
import { languageOf } from '../foundation/language.js';
import { sharedByCopies } from '../foundation/model/copies.js';
import { fileOf, type FileState } from './document-file.js';
import type { EditorElement } from './editor-element.js';
import { GzSaveEvent } from './events.js';
import { fileStrings } from './file-strings.js';
import { decodeText } from './model/decode-text.js';
import { devServer } from './model/dev-server.js';
import type { EditorDocument } from './model/editor-document.js';
import { plainText, textRewriter } from './model/file-text.js';
import { ask } from './notice.js';

/** Writes a file if it still holds `expected`. If it does not, it gives what the file holds. */
type Write = (text: string, expected: string) => Promise<string | undefined>;

/** One save at a time for each document, or the second would take the first for a change on disk. */
const queues = sharedByCopies('save-queues@1', new WeakMap<EditorDocument, Promise<void>>());
/** What takes away the message of the last save, which may be in another editor. */
const messages = sharedByCopies('save-messages@1', new WeakMap<EditorDocument, () => void>());

/** Saves an editor's document. A failure shows in the editor, and never rejects. */
export function save(host: EditorElement, name: string, expected?: string): Promise<void> {
  const { store } = host;
  const saving = (queues.get(store) ?? Promise.resolve()).then(async () => {
    messages.get(store)?.();
    await textRewriter.load();
    try {
      await saveNow(host, store, name, expected);
    } catch (cause) {
      showFailure(host, store, name, cause);
    }
  });
  queues.set(store, saving);
  return saving;
}

async function saveNow(host: EditorElement, store: EditorDocument, name: string, expected?: string): Promise<void> {
  const value = store.ownValue;
  if (value === undefined) return;
  const text = store.serialize();
  const file = fileOf(store);
  const { state, owner = host } = file;
  const event = new GzSaveEvent(name, text, value);
  // A toolbar that is linked by `for` lies outside the element that the page listens on.
  (composedContains(owner, host) ? host : owner).dispatchEvent(event);
  const write = writerOf(state);

  if (event.defaultPrevented) {
    if (event.work.length === 0) return;
    const refusal = (await Promise.all(event.work)).find((result) => result instanceof Response && !result.ok);
    if (refusal instanceof Response) throw new Error(`The server answered ${refusal.status}.`);
  } else if (write) {
    const theirs = await write(text, expected ?? state.text ?? '');
    if (file.state.url !== state.url || file.state.handle !== state.handle) return;
    if (theirs !== undefined) return askWhichToKeep(host, store, name, theirs);
  } else download(name, text);

  // Data that has been replaced meanwhile is not what was saved.
  if (file.state === state) store.markSaved(value);
  if (write && !event.defaultPrevented) file.state = { ...file.state, text };
}

function writerOf({ url, handle }: FileState): Write | undefined {
  const server = devServer();
  if (server && url?.startsWith(`${location.origin}/`)) return (text, expected) => server.write(url, text, expected);
  return handle && ((text, expected) => writeHandle(handle, text, expected));
}

async function writeHandle(handle: FileSystemFileHandle, text: string, expected: string): Promise<string | undefined> {
  // First, since it asks for permission. Nothing reaches the file before `close`.
  const stream = await handle.createWritable();
  try {
    const held = decodeText(await (await handle.getFile()).arrayBuffer());
    if (held !== expected && held !== text) return stream.abort().then(() => held);
    await stream.write(text);
    await stream.close();
    return undefined;
  } catch (cause) {
    await stream.abort().catch(() => undefined);
    throw cause;
  }
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The click has resolved the URL, so the download keeps its data.
  URL.revokeObjectURL(href);
}

function askWhichToKeep(host: EditorElement, store: EditorDocument, name: string, theirs: string): void {
  const texts = fileStrings(languageOf(host));
  const file = fileOf(store);
  const loadTheirs = (): void => {
    (file.owner ?? host).adoptText(theirs);
    file.state = { ...file.state, text: theirs };
    store.markSaved();
  };
  const withdraw = ask(host, 'save', texts.changedOnDisk(name), [
    { label: texts.keepMine, choose: () => void save(host, name, theirs) },
    { label: texts.loadTheirs, choose: () => host.attempt('save', name, loadTheirs) },
  ]);
  keepUntilNext(host, store, withdraw);
}

function showFailure(host: EditorElement, store: EditorDocument, name: string, cause: unknown): void {
  const texts = fileStrings(languageOf(host));
  const downloadCopy = (): void => {
    try {
      download(name, store.serialize());
    } catch {
      // The text may be what failed. The data still gets out.
      download(name, plainText(store.ownValue ?? null));
    }
  };
  host.showError(cause, texts.notSaved(name), 'save');
  const withdraw = ask(host, 'save', texts.stillHere, [
    { label: texts.tryAgain, choose: () => void save(host, name) },
    { label: texts.download, choose: downloadCopy },
  ]);
  keepUntilNext(host, store, withdraw);
}

/** A message lasts until the next save, or until the data that it is about is replaced. */
function keepUntilNext(host: EditorElement, store: EditorDocument, withdraw: () => void): void {
  const stop = store.watch(({ cause }) => cause === 'reset' && clear());
  const clear = (): void => {
    stop();
    withdraw();
    host.clearError('save');
    messages.delete(store);
  };
  messages.set(store, clear);
}
