import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Membership, OpenedBy } from '../document/files/member.js';
import { consume, isTextEntry } from '../../core/dom.js';
import { isObject, jsonEqual, type Json } from '../../core/model/json.js';
import { valueAt } from '../../core/model/pointer.js';
import { Subscription } from '../../core/subscription.js';
import type { ButtonOptions } from '../../core/controls/widgets.js';
import type { LoadedSheet } from '../../stage/loaded-sheet.js';
import { AnimatorElement } from './animator-element.js';
import { fileFor } from './document-feed.js';
import { sortFiles, type DroppedFiles } from './files/dropped-files.js';
import { GzPlayheadEvent } from './events.js';
import { AnimatorEdits } from './model/animator-edits.js';
import { nameOf } from '../../game/animator/model/motion.js';
import { newAnimator, statesFromClips } from './model/new-states.js';
import { hasPictures, keepingPictures, plainNameOf, sheetFromFiles, withPictures } from './files/sheet-files.js';
import { strings, type Texts } from './strings.js';

/** What the timeline and the preview have in common: they open files, and have the keys that play and step. */
export abstract class AnimatorView extends AnimatorElement {
  /** What `gz-playhead` last told. */
  #told?: string;

  constructor() {
    super();
    new Subscription(
      this,
      () => this.session.player,
      (player) => player.moved.add(() => this.hasUpdated && this.#tellPlayhead()),
    );
    this.addEventListener('keydown', (event) => this.#onKeyDown(event));
  }

  protected override get membership(): Membership {
    return { ...super.membership, openArt: (files, openedBy) => this.openFiles(files, openedBy) };
  }

  protected get texts(): Texts {
    return strings(this.language);
  }

  protected get openAction(): ButtonOptions {
    const { art } = this.session.sheets;
    const label = art && !hasPictures(art) ? this.texts.openPicture : this.texts.openSheet;
    return { label, part: 'open-sheet', press: () => void this.open() };
  }

  protected renderDropTarget(): TemplateResult | typeof nothing {
    return this.isDropTarget ? html`<div part="drop-target" class="drop-target">${this.texts.dropHere}</div>` : nothing;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.setState('empty', this.session.player.states.length === 0);
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.#tellPlayhead();
  }

  /** Called for sounds that were opened with no animator file. */
  protected soundsOpened?(files: readonly File[]): void;

  protected override async openFiles(files: readonly File[], openedBy: OpenedBy): Promise<void> {
    const { lead } = this.session;
    if (lead && lead !== this && lead.sessionRole !== 'provider')
      return (lead as AnimatorView).openFiles(files, openedBy);
    try {
      await this.#useFiles(await sortFiles(files, Boolean(this.path)), openedBy);
      this.clearError('open');
    } catch (cause) {
      this.showError(cause, undefined, 'open');
    }
  }

  async #useFiles({ animator, pages, pictures, sounds }: DroppedFiles, openedBy: OpenedBy): Promise<void> {
    const { session } = this;
    const named = sheetNamedIn(animator ? (valueAt(animator.json, this.path) ?? animator.json) : this.data);
    const art =
      pages.length > 0 ? await withPictures(sheetFromFiles(pages, named && plainNameOf(named)), pictures) : undefined;
    if (animator) {
      const open = (): Promise<boolean> => this.openFile(animator.file, openedBy);
      if (!(await (art && named ? session.sheets.opening(art, named, open) : open()))) return;
    }
    const shown = this.session.sheets.art;
    if (art) this.#useSheet(art, animator !== undefined);
    else if (shown && pictures[0]) this.session.sheets.open(await withPictures(shown, pictures));
    else if (pictures[0])
      throw new Error(`${pictures[0].name}: A picture needs its sheet. Open it with the JSON file.`);
    for (const sound of sounds) this.session.sounds.open(sound);
    if (!animator) this.soundsOpened?.(sounds);
  }

  /**
   * The sheet that the file names is only shown. Another one is an edit: it adds states for its clips, or replaces those
   * that were made from the last sheet and never touched.
   */
  #useSheet(art: LoadedSheet, belongsToFile: boolean): void {
    const { data, session } = this;
    const named = sheetNamedIn(data);
    if (named && belongsToFile) return session.sheets.open(art, named);
    if (named && plainNameOf(named) === art.name)
      return session.sheets.open(keepingPictures(art, session.sheets.art), named);
    const reference = encodeURIComponent(art.name);
    const isUntouched = session.sheet && jsonEqual(data, newAnimator(statesFromClips(session.sheet), named));
    session.sheets.open(art, reference);
    if (data === undefined || isUntouched) return this.start(fileFor(this, art));
    this.checkFile(data);
    this.edit(this.texts.openSheet, (store) =>
      new AnimatorEdits(store, this.path, art.sheet).useSheet(reference, art.sheet),
    );
  }

  /** A timeline's own preview leaves this to the timeline. */
  #tellPlayhead(): void {
    const { state, canPlay, duration, animator } = this.session.player;
    const news = `${nameOf(state)} ${animator.progress} ${duration}`;
    if (!state || !canPlay || news === this.#told || this.isInsideTimeline) return;
    this.#told = news;
    this.dispatchEvent(new GzPlayheadEvent(state.name, animator.progress, animator.progress * duration));
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { player } = this.session;
    const target = event.composedPath()[0] as Element;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || !player.canPlay) return;
    if (target.getRootNode() !== this.renderRoot || isTextEntry(target) || target.matches('select, summary')) return;
    const step = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[event.key];
    if (step) player.step(step);
    else if (event.key === 'Home' || event.key === 'End') player.seek(event.key === 'Home' ? 0 : 1);
    else if (event.key !== ' ') return;
    else if (!event.repeat) player.toggle();
    consume(event);
  }
}

function sheetNamedIn(data: Json | undefined): string | undefined {
  return isObject(data) && typeof data.sheet === 'string' ? data.sheet : undefined;
}
