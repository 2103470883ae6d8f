import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { fileOf } from '../document/document-file.js';
import { pickFiles } from '../document/file-dialogs.js';
import { readJson } from '../document/load-json.js';
import { consume, isTextEntry } from '../foundation/dom.js';
import { isObject, jsonEqual } from '../foundation/model/json.js';
import type { ButtonOptions } from '../foundation/widgets.js';
import { AnimatorElement } from './animator-element.js';
import { AnimatorEdits } from './model/animator-edits.js';
import { newAnimator, statesFromClips } from './model/new-states.js';
import { isPicture, sheetFromFile, withPicture, type SheetArt } from './sheet-files.js';
import { strings, type Texts } from './strings.js';

/** What the timeline and the preview have in common: they open files, and have the keys that play and step. */
export abstract class AnimatorView extends AnimatorElement {
  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.#onKeyDown(event));
  }

  /** Asks the user for an animator file, a sheet, its picture, or several of them. Call it from a click or a key press. */
  override async open(): Promise<void> {
    const opening = this.openFiles(await pickFiles('.json,application/json,image/*', true));
    this.track(opening);
    await opening;
  }

  protected get texts(): Texts {
    return strings(this.language);
  }

  protected get openAction(): ButtonOptions {
    const { art } = this.playback.sheets;
    const label = art && !art.picture ? this.texts.openPicture : this.texts.openSheet;
    return { label, part: 'open-sheet', press: () => void this.open() };
  }

  protected renderDropTarget(): TemplateResult | typeof nothing {
    return this.isDropTarget ? html`<div part="drop-target" class="drop-target">${this.texts.dropHere}</div>` : nothing;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.setState('empty', this.playback.player.states.length === 0);
  }

  protected override async openFiles(files: readonly File[]): Promise<void> {
    const { lead, sheets } = this.playback;
    if (lead !== this && lead instanceof AnimatorView) return lead.openFiles(files);
    if (files.length === 0) return;
    try {
      const pictures = files.filter(isPicture);
      const reading = files.filter((file) => !isPicture(file)).map(async (file) => ({ file, json: await read(file) }));
      const texts = await Promise.all(reading);
      const [sheet, ...otherSheets] = texts.filter(({ json }) => isObject(json) && (json.frames || json.meta));
      const [animator, ...others] = texts.filter((text) => text !== sheet);
      if (otherSheets.length + others.length > 0) throw new Error('Open one sheet and one animator file at a time.');
      if (animator && !(isObject(animator.json) && (animator.json.states || this.path))) {
        throw new Error(`${animator.file.name}: This is neither a sprite sheet nor an animator.`);
      }

      const art = sheet && (await withPicture(sheetFromFile(sheet.json, sheet.file), pictures));
      if (animator) {
        await this.openFile(animator.file);
        // The user kept their unsaved changes, or the file was refused.
        if (this.store.dirty || fileOf(this.store).state.name !== animator.file.name) return;
      }
      if (art) this.#useSheet(art, animator !== undefined);
      else if (sheets.art && pictures.length > 0) sheets.open(await withPicture(sheets.art, pictures));
      else if (!animator) throw new Error(`${files[0]!.name}: A picture needs its sheet. Open it with the JSON file.`);
      this.clearError('open');
    } catch (cause) {
      this.showError(cause, undefined, 'open');
    }
  }

  /**
   * The sheet that the file names is only shown. Another one is an edit: it adds states for its clips, or replaces those
   * that were made from the last sheet and never touched.
   */
  #useSheet(art: SheetArt, belongsToFile: boolean): void {
    const { data, playback } = this;
    const named = isObject(data) && typeof data.sheet === 'string' ? data.sheet : undefined;
    const reference = encodeURIComponent(art.name);
    const isNamed = belongsToFile || [art.name, reference].includes(named?.split('/').at(-1) ?? '');
    if (named && isNamed) {
      const picture = art.picture ?? (belongsToFile ? undefined : playback.sheets.art?.picture);
      return playback.sheets.open({ ...art, picture }, named);
    }
    const isUntouched = playback.sheet && jsonEqual(data, newAnimator(statesFromClips(playback.sheet), named));
    playback.sheets.open(art, reference);
    if (data === undefined || isUntouched) return this.start(this.fileFor(art));
    this.checkFile(data);
    this.edit(this.texts.openSheet, (store) =>
      new AnimatorEdits(store, this.path, art.sheet).useSheet(reference, art.sheet),
    );
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { player } = this.playback;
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

async function read(file: File): ReturnType<typeof readJson> {
  if (!/\.(ase|aseprite)$/i.test(file.name)) return readJson(file);
  throw new Error(
    `${file.name}: In Aseprite, use Export Sprite Sheet with JSON Data, and open the two files it writes.`,
  );
}
