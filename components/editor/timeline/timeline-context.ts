import type { EditSession } from '../document/edit-session.js';
import type { EditorElement } from '../document/editor-element.js';
import type { GzElement } from '../../core/element.js';
import type { AnimatorEdits } from './model/animator-edits.js';
import type { ClipEdits } from './model/clips/clip-edits.js';
import type { SelectedEvents } from './model/event-selection.js';
import type { IssuePlaces } from './model/issues.js';
import type { PreviewPlayer } from './model/preview-player.js';
import type { LoadedSheet } from '../../stage/loaded-sheet.js';
import type { Texts } from './strings.js';

/** What the panels of a timeline know and can do. Each asks for it anew when it renders or acts. */
export interface TimelineContext extends SelectedEvents {
  readonly host: EditorElement;
  readonly player: PreviewPlayer;
  readonly art: LoadedSheet | undefined;
  readonly language: string;
  readonly texts: Texts;
  /** The sheet is still on the way. */
  readonly waiting: boolean;
  readonly flagged: IssuePlaces;
  /** The pointer of the animator in its document. */
  readonly path: string;
  /** Use them inside `edit`, or a session's `update`. */
  readonly edits: AnimatorEdits;
  readonly clipEdits: ClipEdits;
  selectEvents(indexes: readonly number[]): void;
  setDragging(dragging: boolean): void;
  edit(label: string, change: () => void): void;
  beginEdit(label: string): EditSession;
}

export function rulerOf(host: GzElement): HTMLElement {
  return host.renderRoot.querySelector('.playhead-slider')!;
}

/** How far across the ruler a point of it lies, from 0 to 1. It may have been hidden in the middle of a drag. */
export function acrossRuler(host: GzElement, x: number): number {
  return x / Math.max(1, rulerOf(host).clientWidth);
}

/** Moves the focus to one of a timeline's controls once it has rendered. */
export function focusLater(host: GzElement, ...selectors: string[]): void {
  void host.updateComplete.then(() => {
    const found = selectors.map((selector) => host.renderRoot.querySelector<HTMLElement>(selector)).find(Boolean);
    found?.focus();
    if (found instanceof HTMLInputElement) found.select();
  });
}
