import { consume, toLocal } from '../../core/dom.js';
import { letterOf } from '../../core/keys.js';
import type { Vec2 } from '../../core/model/vector.js';
import { startDrag } from '../../core/pointer/drag.js';
import type { EditSession } from '../document/edit-session.js';
import { focusLater } from '../timeline/timeline-context.js';
import { ARROWS, viewportAfterKey, ZOOM_STEP } from '../viewport/viewport-keys.js';
import type { GraphContext, Selected } from './graph-context.js';
import type { GraphView } from './graph-view.js';
import type { PlacedBox } from './model/layout.js';

/** The pixels by which a key moves a box. */
const NUDGE = 8;

/** A box, or a transition's label. */
export interface Item extends Vec2 {
  readonly selects: Selected;
  readonly box?: PlacedBox;
}

/** The button that stands for an item. */
type ItemElement = HTMLElement & { readonly item: Item };

/** A transition that is being added. */
export interface Draft {
  readonly from: string;
  /** The state that it would lead to. */
  readonly to?: string;
  readonly pointer?: Vec2;
}

/** What the pointer and the keys do on a graph's stage. */
export class GraphGestures {
  draft?: Draft;
  readonly #context: () => GraphContext;
  readonly #view: GraphView;

  constructor(context: () => GraphContext, view: GraphView) {
    this.#context = context;
    this.#view = view;
  }

  get #elements(): ItemElement[] {
    return [...this.#view.stage!.querySelectorAll<ItemElement>('.item')];
  }

  /** Starts a transition, which the next state that is chosen ends. Without a state, it gives up. */
  startDraft(from?: string): void {
    this.#setDraft(from === undefined ? undefined : { from });
    this.#elements.find(({ item }) => item.box && item.box.name === from)?.focus({ preventScroll: true });
  }

  readonly onPointerDown = (press: PointerEvent): void => {
    const { input, stage } = this.#view;
    input.watchForPinch(press);
    if (press.button > 1 || (press.pointerType === 'touch' && !press.isPrimary)) return;
    const target = press.target as Element;
    const element = press.button === 0 ? target.closest<ItemElement>('.item') : null;
    const item = element?.item ?? (target.closest('.arrow') as Partial<ItemElement> | null)?.item;
    (element ?? stage!).focus({ preventScroll: true });
    if (item?.box && item.box.kind !== 'missing' && !this.draft)
      this.#dragBox(press, item, item.box, target.matches('.port'));
    else input.startPan(press, () => (item ? this.#choose(item) : this.startDraft()));
  };

  readonly onPointerMove = (event: PointerEvent): void => {
    if (this.draft && event.buttons === 0) this.#aimDraft(this.draft.from, toLocal(this.#view.stage!, event), true);
  };

  /** A press is captured by the stage, so only a click by the keyboard or by a screen reader counts here. */
  readonly onClick = ({ target, detail }: MouseEvent): void => {
    const item = (target as Element).closest<ItemElement>('.item')?.item;
    if (item && detail === 0) this.#choose(item);
  };

  /** The wheel scrolls the page until the graph has the focus. */
  readonly onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey && !this.#context().host.shadowRoot!.activeElement) return;
    consume(event);
    this.#view.input.zoomByWheel(event, ZOOM_STEP);
  };

  readonly onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { selected, remove } = this.#context();
    const { item } = event.target as Partial<ItemElement>;
    const arrow = ARROWS[event.key];
    const panned = viewportAfterKey(this.#view.viewport, event.key);
    if (event.key === 'Escape' && this.draft) this.startDraft();
    else if (arrow && item?.box && event.shiftKey) this.#nudge(item.box, arrow);
    else if (arrow && item) this.#focusToward(item, arrow);
    else if (event.key === 'Delete' || event.key === 'Backspace') remove(item?.selects ?? selected);
    else if (letterOf(event) === 't')
      this.startDraft(item?.box?.kind === 'missing' ? undefined : (item?.box?.name ?? selected.state));
    else if (letterOf(event) === 'f') this.#view.showAll();
    else if (panned) this.#view.show(panned);
    else return;
    consume(event);
  };

  #choose(item: Item): void {
    if (!this.draft) return this.#context().select(item.selects);
    if (item.box?.kind === 'state') this.#connect(this.draft.from, item.box.name);
  }

