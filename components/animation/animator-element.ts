import { ContextProvider } from '@lit/context';
import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { fileOf } from '../document/document-file.js';
import { EditorElement } from '../document/editor-element.js';
import type { DocumentChange, EditorDocument } from '../document/model/editor-document.js';
import { setWithParents } from '../document/model/set-with-parents.js';
import type { AnimatorData } from '../formats/animator.js';
import { checkFormat } from '../foundation/model/format.js';
import { isObject, jsonEqual, type Json } from '../foundation/model/json.js';
import { ProviderLink } from '../foundation/provider-link.js';
import { Subscription } from '../foundation/subscription.js';
import type { SpriteSheet } from '../stage/model/sprite-sheet.js';
import type { Animator } from './model/animator.js';
import { newAnimator, sheetReference, statesFromClips } from './model/new-states.js';
import { animatorContext, playbackOf, type Duty, type Offer, type Playback } from './playback.js';
import type { SheetArt } from './sheet-files.js';

/**
 * Finds the animator that an element shows, and provides it to those inside. Of the elements that share an animator,
 * the lead keeps it supplied with its document's data and the sheet that this names.
 */
export abstract class AnimatorElement extends EditorElement {
  /** The URL of a sprite sheet's JSON, used in place of the file's `sheet`. With no data, each clip becomes a state. */
  @property({ attribute: 'sheet-src' }) sheetSrc = '';

  /** @internal */
  abstract readonly duty: Duty;

  readonly #own = playbackOf();
  #given?: Playback;
  #wantedState?: string;
  #isNewFile = false;
  #shownProblem?: string;
  #inheritedPath = '';
  /** What the animator was last given. */
  #fed?: { playback: Playback; data: unknown; sheet: SpriteSheet | null; isRefused: boolean };
  /** The data that this element made from a sheet. It has no value if the document could not take it. */
  #made?: { store: EditorDocument; sheet: SpriteSheet; value: Json | undefined };

