import { html, nothing, type TemplateResult } from 'lit';
import { picture } from '../../skin/picture.js';
import type { Inventory } from './model/inventory.js';
import type { InventoryStack } from './model/read-inventory.js';
import { strings } from './strings.js';

/** A slot has room for four digits. */
const COMPACT_FROM = 10_000;

/** How the items of an inventory read and look in one language. */
export class ItemLook {
  readonly #inventory: Inventory;
  readonly #language: string;
  readonly #whole: Intl.NumberFormat;
  readonly #compact: Intl.NumberFormat;

  constructor(inventory: Inventory, language: string) {
    this.#inventory = inventory;
    this.#language = language;
    this.#whole = new Intl.NumberFormat(language);
    this.#compact = new Intl.NumberFormat(language, { notation: 'compact', roundingMode: 'trunc' });
  }

  number(value: number): string {
    return this.#whole.format(value);
  }

  name(item: string): string {
    const kind = this.#inventory.items.get(item);
    return kind ? kind.name || item : strings(this.#language).unknownItem;
  }

  /** An unknown item shows its id, so that a player can report it. */
  description(item: string): string | undefined {
    const kind = this.#inventory.items.get(item);
    return kind ? kind.description : item;
  }

  get longestDescription(): string {
    const descriptions = [...this.#inventory.items.values()].map(({ description }) => description ?? '');
    return descriptions.reduce((longest, text) => (text.length > longest.length ? text : longest), '');
  }

  /** Such as "Potion ×5". */
  title({ item, count }: InventoryStack): string {
    return count > 1 ? `${this.name(item)} ×${this.number(count)}` : this.name(item);
  }

  slotTitle(slot: number): string {
    const stack = this.#inventory.slots[slot];
    const tag = this.#inventory.accepts[slot];
    const text = strings(this.#language);
    return stack ? this.title(stack) : tag ? text.taggedSlot(tag) : text.emptySlot;
  }

  /** The icon and the count. An item with no icon shows its name. */
  render({ item, count }: InventoryStack): TemplateResult {
    const kind = this.#inventory.items.get(item);
    const standIn = kind
      ? html`<span class="lettered" dir="auto">${this.name(item)}</span>`
      : html`<span class="unknown">?</span>`;
    const amount = (count < COMPACT_FROM ? this.#whole : this.#compact).format(count);
    return html`<span part="icon" class="icon">${kind?.icon ? picture(kind.icon) : standIn}</span>
      ${count > 1 ? html`<span part="count" class="count">${amount}</span>` : nothing}`;
  }
}
