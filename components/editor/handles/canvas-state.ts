import type { EditSession } from '../document/edit-session.js';
import type { EditorDocument } from '../document/model/editor-document.js';
import { announcementOf } from './announcement.js';
import { GESTURES, type Activity, type CanvasHost } from './canvas-host.js';
import type { Board } from './model/board.js';
import type { Handle, Tools } from './model/handle.js';
import { checkedCell } from './model/view/ground-grid.js';
import type { strings } from './strings.js';

/** What only the canvas's element can do. */
export interface CanvasElement extends Pick<CanvasHost, 'store' | 'text' | 'beginEdit' | 'change' | 'leave'> {
  setState(name: string, on: boolean): void;
  requestUpdate(): void;
}

/** What the user is doing on a canvas: the running gesture, the modes that are on, and the last announcement. */
export class CanvasState implements CanvasHost {
  /** What a screen reader was last told. */
  announcement = '';
  /** What the last command has to say to everyone. */
  notice?: string;
  readonly #element: CanvasElement;
  readonly #activities = new Set<Activity>();
  #grid = 0;

  constructor(
    readonly board: Board,
    element: CanvasElement,
  ) {
    this.#element = element;
  }

  store(): EditorDocument {
    return this.#element.store();
  }

  text(): ReturnType<typeof strings> {
    return this.#element.text();
  }

  grid(): number {
    return this.#grid;
  }

  /** Applies the `snap` property. `typed` is its attribute, which the error for a bad value quotes. */
  setSnap(snap: number | undefined, typed: string | null): void {
    this.#grid = snap === undefined ? 0 : checkedCell(snap, typed);
    this.#activities[snap === undefined ? 'delete' : 'add']('snapping');
  }

  select(handles: Iterable<Handle>): void {
    const paths = [...handles].map(({ path }) => path);
    this.board.keepView();
    // With no handle selected, the document's selection belongs to another editor. Leave it.
    if (paths.length === 0 && this.board.selected.size === 0) return;
    this.store().select(paths);
    this.announce();
  }

  chooseTools(tools: Tools): void {
    const text = this.text();
    this.board.tools = tools;
    this.announcement = `${text[tools.tool]}, ${tools.isLocal ? text.local : text.world}`;
  }

  beginEdit(label: string): EditSession {
    return this.#element.beginEdit(label);
  }

  change(session: EditSession, work: (store: EditorDocument) => void): void {
    this.#element.change(session, work);
  }

  announce(notice?: string): void {
    this.notice = notice;
    this.announcement = notice ?? announcementOf(this.board, this.text());
    this.#element.requestUpdate();
  }

  isActive(activity: Activity): boolean {
    return this.#activities.has(activity);
  }

  setActivity(activity: Activity, on: boolean): void {
    this.#activities[on ? 'add' : 'delete'](activity);
    for (const gesture of GESTURES) this.#element.setState(gesture, this.#activities.has(gesture));
    this.#element.requestUpdate();
  }

  leave(): void {
    this.#element.leave();
  }
}