  readonly #link = new ProviderLink(this, animatorContext, () => this.#rebind());
  readonly #provider = new ContextProvider(this, { context: animatorContext });
  readonly #membership = new Subscription(
    this,
    () => this.playback,
    (playback) => playback.join(this),
  );

  /** The animator on show: the one set here, else a provider's, else the element's own. */
  get animator(): Animator {
    return this.playback.animator;
  }

  @property({ attribute: false })
  set animator(animator: Animator | undefined) {
    this.attempt('animator', 'animator', () => {
      if (animator && typeof animator.advance !== 'function') throw new TypeError('It must be an Animator.');
      this.#given = animator ? playbackOf(animator) : undefined;
    });
    this.#rebind();
  }

  /** The name of the selected state. Set before the data has arrived, it waits for it. */
  get state(): string | null {
    return this.#wantedState ?? this.playback.player.state?.name ?? null;
  }

  @property()
  set state(name: string | null | undefined) {
    this.#wantedState = name || undefined;
    if (this.playback.player.indexOf(this.#wantedState) >= 0) this.#selectWanted();
    this.requestUpdate();
  }

  override get ready(): Promise<void> {
    return this.#settle(() => super.ready);
  }

  /** @internal */
  get playback(): Playback {
    const offer = this.#link.value;
    return this.#given ?? (offer && this.#accepts(offer) ? offer.playback : this.#own);
  }

  /** Whether the data or the sheet is still on the way. */
  protected get waiting(): boolean {
    const { lead = this, sheets } = this.playback;
    return lead.loading || sheets.loading !== undefined;
  }

  protected override get defaultFileName(): string {
    return 'animator.json';
  }

  protected override checkFile(data: Json | undefined): void {
    if (data === undefined) return;
    checkFormat(data, 'gizmokit/animator', 1);
    if (isObject(data) && data.frames && !data.states) {
      throw new TypeError(
        'This is a sprite sheet, not an animator. Give it as sheet-src, or drop it with its picture.',
      );
    }
  }

  protected override documentChanged(change: DocumentChange): void {
    super.documentChanged(change);
    if (change.cause === 'state' || change.cause === 'schema') return;
    if (change.cause === 'reset') this.#isNewFile = true;
    // At once, so that the animator is up to date in a listener of `input` or `change`.
    this.#feed();
  }

  override connectedCallback(): void {
    this.#provide();
    super.connectedCallback();
    this.#rebind();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#inheritPath();
    super.willUpdate(changed);
    this.#rebind();
    if (changed.has('sheetSrc')) this.playback.lead?.requestUpdate();
    this.#feed();
    this.#adoptDataFromCode();
    this.#makeStatesFromSheet();
    if (!this.waiting && this.playback.player.states.length > 0) this.#selectWanted();
    this.#showSheetProblem();
    this.setState('loading', this.waiting);
    this.setState('playing', this.playback.player.playing);
  }

  /** A file with a state for each of a sheet's clips. A document that has no name yet is named after the sheet. */
  protected fileFor({ sheet, name, url }: SheetArt): AnimatorData {
    const file = fileOf(this.store);
    if (!this.path && !file.state.url) file.state = { name: `${name.replace(/\.[^.]*$/, '')}.animator.json` };
    const home = file.state.url ?? (this.path ? document.baseURI : url);
    return newAnimator(statesFromClips(sheet), url ? sheetReference(url, home) : encodeURIComponent(name));
  }

  #accepts({ playback, store, isVacant }: Offer): boolean {
    const isShared = store === this.store;
    const editor = [...playback.members].find((member) => member.duty === 'edit') ?? this;
    const editsTheSame = editor.store === this.store && editor.path === this.path;
    if (this.duty === 'edit') return editsTheSame && (isShared || isVacant);
    return isShared || (isVacant && editor === this);
  }

  #rebind(): void {
    this.#membership.sync();
    this.#provide();
  }

  #provide(): void {
    const { playback, store, path } = this;
    const isVacant = store.value === undefined && !this.src && !this.loading;
    const old: Offer | undefined = this.#provider.value;
    if (old?.playback === playback && old.store === store && old.path === path && old.isVacant === isVacant) return;
    if (old?.playback !== playback) this.interrupt();
    this.#provider.setValue({ playback, store, path, isVacant });
    this.requestUpdate();
  }

  /** An element with no `path` of its own works on its provider's branch. */
  #inheritPath(): void {
    const offer = this.#link.value;
    if (this.path && this.path !== this.#inheritedPath) return;
    this.path = this.#inheritedPath = offer?.store === this.store ? offer.path : '';
  }

  #feed(): void {
    const { playback, data } = this;
    if (playback.lead !== this || this.loading) return;
    const isNewFile = this.#isNewFile;
    const override = this.sheetSrc || ([...playback.members].find((member) => member.sheetSrc)?.sheetSrc ?? '');
    const { sheet: named } = (isObject(data) ? data : playback.dataFromCode) ?? {};
    const reference = typeof named === 'string' ? named : '';
    playback.sheets.want({ override, reference, base: fileOf(this.store).state.url }, isNewFile);

    const { sheet } = playback;
    const fed = this.#fed;
    this.#isNewFile = false;
    if (fed?.playback === playback && fed.data === data && fed.sheet === sheet) return;
    let isRefused = true;
    this.attempt('animator-data', fileOf(this.store).state.name ?? (this.path || 'value'), () => {
      this.checkFile(data);
      isRefused = false;
    });
    this.#fed = { playback, data, sheet, isRefused };
    // The last good data cannot stay on show here, since its edits would land in the document that was refused.
    const playable = isRefused ? undefined : (data as unknown as AnimatorData | undefined);
    this.attempt('animator-load', undefined, () => playback.load(playable, isNewFile));
  }

  /** What code has given the animator goes into an editor's document, as if it had been set as `value`. */
  #adoptDataFromCode(): void {
    const { dataFromCode } = this.playback;
    if (!dataFromCode || this.duty !== 'edit' || !this.#mayFillDocument) return;
    if (jsonEqual(dataFromCode, this.data)) this.playback.load(this.data as unknown as AnimatorData, false);
    else this.#fillDocument(dataFromCode);
  }

  /** Fills an empty document with a state for each clip, and again for another sheet until it has been edited. */
  #makeStatesFromSheet(): void {
    const { store, data } = this;
    const { dataFromCode, sheets } = this.playback;
    const { art } = sheets;
    const made = this.#made?.store === store ? this.#made : undefined;
    if (!art?.url || sheets.loading || dataFromCode || !this.#mayFillDocument) return;
    // After an undo, the document stays empty.
    const isDue = data === undefined ? !store.canRedo : data === made?.value && art.sheet !== made.sheet;
    if (!isDue || (made?.sheet === art.sheet && made.value === undefined)) return;
    this.#fillDocument(this.fileFor(art));
    // No file holds it yet.
    if (!this.path) store.markSaved(null);
    this.#made = { store, sheet: art.sheet, value: this.data };
  }

  /** Not while a file is on the way, nor in place of one that could not be read. */
  get #mayFillDocument(): boolean {
    const { store } = this;
    const isUnread = store.value === undefined && fileOf(store).owner?.src;
    return this.playback.lead === this && !this.loading && !isUnread && !this.#fed?.isRefused;
  }

  #fillDocument(value: AnimatorData): void {
    const { store, path } = this;
    this.attempt('fill', 'path', () => (path ? setWithParents(store, path, value) : store.reset(value)));
  }

  #selectWanted(): void {
    const name = this.#wantedState;
    if (name === undefined) return;
    const { player } = this.playback;
    this.#wantedState = undefined;
    this.attempt('state', 'state', () => {
      const index = player.indexOf(name);
      if (index >= 0) return player.select(index);
      const known = player.states.map((state) => `"${state?.name}"`).join(', ');
      throw new RangeError(`There is no state "${name}". The states are: ${known}.`);
    });
  }

  #showSheetProblem(): void {
    const { lead, sheets } = this.playback;
    const problem = lead === this ? sheets.problem : undefined;
    if (problem === this.#shownProblem) return;
    this.#shownProblem = problem;
    if (problem) this.showError(problem, undefined, 'sheet');
    else this.clearError('sheet');
  }

  /** Waits for the lead's files, not for its `ready`, which may be waiting for this element. */
  async #settle(drawn: () => Promise<void>): Promise<void> {
    for (;;) {
      await drawn();
      const { lead = this, sheets } = this.playback;
      if (lead.isUpdatePending) await lead.updateComplete.catch(() => undefined);
      else if (lead.loading) await nextChangeOfFile(lead.store);
      else if (sheets.loading) await sheets.loading;
      else if (!this.isUpdatePending) return;
    }
  }
}

function nextChangeOfFile(store: EditorDocument): Promise<void> {
  return new Promise((resolve) => {
    const stop = fileOf(store).listeners.add(() => resolve(stop()));
  });
}
