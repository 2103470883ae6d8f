import { html, type TemplateResult } from 'lit';
import type { ButtonOptions } from '../../../core/controls/widgets.js';
import { jsonEqual } from '../../../core/model/json.js';
import { fault, from } from '../../../core/model/message.js';
import { valueAt } from '../../../core/model/pointer.js';
import type { LoadedSheet } from '../../../stage/loaded-sheet.js';
import { objectOf, textOf } from '../../../stage/model/sprite-sheet-fields.js';
import type { OpenedBy } from '../../document/files/membership.js';
import type { AnimatorController } from '../animator-controller.js';
import { checkAnimator, fileFor, nameAfterSheet } from '../document-feed.js';
import { AnimatorEdits } from '../model/animator-edits.js';
import { ClipEdits } from '../model/clips/clip-edits.js';
import { newAnimator, statesFromClips } from '../model/new-states.js';
import type { Texts } from '../strings.js';
import { sortFiles, type DroppedFiles } from './dropped-files.js';
import { gridIn, newGrid, referenceIn, referenceTo, type BarePicture } from './grid-picture.js';
import {
  hasPictures,
  isSameFile,
  keepingPictures,
  plainNameOf,
  readPicture,
  sheetFromFiles,
  withPictures,
} from './sheet-files.js';

/** The protected members of the host that the opener needs. */
export interface FileOpenerOptions {
  texts(): Texts;
  openFile(file: File, openedBy: OpenedBy): Promise<boolean>;
  start(value: unknown): void;
  edit(label: string, change: () => void): void;
  /** Called with the sounds that were opened without an animator file. */
  soundsOpened?(files: readonly File[]): void;
  /** Called when a bare picture has been given a grid. Without it, such a picture is refused. */
  gridStarted?(): void;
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

  /** Starts a grid on a picture, with a guess at its frames. `image` is its path from the animator's file. */
  cut(bare: BarePicture, image = bare.name): void {
    const { host, data, session } = this.#member;
    const { texts, start, edit, gridStarted } = this.#options;
    if (!gridStarted) throw fault(Error, from(bare.name, 'A picture needs its sheet. Open it with the JSON file.'));
    const sheet = newGrid(image, bare.picture!);
    session.sheets.open(bare, referenceTo(image));
    if (data === undefined) {
      nameAfterSheet(host, bare.name);
      start(newAnimator([], sheet));
    } else {
      checkAnimator(data);
      edit(texts().openSheet, () => host.store.set(`${host.path}/sheet`, sheet));
    }
    gridStarted();
  }

  async #useFiles({ animator, pages, pictures, sounds }: DroppedFiles, openedBy: OpenedBy): Promise<void> {
    const { host, data, session: before } = this.#member;
    const file = animator ? (valueAt(animator.json, host.path) ?? animator.json) : data;
    const named = referenceIn(file);
    const art = pages.length > 0 ? await withPictures(sheetFromFiles(pages, plainNameOf(named)), pictures) : undefined;
    const isBare = !art && (gridIn(file) || !(named || (!animator && before.sheets.art)));
    const bare = isBare && pictures.length > 0 ? await barePicture(pictures, named) : undefined;
    if (animator) {
      const open = (): Promise<boolean> => this.#options.openFile(animator.file, openedBy);
      const offered = gridIn(file) ? bare : art;
      if (!(await (offered && named ? before.sheets.opening(offered, named, open) : open()))) return;
    }
    // Opening a file may have moved the element to another session.
    const { session } = this.#member;
    const shown = session.sheets.art;
    if (art) this.#useSheet(art, animator !== undefined);
    else if (bare) this.#usePicture(bare, animator !== undefined);
    else if (shown && pictures[0]) session.sheets.open(await withPictures(shown, pictures));
    else if (pictures[0])
      throw fault(Error, from(pictures[0].name, 'A picture needs its sheet. Open it with the JSON file.'));
    for (const sound of sounds) this.#member.session.sounds.open(sound);
    if (!animator) this.#options.soundsOpened?.(sounds);
  }

  /** A picture for a grid that has clips keeps them. It is an edit only if it has another name or size. */
  #usePicture(bare: BarePicture, belongsToFile: boolean): void {
    const { host, data, session } = this.#member;
    const grid = gridIn(data);
    const named = referenceIn(data);
    const isSame = isSameFile(plainNameOf(named), bare.name);
    if (!grid || (!isSame && Object.keys(objectOf(grid.clips)).length === 0)) return this.cut(bare);
    const image = isSame || belongsToFile ? textOf(grid.image) : bare.name;
    const size = { x: bare.picture!.naturalWidth, y: bare.picture!.naturalHeight };
    const { sheets } = session;
    const change = (): void => new ClipEdits(host.store, host.path).setGridPicture(image, size);
    // A picture under a new name must be there before the edit, which would have it fetched.
    if (referenceTo(image) !== named) sheets.open(bare, referenceTo(image));
    if (image !== grid.image || !jsonEqual(size, grid.size))
      this.#options.edit(this.#options.texts().openPicture, change);
    sheets.open(bare, referenceTo(image));
  }

  /**
   * Opening the sheet that the file names only shows it. Opening another sheet is an edit, which adds a state for each
   * new clip. States that were made from the previous sheet and never edited are replaced.
   */
  #useSheet(art: LoadedSheet, belongsToFile: boolean): void {
    const { host, data, session } = this.#member;
    const { sheets, sheet: old } = session;
    const { texts, start, edit } = this.#options;
    const named = gridIn(data) ? '' : referenceIn(data);
    const recordOldClips = (): unknown =>
      old && data && new ClipEdits(host.store, host.path).recordBefore(old, art.sheet);
    if (named && belongsToFile) return sheets.open(art, named);
    if (named && isSameFile(plainNameOf(named), art.name)) {
      edit(texts().openSheet, recordOldClips);
      return sheets.open(keepingPictures(art, sheets.art), named);
    }
    const reference = encodeURIComponent(art.name);
    const isUntouched = old && jsonEqual(data, newAnimator(statesFromClips(old), named));
    sheets.open(art, reference);
    if (data === undefined || isUntouched) return start(fileFor(host, art));
    checkAnimator(data);
    edit(texts().openSheet, () => {
      recordOldClips();
      new AnimatorEdits(host.store, host.path, art.sheet).useSheet(reference, art.sheet, old);
    });
  }
}

/** The one picture among some files, or the one that a grid names. */
async function barePicture(files: readonly File[], named: string): Promise<BarePicture> {
  const file = files.length === 1 ? files[0] : files.find(({ name }) => isSameFile(name, plainNameOf(named)));
  if (!file) throw fault(Error, from(files[1]!.name, 'Open one picture at a time, or pack the pictures into a sheet.'));
  return { name: file.name, picture: await readPicture(file) };
}
