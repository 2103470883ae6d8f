import type { EditorDocument } from '../document/model/editor-document.js';
import { setWithParents } from '../document/model/set-with-parents.js';
import type { AnimatorData } from '../../formats/animator.js';
import { checkFormat } from '../../core/model/format.js';
import { isObject, jsonEqual, type Json } from '../../core/model/json.js';
import type { SpriteSheet } from '../../stage/model/sprite-sheet.js';
import { gridIn, referenceIn } from './files/grid-picture.js';
import { newAnimator, sheetReference, statesFromClips } from './model/new-states.js';
import type { AnimatorSession } from './animator-session.js';
import type { AnimatorHost, SessionMember } from './session-member.js';
import type { LoadedSheet } from '../../stage/loaded-sheet.js';

/** Throws if a file is no animator. */
export function checkAnimator(data: Json | undefined): void {
  if (data === undefined) return;
  checkFormat(data, 'gizmokit/animator', 1);
  if (isObject(data) && (data.frames || data.textures) && !data.states) {
    throw new TypeError('This is a sprite sheet, not an animator. Give it as sheet-src, or drop it with its picture.');
  }
}

/** A document that has no name yet is named after its sheet. */
export function nameAfterSheet({ documentSession: file, path }: AnimatorHost, sheetName: string): void {
  if (path || file.state.url) return;
  const name = `${sheetName.replace(/\.[^.]*$/, '')}.animator.json`;
  file.state = { ...file.state, text: undefined, handle: undefined, name };
}

/** A file with a state for each of a sheet's clips. */
export function fileFor(host: AnimatorHost, { sheet, name, url }: LoadedSheet): AnimatorData {
  const { documentSession: file, path } = host;
  nameAfterSheet(host, name);
  const home = file.state.url ?? (path ? document.baseURI : url);
  return newAnimator(statesFromClips(sheet), url ? sheetReference(url, home) : encodeURIComponent(name));
}

interface FeedingMember extends SessionMember {
  readonly session: AnimatorSession;
  /** The host's branch of its document. */
  readonly data: Json | undefined;
}

/**
 * Keeps an element's document and its animator equal, while the element is the lead and its file has arrived. Data goes
 * from the document to the animator. It goes the other way only when code gave the animator some, or to fill an empty
 * document from a sheet.
 */
export class DocumentFeed {
  readonly #member: FeedingMember;
  readonly #host: AnimatorHost;
  #isNewFile = false;
  /** What the animator was last given. */
  #fed?: { session: AnimatorSession; data: unknown; sheet: SpriteSheet | null };
  #isRefused = false;
  /** The data that was made from a sheet. It has no value if the document could not take it. */
  #made?: { store: EditorDocument; sheet: SpriteSheet; value: Json | undefined };

  constructor(member: FeedingMember) {
    this.#member = member;
    this.#host = member.host;
  }

  /** Asks for the sheet that the document names, and gives the animator the document's data. */
  toAnimator(isNewFile = false): void {
    this.#isNewFile ||= isNewFile;
    if (!this.#isActive) return;
    const { session } = this.#member;
    const data = this.#member.data;
    const wasNew = this.#isNewFile;
    const file = isObject(data) ? data : session.dataFromCode;
    const { state, remoteOrigins } = this.#host.documentSession;
    const base = state.url;
    const mayLoad = (url: string): boolean => remoteOrigins.allows(url);
    session.sheets.want(
      { override: session.sheetSrc, reference: referenceIn(file), grid: gridIn(file), base, mayLoad },
      wasNew,
    );
    session.sounds.base = base ?? session.sheets.art?.url;
    session.sounds.mayLoad = mayLoad;
    this.#isNewFile = false;

    const fed = this.#fed;
    if (fed?.session === session && fed.data === data && fed.sheet === session.sheet) return;
    this.#fed = { session, data, sheet: session.sheet };
    this.#load(data, wasNew);
  }

  toDocument(): void {
    const { session, role } = this.#member;
    const { store, documentSession } = this.#host;
    // A file that could not be read must not be replaced.
    const isUnread = store.value === undefined && documentSession.state.src;
    if (!this.#isActive || isUnread || this.#isRefused) return;
    const { dataFromCode, sheets } = session;
    if (dataFromCode && (role === 'timeline' || role === 'graph')) this.#adopt(dataFromCode);
    else if (!dataFromCode && sheets.art?.url && !sheets.loading) this.#makeStates(sheets.art);
  }

  get #isActive(): boolean {
    const member = this.#member;
    return member.session.lead === member && !member.loading;
  }

  #load(data: Json | undefined, isNewFile: boolean): void {
    const host = this.#host;
    this.#isRefused = true;
    host.attempt('animator-data', host.documentSession.state.name ?? (host.path || 'value'), () => {
      checkAnimator(data);
      this.#isRefused = false;
    });
    // Do not keep showing the last good data: edits of it would be written into the document that was refused.
    const playable = this.#isRefused ? undefined : (data as unknown as AnimatorData | undefined);
    host.attempt('animator-load', undefined, () => this.#member.session.load(playable, isNewFile));
  }

  /** What code has given the animator goes into the document, as if it had been set as `value`. */
  #adopt(dataFromCode: AnimatorData): void {
    const data = this.#member.data;
    if (jsonEqual(dataFromCode, data)) this.#member.session.load(data as unknown as AnimatorData, false);
    else this.#fill(dataFromCode);
  }

  /** Fills an empty document with a state for each clip, and again for another sheet until it has been edited. */
  #makeStates(art: LoadedSheet): void {
    const { store, path } = this.#host;
    const data = this.#member.data;
    const made = this.#made?.store === store ? this.#made : undefined;
    const hasTried = made?.sheet === art.sheet;
    // After an undo, the document stays empty.
    const isDue =
      data === undefined
        ? !store.canRedo && !(hasTried && made.value === undefined)
        : data === made?.value && !hasTried;
    if (!isDue) return;
    this.#fill(fileFor(this.#host, art));
    // No file holds it yet.
    if (!path) store.markSaved(null);
    this.#made = { store, sheet: art.sheet, value: this.#member.data };
  }

  #fill(value: AnimatorData): void {
    const { store, path } = this.#host;
    this.#host.attempt('fill', 'path', () => (path ? setWithParents(store, path, value) : store.reset(value)));
  }
}
