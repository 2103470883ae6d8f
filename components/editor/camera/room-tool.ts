import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { button } from '../../core/controls/widgets.js';
import { consume, toLocal } from '../../core/dom.js';
import { cornersOf, rectAround, type Box, type Rect } from '../../core/model/geometry.js';
import { roundTo } from '../../core/model/numbers.js';
import type { Vec2 } from '../../core/model/vector.js';
import { startDrag } from '../../core/pointer/drag.js';
import { readWheel } from '../../core/pointer/wheel.js';
import type { CameraRig } from '../../game/camera/model/camera-rig.js';
import type { GzVectorCanvas } from '../handles/vector-canvas.js';
import { draggedRoom, roomRects, screenAt, type RoomGuides } from './model/new-room.js';
import { screenOf } from './model/outlines.js';
import { overviewOf, zoomedAbout } from './model/overview.js';
import { strings } from './strings.js';

const roomsIcon = 'M2 3.5h7v6H2zM9 6.5h5v6H7v-3';
const ZOOM_PER_NOTCH = 1.2;

export interface RoomToolSource {
  rig(): CameraRig;
  /** The profile's area. */
  area(): unknown;
  /** Whether the game is zoomed out for drawing, and the level that this should show. */
  isOverGame(): boolean;
  level(): Box | undefined;
  add(room: Rect): void;
  /** The user has finished drawing. */
  done(): void;
}

/** While it is on, a drag on the game or on the map draws a room. The game is zoomed out meanwhile. */
export class RoomTool implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #source: RoomToolSource;
  #session?: { readonly rig: CameraRig; readonly isOverGame: boolean; readonly listening: AbortController };

  constructor(host: ReactiveElement, source: RoomToolSource) {
    this.#host = host;
    this.#source = source;
    host.addController(this);
  }

  get isOn(): boolean {
    return this.#session !== undefined;
  }

  hostUpdate(): void {
    const [session, source] = [this.#session, this.#source];
    if (session?.rig !== source.rig() || session.isOverGame !== source.isOverGame()) this.stop();
  }

  hostDisconnected(): void {
    this.stop();
  }

  stop(): void {
    const session = this.#session;
    if (!session) return;
    this.#session = undefined;
    session.listening.abort();
    session.rig.showInstead(undefined);
    this.#host.requestUpdate();
  }

  renderButton(language: string): TemplateResult {
    return button({
      label: strings(language).drawRooms,
      icon: roomsIcon,
      part: 'draw-rooms',
      look: 'filled',
      pressed: this.isOn,
      press: () => (this.isOn ? this.#finish() : this.#start()),
    });
  }

  /** What takes the drags. It lies on the canvas that `canvas` gives. With a language it says how to draw. */
  renderSurface(canvas: () => GzVectorCanvas, language?: string): TemplateResult | typeof nothing {
    if (!this.isOn) return nothing;
    const wheel = { handleEvent: (event: WheelEvent) => this.#zoom(event, canvas()), passive: false };
    return html`<div
      part="room-surface"
      class="room-surface"
      @pointerdown=${(event: PointerEvent) => this.#draw(event, canvas())}
      @wheel=${language ? wheel : nothing}
    >
      <div class="draft" hidden><span class="chip" dir="ltr"></span></div>
      ${language ? html`<span part="hint" class="chip">${strings(language).drawHint}</span>` : nothing}
    </div>`;
  }

  #start(): void {
    const source = this.#source;
    const listening = new AbortController();
    const { signal } = listening;
    const { rig, isOverGame } = (this.#session = { rig: source.rig(), isOverGame: source.isOverGame(), listening });
    if (isOverGame) rig.showInstead(overviewOf(rig, source.level()));
    // A drag listens on the way down too, and keeps the Escape that cancels it.
    addEventListener('keydown', (event) => event.key === 'Escape' && !event.defaultPrevented && this.#finish(), {
      signal,
    });
    // An editor that is hidden, as in a closed workspace, must not leave the game zoomed out.
    const sizes = new ResizeObserver(() => this.#host.checkVisibility() || this.stop());
    sizes.observe(this.#host);
    signal.addEventListener('abort', () => sizes.disconnect());
    this.#host.requestUpdate();
  }

  #finish(): void {
    this.stop();
    this.#source.done();
  }

  #zoom(event: WheelEvent, canvas: GzVectorCanvas): void {
    consume(event);
    const { notches, pinchScale = ZOOM_PER_NOTCH ** -notches } = readWheel(event);
    const rig = this.#source.rig();
    rig.showInstead(zoomedAbout(rig.pose, worldAt(canvas, event), pinchScale));
  }

  #draw(press: PointerEvent, canvas: GzVectorCanvas): void {
    if (press.button !== 0) return;
    // Otherwise a game or a camera that listens further up would take the press too.
    consume(press);
    const surface = press.currentTarget as HTMLElement;
    const draft = surface.querySelector<HTMLElement>('.draft')!;
    const from = worldAt(canvas, press);
    const beside = worldAt(canvas, { clientX: press.clientX + 1, clientY: press.clientY });
    const guides = (event: PointerEvent): RoomGuides => ({
      rooms: roomRects(this.#source.area()),
      screen: screenOf(this.#source.rig()),
      pixel: Math.hypot(beside.x - from.x, beside.y - from.y),
      snaps: !event.ctrlKey && !event.metaKey,
    });
    const roomTo = (event: PointerEvent): Rect => draggedRoom(from, worldAt(canvas, event), guides(event));
    const add = (room: Rect): void => {
      draft.hidden = true;
      if (room.right > room.left && room.bottom > room.top) this.#source.add(room);
    };
    startDrag(press, {
      move: ({ event }) => showDraft(draft, roomTo(event), canvas),
      end: ({ event }) => add(roomTo(event)),
      cancel: () => (draft.hidden = true),
      click: (event) => {
        // The second click of a double click lands in the room that the first has made.
        const { rooms, screen } = guides(event);
        const isTaken = rooms.some((r) => from.x > r.left && from.x < r.right && from.y > r.top && from.y < r.bottom);
        if (!isTaken) add(screenAt(from, { rooms, screen }));
      },
    });
  }
}

/** The world point under a pointer. */
function worldAt(canvas: GzVectorCanvas, { clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Vec2 {
  const origin = canvas.toClient({ x: 0, y: 0 });
  const fromOrigin = ({ x, y }: Vec2): Vec2 => ({ x: x - origin.x, y: y - origin.y });
  const [right, down] = [fromOrigin(canvas.toClient({ x: 1, y: 0 })), fromOrigin(canvas.toClient({ x: 0, y: 1 }))];
  const { x, y } = fromOrigin({ x: clientX, y: clientY });
  const area = right.x * down.y - right.y * down.x;
  return { x: (x * down.y - y * down.x) / area, y: (y * right.x - x * right.y) / area };
}

function showDraft(draft: HTMLElement, room: Rect, canvas: GzVectorCanvas): void {
  const { left, top, right, bottom } = rectAround(
    cornersOf(room).map((corner) => {
      const { x, y } = canvas.toClient(corner);
      return toLocal(draft.parentElement!, { clientX: x, clientY: y });
    }),
  );
  Object.assign(draft.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    height: `${bottom - top}px`,
  });
  draft.firstElementChild!.textContent = `${roundTo(room.right - room.left, 2)} × ${roundTo(room.bottom - room.top, 2)}`;
  draft.hidden = false;
}