  #connect(from: string, to: string): void {
    const { host, texts, edit, edits } = this.#context();
    this.#setDraft(undefined);
    edit(texts.addTransition, () => edits.addTransition(from, to));
    focusLater(host, '.label.selected');
  }

  /** A box follows the pointer. Over another state it goes back, and an arrow shows instead. From the port it never moves. */
  #dragBox(press: PointerEvent, item: Item, box: PlacedBox, isFromPort: boolean): void {
    const { texts, beginEdit, edits } = this.#context();
    const view = this.#view;
    let moving: EditSession | undefined;
    const putBack = (): void => {
      moving?.cancel();
      moving = undefined;
    };
    startDrag(press, {
      element: view.stage!,
      click: () => (isFromPort ? this.startDraft(box.name) : this.#choose(item)),
      move: ({ from, to }) => {
        this.#aimDraft(box.name, to, isFromPort);
        if (this.draft) return putBack();
        const { zoom } = view.viewport;
        const position = { x: box.x + (to.x - from.x) / zoom, y: box.y + (to.y - from.y) / zoom };
        view.show();
        (moving ??= beginEdit(texts.moveState)).update(() => edits.moveBox(box.name, position));
      },
      end: () => {
        const to = this.draft?.to;
        moving?.commit();
        if (to === undefined) this.#setDraft(undefined);
        else this.#connect(box.name, to);
      },
      cancel: () => {
        putBack();
        this.#setDraft(undefined);
      },
    });
  }

  /** Points the draft at a point of the stage. Unless it `lasts`, there is a draft only over another state. */
  #aimDraft(from: string, onStage: Vec2, lasts: boolean): void {
    const pointer = this.#view.viewport.toContent(onStage);
    const isUnder = (box?: PlacedBox): boolean =>
      box?.kind === 'state' &&
      (lasts || box.name !== from) &&
      Math.abs(pointer.x - box.x) <= box.width / 2 &&
      Math.abs(pointer.y - box.y) <= box.height / 2;
    const to = this.#elements.findLast(({ item }) => isUnder(item.box))?.item.box!.name;
    // A drag that has not yet left its own box is no wish for a transition to itself.
    const hasLeft = to !== from || this.draft?.pointer !== undefined;
    this.#setDraft(!lasts && to === undefined ? undefined : hasLeft ? { from, to, pointer } : { from });
  }

  #setDraft(draft: Draft | undefined): void {
    this.draft = draft;
    this.#context().host.requestUpdate();
  }

  #nudge({ name, x, y }: PlacedBox, direction: Vec2): void {
    const { texts, edit, edits } = this.#context();
    const position = { x: x + direction.x * NUDGE, y: y + direction.y * NUDGE };
    this.#view.show();
    edit(texts.moveState, () => edits.moveBox(name, position));
    this.#view.reveal(position);
  }

  /** Focuses the nearest item in a direction. While a transition is being added, only states count. */
  #focusToward(from: Item, direction: Vec2): void {
    let nearest: ItemElement | undefined;
    let least = Infinity;
    for (const element of this.#elements) {
      const { x, y, box } = element.item;
      const ahead = (x - from.x) * direction.x + (y - from.y) * direction.y;
      const aside = Math.abs((x - from.x) * direction.y - (y - from.y) * direction.x);
      if (ahead <= 0 || ahead + 3 * aside >= least || (this.draft && box?.kind !== 'state')) continue;
      least = ahead + 3 * aside;
      nearest = element;
    }
    nearest?.focus({ preventScroll: true });
    if (nearest && this.draft) this.#setDraft({ from: this.draft.from, to: nearest.item.box!.name });
  }
}
