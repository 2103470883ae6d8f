import type { ReactiveController, ReactiveElement } from 'lit';
import { clientBox, clientFrame } from '../../../core/dom.js';
import { pageState } from '../../../core/model/shared-state.js';
import { moveTo, raise } from '../../../core/overlay/top-layer.js';
import { cancelDragsWithin, startDrag } from '../../../core/pointer/drag.js';
import { Hand, type HeldStack } from './model/hand.js';
import type { Inventory } from './model/inventory.js';

/** What has happened to a stack that the player picked up. */
export type CarryOutcome = 'pickedUp' | 'moved' | 'returned' | 'refused';

export interface CarrierOptions {
  inventory(): Inventory | undefined;
  /** Whether a held stack waits while the focus passes over other controls, as it must between two bags in a menu. */
  holdsWithoutFocus(): boolean;
  /** `slot` is a slot of this element. */
  report(outcome: CarryOutcome, stack: HeldStack, slot: number): void;
}

interface Spot {
  readonly carrier: Carrier;
  readonly slot: number;
}

/** The page has one hand, so that any inventory can take what another has picked up. */
const carrying = /* @__PURE__ */ pageState('inventory-hand@1', () => ({
  hand: new Hand(),
  carriers: new Set<Carrier>(),
  source: undefined as Carrier | undefined,
  lastUsed: undefined as Carrier | undefined,
  /** Set during a drag, with the slot under the pointer. */
  drag: undefined as { over?: Spot } | undefined,
}));

export const slotIndexOf = (target: EventTarget | null): number | undefined => {
  const index = (target as Element | null)?.closest<HTMLElement>('[data-slot]')?.dataset.slot;
  return index === undefined ? undefined : Number(index);
};

/** Picks stacks up from an element's slots and puts them down there, by a drag or in two steps. */
export class Carrier implements ReactiveController {
  readonly host: ReactiveElement;
  readonly options: CarrierOptions;
  #stopWatchingHand?: () => void;
  /** Runs while this element's stack is held. */
  #holding?: AbortController;

  constructor(host: ReactiveElement, options: CarrierOptions) {
    this.host = host;
    this.options = options;
    host.addController(this);
  }

  get hand(): Hand {
    return carrying().hand;
  }

  /** Whether the held stack was picked up in this element. */
  get isSource(): boolean {
    return carrying().source === this;
  }

  /** Whether this is the inventory that the player focused or pressed last. Only that one describes an item. */
  get isLastUsed(): boolean {
    return carrying().lastUsed === this;
  }

  get isDragging(): boolean {
    return carrying().drag !== undefined;
  }

  /** The slot of this element that a stack is being dragged over. */
  get draggedOver(): number | undefined {
    const over = carrying().drag?.over;
    return over?.carrier === this ? over.slot : undefined;
  }

  markUsed(): void {
    const state = carrying();
    state.lastUsed?.host.requestUpdate();
    state.lastUsed = this;
    this.host.requestUpdate();
  }

