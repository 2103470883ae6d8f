// The templates of `<gz-inventory>`.
import { html, nothing, type TemplateResult } from 'lit';
import { renderGlyph } from '../../input/glyphs/glyph.js';
import type { InputDevice } from '../../input/model/bindings.js';
import type { Carrier } from './carrier.js';
import { ItemLook } from './item-look.js';
import type { Inventory } from './model/inventory.js';
import { strings } from './strings.js';

export type SlotCommand = 'move' | 'split' | 'use' | 'putDown' | 'putBack';

export const USE_KEY = 'KeyU';

/** The keys and the pad's button for each command. */
const CONTROLS: Record<SlotCommand, Record<'keyboard' | 'gamepad', readonly string[]>> = {
  move: { keyboard: ['Enter'], gamepad: ['pad:south'] },
  split: { keyboard: ['ShiftLeft', 'Enter'], gamepad: ['pad:west'] },
  use: { keyboard: [USE_KEY], gamepad: ['pad:north'] },
  putDown: { keyboard: ['Enter'], gamepad: ['pad:south'] },
  putBack: { keyboard: ['Escape'], gamepad: ['pad:east'] },
};

export interface InventoryView {
  readonly inventory: Inventory;
  readonly look: ItemLook;
  readonly carrier: Carrier;
  readonly language: string;
  /** The slot whose details show. */
  readonly current?: number;
  /** The slot that has the focus. */
  readonly focused?: number;
  /** Set for a hotbar. */
  readonly selected?: number;
  /** The device whose controls the commands show. */
  readonly device: InputDevice;
  run(command: SlotCommand): void;
}

/** The held stack, as the inventory that it comes from draws it. */
export function renderHeld({ hand: { held } }: Carrier, language: string): unknown {
  return held ? new ItemLook(held.inventory, language).render(held) : nothing;
}

const namesOf = (flags: Record<string, unknown>): string =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');

export function renderSlot(view: InventoryView, slot: number): TemplateResult {
  const { inventory, look, carrier, selected } = view;
  const { hand } = carrier;
  const stack = inventory.slots[slot];
  const tag = inventory.accepts[slot];
  const isSource = hand.isFrom({ inventory, slot });
  const left = stack && isSource ? stack.count - hand.held!.count : 0;
  const isRefusing = hand.held && !isSource && !hand.fits({ inventory, slot });
  const isTarget = hand.held && slot === (carrier.isDragging ? carrier.draggedOver : view.focused);
  const parts = namesOf({
    slot: true,
    'slot-selected': slot === selected,
    'slot-target': isTarget && !isRefusing,
    'slot-refusing': isRefusing,
  });
  const classes = namesOf({
    'slot well': true,
    filled: stack,
    lifted: isSource && !left,
    current: slot === view.current,
  });
  return html`<button
    type="button"
    part=${parts}
    class=${classes}
    data-slot=${slot}
    aria-label=${look.slotTitle(slot)}
    aria-description=${(stack && look.description(stack.item)) || nothing}
    aria-current=${slot === selected ? 'true' : nothing}
  >
    ${stack ? look.render({ item: stack.item, count: left || stack.count }) : nothing}
    ${tag && !stack ? html`<span part="tag" class="tag" dir="auto">${tag}</span>` : nothing}
    ${
      selected !== undefined && slot < 10 && view.device === 'keyboard'
        ? html`<span part="digit" class="digit">${(slot + 1) % 10}</span>`
        : nothing
    }
    ${
      isTarget && !carrier.isDragging
        ? html`<span part="held" class="held">${renderHeld(carrier, view.language)}</span>`
        : nothing
    }
  </button>`;
}

function commandsOf({ inventory, carrier, current, focused }: InventoryView): SlotCommand[] {
  if (carrier.isDragging) return [];
  if (carrier.hand.held) return focused !== undefined ? ['putDown', 'putBack'] : carrier.isSource ? ['putBack'] : [];
  const stack = inventory.slots[current ?? -1];
  return !stack ? [] : stack.count > 1 ? ['move', 'split', 'use'] : ['move', 'use'];
}

/** A button for a pointer, and a prompt for keys and pads. Those work on the focused slot, so moves skip the button. */
function renderCommand({ device, language, focused, run }: InventoryView, command: SlotCommand): TemplateResult {
  const controls = device === 'touch' || focused === undefined ? [] : CONTROLS[command][device];
  return html`<button type="button" part="command" class="command" tabindex="-1" @click=${() => run(command)}>
    <span class="controls" aria-hidden="true">${controls.map((control) => renderGlyph(control, language))}</span>
    ${strings(language)[command]}
  </button>`;
}

export function renderDetails(view: InventoryView): TemplateResult {
  const { inventory, look, current, selected, language } = view;
  const { slots } = inventory;
  const isHotbar = selected !== undefined;
  const slot = current ?? selected;
  const stack = slots[slot ?? -1];
  const summary = (): string =>
    strings(language).slotsUsed(look.number(slots.filter(Boolean).length), look.number(slots.length));
  return html`<div part="details" class="details">
    <div part="name" class="name ${stack ? '' : 'vacant'}" dir="auto">
      ${slot === undefined ? summary() : look.slotTitle(slot)}
    </div>
    <div part="description" class="about" dir="auto" data-longest=${look.longestDescription}>
      <span>${stack && current !== undefined ? look.description(stack.item) : nothing}</span>
    </div>
    ${isHotbar ? nothing : html`<div class="commands">${commandsOf(view).map((each) => renderCommand(view, each))}</div>`}
  </div>`;
}
