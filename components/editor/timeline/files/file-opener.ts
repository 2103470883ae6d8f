import { html, type TemplateResult } from 'lit';
import type { ButtonOptions } from '../../../core/controls/widgets.js';
import { isObject, jsonEqual, type Json } from '../../../core/model/json.js';
import { fault, from } from '../../../core/model/message.js';
import { valueAt } from '../../../core/model/pointer.js';
import type { LoadedSheet } from '../../../stage/loaded-sheet.js';
import type { OpenedBy } from '../../document/files/membership.js';
import type { AnimatorController } from '../animator-controller.js';
import { checkAnimator, fileFor } from '../document-feed.js';
import { AnimatorEdits } from '../model/animator-edits.js';
import { newAnimator, statesFromClips } from '../model/new-states.js';
import type { Texts } from '../strings.js';
import { sortFiles, type DroppedFiles } from './dropped-files.js';
import { hasPictures, keepingPictures, plainNameOf, sheetFromFiles, withPictures } from './sheet-files.js';

/** The protected members of the host that the opener needs. */
export interface FileOpenerOptions {
  texts(): Texts;
  openFile(file: File, openedBy: OpenedBy): Promise<boolean>;
  start(value: unknown): void;
  edit(label: string, change: () => void): void;
  /** Called with the sounds that were opened without an animator file. */
  soundsOpened?(files: readonly File[]): void;
}

/** Opens what a user picks for a timeline or a preview, or drops on it: an animator, a sheet, pictures and sounds. */
export class FileOpener {
  readonly #member: AnimatorController;
  readonly #options: FileOpenerOptions;

  constructor(member: AnimatorController, options: FileOpenerOptions) {
    this.#member = member;
    this.#options = options;
  }

  /** The button of an empty state, which asks for the sheet or for its missing picture. */
  get button(): ButtonOptions {
    const { host, session } = this.#member;
    const { art } = session.sheets;
    const texts = this.#options.texts();
    const label = art && !hasPictures(art) ? texts.openPicture : texts.openSheet;
    return { label, part: 'open-sheet', press: () => void host.open() };
  }

  renderDropTarget(): TemplateResult {
    return html`<div part="drop-target" class="drop-target">${this.#options.texts().dropHere}</div>`;
  }

  /** Hands the files to the session's lead if that can open them, since the animator plays the lead's document. */
  async open(files: readonly File[], openedBy: OpenedBy): Promise<void> {
    const { host, session } = this.#member;
    const { lead } = session;
    if (lead?.openFiles && lead !== this.#member) return lead.openFiles(files, openedBy);
    try {
      await this.#useFiles(await sortFiles(files, Boolean(host.path)), openedBy);
      host.clearError('open');
    } catch (cause) {
      host.showError(cause, undefined, 'open');
    }
  }

  async #useFiles({ animator, pages, pictures, sounds }: DroppedFiles, openedBy: OpenedBy): Promise<void> {
    const { host, data, session: before } = this.#member;
    const named = sheetNamedIn(animator ? (valueAt(animator.json, host.path) ?? animator.json) : data);
    const art =
      pages.length > 0 ? await withPictures(sheetFromFiles(pages, named && plainNameOf(named)), pictures) : undefined;
    if (animator) {
      const open = (): Promise<boolean> => this.#options.openFile(animator.file, openedBy);
      if (!(await (art && named ? before.sheets.opening(art, named, open) : open()))) return;
    }
    // Opening a file may have moved the element to another session.
    const { session } = this.#member;
    const shown = session.sheets.art;
    if (art) this.#useSheet(art, animator !== undefined);
    else if (shown && pictures[0]) session.sheets.open(await withPictures(shown, pictures));
    else if (pictures[0])
      throw fault(Error, from(pictures[0].name, 'A picture needs its sheet. Open it with the JSON file.'));
    for (const sound of sounds) this.#member.session.sounds.open(sound);
    if (!animator) this.#options.soundsOpened?.(sounds);
  }

  /**
   * Opening the sheet that the file names only shows it. Opening another sheet is an edit, which adds a state for each
   * clip. States that were made from the previous sheet and never edited are replaced.
   */
  #useSheet(art: LoadedSheet, belongsToFile: boolean): void {
    const { host, data, session } = this.#member;
    const { sheets } = session;
    const { texts, start, edit } = this.#options;
    const named = sheetNamedIn(data);
    if (named && belongsToFile) return sheets.open(art, named);
    if (named && plainNameOf(named) === art.name) return sheets.open(keepingPictures(art, sheets.art), named);
    const reference = encodeURIComponent(art.name);
    const isUntouched = session.sheet && jsonEqual(data, newAnimator(statesFromClips(session.sheet), named));
    sheets.open(art, reference);
    if (data === undefined || isUntouched) return start(fileFor(host, art));
    checkAnimator(data);
    edit(texts().openSheet, () => new AnimatorEdits(host.store, host.path, art.sheet).useSheet(reference, art.sheet));
  }
}

function sheetNamedIn(data: Json | undefined): string | undefined {
  return isObject(data) && typeof data.sheet === 'string' ? data.sheet : undefined;
}
