import { html, nothing, type TemplateResult } from 'lit';
import type { EditSession } from '../../document/edit-session.js';
import type { AnimationPayload, AnimatorEventData } from '../../../formats/animator.js';
import { consume, toLocal } from '../../../core/dom.js';
import { cancelDragsWithin, startDrag } from '../../../core/pointer/drag.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { firesIn, nameOf } from '../../../game/animator/model/motion.js';
import { hitboxAt, shifted } from '../model/payload-handles.js';
import { isPlaced, placeOf } from '../model/visible-payloads.js';
import type { PreviewFrame } from './preview-frame.js';
import { formatNumber } from '../strings.js';
import type { TimelineContext } from '../timeline-context.js';
import { CORNERS, EDGES, resizeDirection, WHOLE, type Side } from '../../viewport/model/rect-grips.js';
import { ARROWS } from '../../viewport/viewport-keys.js';

/** The corners come last, so that they lie over the edges. */
const SIDES = [...EDGES, ...CORNERS];

const GRIP_CLASSES = { ew: 'upright', ns: 'level', nwse: 'corner', nesw: 'corner rising' };

type PlacedEvent = AnimatorEventData & { readonly payload: AnimationPayload };

/** A preview's handles on the hitbox or the effect that is selected in a timeline. The edits are the timeline's. */
export class PreviewHandles {
  readonly #frame: PreviewFrame;
  readonly #editor: () => TimelineContext | undefined;

  constructor(frame: PreviewFrame, editor: () => TimelineContext | undefined) {
    this.#frame = frame;
    this.#editor = editor;
  }

  render(): TemplateResult | typeof nothing {
    const editor = this.#editor();
    const event = editor && selectedIn(editor);
    if (!event) return nothing;
    const { texts, language } = editor;
    const facing = this.#frame.camera.facingOf(editor.player);
    const { x, y, width, height } = placeOf(event.payload);
    const isBox = event.payload.type === 'hitbox';
    const pair = (a: number, b: number, between: string): string =>
      [a, b].map((value) => formatNumber(value, language, 0, 2)).join(between);
    const reading = `${pair(x + width / 2, y + height / 2, ', ')}${isBox ? ` · ${pair(width, height, ' × ')}` : ''}`;
    const grip = (side: Side): TemplateResult =>
      html`<i
        part=${side.x && side.y ? 'handle-corner' : 'handle-edge'}
        class="grip ${GRIP_CLASSES[resizeDirection(side, { x: side.x * facing, y: side.y })]}"
        .style=${`--_across: ${side.x * facing}; --_down: ${side.y}`}
        @pointerdown=${(press: PointerEvent) => this.#drag(press, side)}
      ></i>`;
    return html`<div
        part="handle"
        class="handle ${isBox ? 'rectangle' : 'point'}"
        role="application"
        tabindex="0"
        aria-label=${isBox ? texts.hitboxHandle(nameOf(event)) : texts.effectHandle(nameOf(event))}
        .style=${`--_left: ${facing > 0 ? x : -x - width}; --_top: ${y}; --_width: ${width}; --_height: ${height}`}
        @pointerdown=${(press: PointerEvent) => this.#drag(press, WHOLE)}
        @keydown=${this.#onKeyDown}
      >
        ${isBox ? SIDES.map(grip) : nothing}
      </div>
      <span part="handle-value" class="handle-value muted" role="status" dir="ltr">${reading}</span>`;
  }

  /** A press on a hitbox that shows selects its event, and may go on to drag it. */
  readonly onViewPress = (press: PointerEvent): void => {
    const { picture, element } = this.#frame;
    const editor = this.#editor();
    const sight = picture?.payloads && hitboxAt(picture.payloads, this.#frame.toGame(toLocal(element!, press)));
    if (!editor || !sight || press.button !== 0) return;
    editor.selectEvents([sight.index]);
    this.#drag(press, WHOLE);
  };

  #drag(press: PointerEvent, side: Side): void {
    if (press.button !== 0 || !press.isPrimary) return;
    const frame = this.#frame;
    const element = frame.element!;
    // First, so that text being typed in the details is in the event that the drag starts from.
    (element.querySelector<HTMLElement>('.handle') ?? element.closest<HTMLElement>('.base'))?.focus({
      preventScroll: true,
      focusVisible: false,
    });
    const editor = this.#editor();
    const event = editor && selectedIn(editor);
    if (!event) return;
    let session: EditSession | undefined;
    const index = editor.selectedEvent!;
    const held = editor.edits.holdEvents(editor.player.index, [index]);
    startDrag(press, {
      element,
      start: () => {
        // A key may have changed the event or the selection since the press.
        const now = this.#editor();
        if (!now || selectedIn(now) !== event) return cancelDragsWithin(element);
        frame.hold(true);
        editor.player.pause();
        session = editor.beginEdit(editor.texts.place);
      },
      move: ({ from, to, event: { shiftKey } }) => {
        if (held.areGone()) return cancelDragsWithin(element);
        const [start, end] = [frame.toGame(from), frame.toGame(to)];
        const by = { x: end.x - start.x, y: end.y - start.y };
        if (shiftKey) by[Math.abs(by.x) < Math.abs(by.y) ? 'x' : 'y'] = 0;
        session?.update(() => held.replace(placed(index, event, side, by)));
      },
      end: () => {
        frame.hold(false);
        session?.commit();
      },
      cancel: () => {
        frame.hold(false);
        session?.cancel();
      },
    });
  }

  /** An arrow moves by a pixel, or with Shift by ten. With Alt it moves the corner at the bottom right of the screen. */
  readonly #onKeyDown = (key: KeyboardEvent): void => {
    const arrow = ARROWS[key.key];
    const editor = this.#editor();
    const event = editor && selectedIn(editor);
    if (!arrow || !event || key.ctrlKey || key.metaKey) return;
    consume(key);
    const { isHeld } = this.#frame.camera;
    const facing = this.#frame.camera.facingOf(editor.player);
    const step = key.shiftKey ? 10 : 1;
    const side = key.altKey ? { x: facing, y: 1 } : WHOLE;
    const by = { x: arrow.x * facing * step, y: arrow.y * step };
    const { edits, player, selectedEvent, texts } = editor;
    if (!isHeld)
      editor.edit(texts.place, () => edits.replaceEvents(player.index, placed(selectedEvent!, event, side, by)));
  };
}

function selectedIn({ player, selectedEvent = -1, selectedEvents }: TimelineContext): PlacedEvent | undefined {
  const event = player.layout.events[selectedEvent];
  return selectedEvents.size === 1 && isPlaced(event?.payload) && firesIn(event, player.motion)
    ? (event as PlacedEvent)
    : undefined;
}

function placed(index: number, event: PlacedEvent, side: Side, by: Vec2): Map<number, AnimatorEventData> {
  return new Map([[index, { ...event, payload: shifted(event.payload, side, by) }]]);
}