  pickUp(slot: number, splits: boolean): boolean {
    const inventory = this.options.inventory();
    if (!inventory || this.hand.held || !this.hand.pickUp({ inventory, slot }, splits)) return false;
    carrying().source = this;
    const options = { capture: true, signal: (this.#holding = new AbortController()).signal };
    addEventListener('pointerdown', this.#putBackIfElsewhere, options);
    if (!this.options.holdsWithoutFocus()) addEventListener('focusin', this.#putBackIfElsewhere, options);
    this.options.report('pickedUp', this.hand.held!, slot);
    return true;
  }

  /** Returns false if the slot refuses the stack, which is then still held. */
  putDown(slot: number): boolean {
    const { held } = this.hand;
    const inventory = this.options.inventory();
    if (!held || !inventory) return false;
    if (this.hand.isFrom({ inventory, slot })) {
      this.putBack();
      return true;
    }
    const hasMoved = this.hand.putDown({ inventory, slot });
    this.options.report(hasMoved ? 'moved' : 'refused', held, slot);
    return hasMoved;
  }

  putBack(): void {
    const { source, hand } = carrying();
    const { held } = hand;
    hand.putBack();
    if (held) source?.options.report('returned', held, held.slot);
  }

  /** Follows a press on a slot. It becomes a drag of the slot's stack, or else a click. */
  press(press: PointerEvent, element: HTMLElement, click: (release: PointerEvent) => void): void {
    const state = carrying();
    const drag: { over?: Spot } = {};
    const finish = (over?: Spot): void => {
      if (state.drag !== drag) return;
      over?.carrier.putDown(over.slot);
      this.putBack();
    };
    startDrag(press, {
      element,
      click,
      start: ({ event }) => {
        // Another finger is dragging.
        if (state.drag) return;
        const slot = slotIndexOf(element)!;
        const inventory = this.options.inventory();
        // A stack that Split has picked up can be dragged on from its slot.
        const continues = this.isSource && inventory && this.hand.isFrom({ inventory, slot });
        if (!continues && !this.pickUp(slot, press.shiftKey || event.shiftKey)) return;
        state.drag = drag;
        this.#showGhost(element);
      },
      move: ({ event }) => state.drag === drag && this.#dragTo(drag, event),
      end: ({ event }) => finish(this.#spotAt(event)),
      cancel: finish,
    });
  }

  /** The element of this one's slot that shows at a pointer's position. */
  slotAt({ clientX, clientY }: PointerEvent): Element | undefined {
    const root = this.host.shadowRoot!;
    const slot = root.elementFromPoint(clientX, clientY)?.closest('[data-slot]');
    return slot?.getRootNode() === root ? slot : undefined;
  }

  hostConnected(): void {
    carrying().carriers.add(this);
    this.#stopWatchingHand = this.hand.changes.add(() => {
      if (this.isSource && !this.hand.held) this.#letGo();
      this.host.requestUpdate();
    });
  }

  hostUpdate(): void {
    if (this.isSource && this.hand.held?.inventory !== this.options.inventory()) this.hand.putBack();
  }

  hostDisconnected(): void {
    if (this.isSource) this.hand.putBack();
    cancelDragsWithin(this.host);
    this.#stopWatchingHand?.();
    carrying().carriers.delete(this);
    if (this.isLastUsed) carrying().lastUsed = undefined;
  }

  get #ghost(): HTMLElement {
    return this.host.renderRoot.querySelector('.ghost')!;
  }

  /** The top layer escapes the ancestors' scale, so the ghost is given the slot's size on the screen. */
  #showGhost(slot: HTMLElement): void {
    const { style } = this.#ghost;
    style.width = `${clientBox(slot).width}px`;
    style.fontSize = `${parseFloat(getComputedStyle(slot).fontSize) * clientFrame(slot).scaleX}px`;
    raise(this.#ghost);
    this.hand.changes.emit();
  }

  #dragTo(drag: { over?: Spot }, event: PointerEvent): void {
    moveTo(this.#ghost, { x: event.clientX, y: event.clientY });
    // A slot's scroll margin brings the next row into view, so a drag can reach the end of a long list.
    for (const carrier of carrying().carriers) carrier.slotAt(event)?.scrollIntoView({ block: 'nearest' });
    const [before, over] = [drag.over, this.#spotAt(event)];
    drag.over = over;
    if (over?.carrier === before?.carrier && over?.slot === before?.slot) return;
    for (const spot of [before, over]) spot?.carrier.host.requestUpdate();
  }

  #spotAt(event: PointerEvent): Spot | undefined {
    for (const carrier of carrying().carriers) {
      const element = carrier.slotAt(event);
      if (element) return { carrier, slot: slotIndexOf(element)! };
    }
    return undefined;
  }

  #letGo(): void {
    Object.assign(carrying(), { source: undefined, drag: undefined });
    this.#holding?.abort();
    if (this.host.isConnected) this.#ghost.togglePopover(false);
    cancelDragsWithin(this.host);
  }

  readonly #putBackIfElsewhere = (event: Event): void => {
    const path = event.composedPath();
    const isInside = [...carrying().carriers].some(({ host }) => path.includes(host));
    // During a drag, another finger may be on a joystick.
    if (!isInside && !this.isDragging) this.putBack();
  };
}
