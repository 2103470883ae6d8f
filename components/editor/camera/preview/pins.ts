import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { EditSession } from '../../document/edit-session.js';
import type { EditorDocument } from '../../document/model/editor-document.js';
import { HeldValues } from '../../document/model/held-values.js';
import { writeChanges } from '../../document/model/write-changes.js';
import { consume } from '../../../core/dom.js';
import { startDrag } from '../../../core/pointer/drag.js';
import { clamp } from '../../../core/model/numbers.js';
import type { Size, Vec2 } from '../../../core/model/vector.js';
import { deadZones } from '../model/activity.js';
import type { CameraRig } from '../../../game/camera/model/camera-rig.js';
import { ARROWS } from '../model/key-inputs.js';
import { strings } from '../strings.js';
import type { StandIns } from './stand-ins.js';

/** A dead zone's grip stays this many pixels from its middle, clear of the target. */
const GRIP_GAP = 16;

export interface PinSource {
  rig(): CameraRig;
  /** Nothing for a game's rig, whose targets are the game's to move. */
  standIns(): StandIns | undefined;
  /** Begins an edit of a unit's dead zone. */
  editDeadZone(unit: number): { store: EditorDocument; session: EditSession; path: string };
}

/** What can be grabbed on the preview or the game: a pin for each target, and a grip for each dead zone. */
export class Pins {
  readonly #source: PinSource;
  /** The world units in one pixel, as last drawn. */
  #scale = 1;

  constructor(source: PinSource) {
    this.#source = source;
  }

  render(language: string, showsZones: boolean): TemplateResult {
    const rig = this.#source.rig();
    const texts = strings(language);
    const pin = ({ name }: { name: string }): TemplateResult => {
      const movable = this.#source.standIns()?.names.includes(name);
      return html`<button
        type="button"
        part="target"
        class="pin"
        data-name=${name}
        aria-label=${texts.target(name)}
        ?disabled=${!movable}
        @pointerdown=${movable ? (event: PointerEvent) => this.#dragTarget(event, name) : nothing}
        @keydown=${(event: KeyboardEvent) => this.#nudgeTarget(event, name)}
      >
        <span class="clipped">${name}</span>
      </button>`;
    };
    const grip = (_: unknown, index: number): TemplateResult =>
      html`<div
        part="dead-zone"
        class="zone-grip"
        title=${texts.deadZone}
        @pointerdown=${(event: PointerEvent) => this.#dragZone(event, index)}
      ></div>`;
    return html`${repeat(rig.internals.steering.targets, ({ name }) => name, pin)}${showsZones ? deadZones(rig).map(grip) : nothing}`;
  }

  /** A pin that is out of view is placed at the border, where it can still be grabbed. */
  place(view: HTMLElement, { width, height }: Size, toPixels: (world: Vec2) => Vec2): void {
    const rig = this.#source.rig();
    const [from, to] = [toPixels(rig.pose), toPixels({ x: rig.pose.x + 1, y: rig.pose.y })];
    this.#scale = 1 / Math.hypot(to.x - from.x, to.y - from.y);
    const put = (element: HTMLElement, { x, y }: Vec2): void => {
      element.style.translate = `${clamp(x, 8, width - 8)}px ${clamp(y, 8, height - 8)}px`;
    };
    for (const pin of view.querySelectorAll<HTMLElement>('.pin')) {
      const target = rig.internals.steering.find(pin.dataset.name);
      if (target) put(pin, toPixels(target.next));
    }
    const grips = view.querySelectorAll<HTMLElement>('.zone-grip');
    deadZones(rig).forEach((zone, index) => {
      const middle = toPixels({ x: zone.x + zone.width / 2, y: zone.y + zone.height / 2 });
      const { x, y } = toPixels({ x: zone.x + zone.width, y: zone.y + zone.height });
      const grip = grips[index];
      if (grip) put(grip, { x: Math.max(x, middle.x + GRIP_GAP), y: Math.max(y, middle.y + GRIP_GAP) });
    });
  }

  /** Follows a drag, and reports the distance so far in world units. */
  #drag(press: PointerEvent, move: (way: Vec2) => void, end?: () => void, cancel?: () => void): void {
    const view = (press.currentTarget as HTMLElement).parentElement!;
    const scale = this.#scale;
    startDrag(press, {
      element: view,
      threshold: 0,
      move: ({ from, to }) => move({ x: (to.x - from.x) * scale, y: (to.y - from.y) * scale }),
      end,
      cancel,
    });
  }

  #dragTarget(press: PointerEvent, name: string): void {
    const rig = this.#source.rig();
    const target = rig.internals.steering.find(name);
    if (!target || press.button !== 0) return;
    const { x, y } = target.next;
    const move = (way: Vec2): void => rig.setTarget(name, { x: x + way.x, y: y + way.y });
    this.#drag(press, move, undefined, () => rig.setTarget(name, { x, y }));
  }

  #nudgeTarget(event: KeyboardEvent, name: string): void {
    const step = ARROWS.get(event.key);
    if (!step) return;
    consume(event);
    this.#source.standIns()?.moveBy(name, step);
  }

  #dragZone(press: PointerEvent, index: number): void {
    const zone = deadZones(this.#source.rig())[index];
    const edit = zone && press.button === 0 && press.isPrimary && this.#source.editDeadZone(zone.unit);
    if (!edit) return;
    // Otherwise a camera around the game would take the press too.
    press.stopPropagation();
    const { store, session, path } = edit;
    const held = new HeldValues(store, [path]);
    const side = (length: number, way: number): number => Math.max(0, Math.round(length + 2 * way));
    const resize = ({ x, y }: Vec2): void => {
      const value = { x: side(zone.width, x), y: side(zone.height, y) };
      if (x || y) session.update(() => held.write([{ path, value }], writeChanges));
    };
    this.#drag(
      press,
      resize,
      () => session.commit(),
      () => session.cancel(),
    );
  }
}
