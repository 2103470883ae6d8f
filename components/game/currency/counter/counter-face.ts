import { builtInIcon, type ArtKind } from '../coins/art.js';

function addPiece<Tag extends keyof HTMLElementTagNameMap>(
  parent: Node,
  tag: Tag,
  properties: object,
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

export interface Reading {
  readonly kind: ArtKind;
  /** Whether the slotted icon has failed to load, so that the built-in one stands in. */
  readonly iconFailed: boolean;
  readonly number: string;
  /** The text for which room is kept. */
  readonly widest: string;
  /** The number and the currency, for a screen reader. */
  readonly label: string;
  readonly announced: boolean;
}

/** The pieces of a counter. A change touches only those that it concerns, since each touch costs a layout. */
export class CounterFace {
  readonly icon: HTMLElement;
  readonly value: HTMLElement;
  readonly #base: HTMLElement;
  readonly #slot: HTMLSlotElement;
  readonly #number = new Text();
  readonly #status: HTMLElement;
  #last?: Reading;

  constructor(root: Node, iconChanged: () => void) {
    this.#base = addPiece(root, 'div', { part: 'base', role: 'img' });
    this.icon = addPiece(this.#base, 'span', { part: 'icon', className: 'icon' });
    this.#slot = addPiece(this.icon, 'slot', { name: 'icon' });
    this.#slot.addEventListener('slotchange', iconChanged);
    this.value = addPiece(this.#base, 'span', { part: 'value', className: 'value' });
    this.value.append(this.#number);
    this.#status = addPiece(root, 'span', { className: 'unseen', role: 'status' });
  }

  show(reading: Reading): void {
    const { kind, iconFailed, number, widest, label, announced } = reading;
    const last = this.#last;
    this.#last = reading;
    if (kind !== last?.kind) {
      this.#base.className = `base ${kind}`;
      this.#slot.replaceChildren(builtInIcon(kind));
    }
    if (iconFailed !== last?.iconFailed) this.#slot.name = iconFailed ? 'none' : 'icon';
    if (number !== last?.number) this.#number.data = number;
    if (widest !== last?.widest) this.value.dataset.widest = widest;
    if (label !== last?.label) this.#base.ariaLabel = label;
    const status = announced ? label : '';
    if (status !== this.#status.textContent) this.#status.textContent = status;
  }
}
