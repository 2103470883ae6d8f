import { Listeners } from '../../../../core/model/listeners.js';
import type { Inventory } from './inventory.js';

/** One slot of one inventory. */
export interface SlotAddress {
  readonly inventory: Inventory;
  readonly slot: number;
}

export interface HeldStack extends SlotAddress {
  readonly item: string;
  readonly count: number;
}

/**
 * What a player has picked up. The items stay in their slot until they are put down, so a cancelled drag has nothing to
 * undo, and a save that is made during a drag is whole.
 */
export class Hand {
  readonly changes = new Listeners();
  #held?: HeldStack;
  #unsubscribe?: () => void;

  get held(): HeldStack | undefined {
    return this.#held;
  }

  /** Picks up a slot's stack, or the larger half of it. Returns whether there was one. */
  pickUp({ inventory, slot }: SlotAddress, splits: boolean): boolean {
    const stack = inventory.slots[slot];
    if (!stack) return false;
    this.#unsubscribe?.();
    this.#unsubscribe = inventory.subscribe(() => this.#followSlot(splits));
    this.#hold({ inventory, slot, item: stack.item, count: splits ? Math.ceil(stack.count / 2) : stack.count });
    return true;
  }

  isFrom({ inventory, slot }: SlotAddress): boolean {
    return this.#held?.inventory === inventory && this.#held.slot === slot;
  }

  /** Whether putting the stack down there would move anything. */
  fits({ inventory: into, slot }: SlotAddress): boolean {
    const held = this.#held;
    return Boolean(held?.inventory.planMove(held.slot, slot, { count: held.count, into }));
  }

  /** Returns whether anything moved. If nothing did, the stack is still held. */
  putDown(target: SlotAddress): boolean {
    const held = this.#held;
    if (!held || !this.fits(target)) return false;
    this.putBack();
    return held.inventory.move(held.slot, target.slot, { count: held.count, into: target.inventory });
  }

  putBack(): void {
    if (!this.#held) return;
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
    this.#hold(undefined);
  }

  /** The game goes on during a drag, and may add to the held stack or use it up. */
  #followSlot(isSplit: boolean): void {
    const held = this.#held!;
    const stack = held.inventory.slots[held.slot];
    if (stack?.item !== held.item) this.putBack();
    else this.#hold({ ...held, count: isSplit ? Math.min(held.count, stack.count) : stack.count });
  }

  #hold(held: HeldStack | undefined): void {
    this.#held = held;
    this.changes.emit();
  }
}
