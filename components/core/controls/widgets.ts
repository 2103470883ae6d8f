// Small stateless controls, as templates. Their styles are in styles/controls.ts.
import { html, nothing, type TemplateResult } from 'lit';
import { consume } from '../dom.js';
import { icon } from './icons.js';

export interface ButtonOptions {
  /** The visible text, or with `iconOnly` the accessible name and tooltip. */
  label: string;
  icon?: string;
  iconOnly?: boolean;
  /** A part name for its role, beside `button`. */
  part?: string;
  look?: 'quiet' | 'filled' | 'primary';
  disabled?: boolean;
  pressed?: boolean;
  press(event: MouseEvent): void;
}

export function button(options: ButtonOptions): TemplateResult {
  const { label, iconOnly, part = '', look = 'quiet', disabled } = options;
  // aria-disabled, since a button that disables itself when pressed would drop the focus, and with it the shortcuts.
  return html`<button
    type="button"
    part="button ${look === 'quiet' ? '' : `button-${look}`} ${part}"
    class="button ${look} ${iconOnly ? 'square' : ''}"
    aria-label=${iconOnly ? label : nothing}
    title=${iconOnly ? label : nothing}
    aria-disabled=${disabled ? 'true' : nothing}
    aria-pressed=${options.pressed ?? nothing}
    @click=${disabled ? nothing : options.press}
  >
    ${options.icon ? icon(options.icon) : nothing}${iconOnly ? nothing : label}
  </button>`;
}

export interface ToggleOptions {
  label: string;
  on: boolean;
  /** Why it is neither on nor off. */
  note?: string;
  part?: string;
  disabled?: boolean;
  change(on: boolean): void;
}

export function toggle({ label, on, note, part = '', disabled, change }: ToggleOptions): TemplateResult {
  return html`<button
    type="button"
    role="switch"
    part="switch ${on ? 'switch-on' : ''} ${part}"
    class="switch"
    aria-label=${label}
    aria-checked=${on}
    aria-description=${note ?? nothing}
    title=${note ?? nothing}
    ?disabled=${disabled}
    @click=${() => change(!on)}
  ></button>`;
}

export interface SegmentsOptions<Value> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: unknown;
  part?: string;
  disabled?: boolean;
  change(value: Value): void;
}

/** A few exclusive choices side by side: a radio group, with one tab stop and arrow keys. */
export function segments<Value>({
  label,
  options,
  value,
  part = '',
  disabled,
  change,
}: SegmentsOptions<Value>): TemplateResult {
  const chosen = options.findIndex((option) => option.value === value);
  const onKeyDown = (event: KeyboardEvent): void => {
    const group = event.currentTarget as HTMLElement;
    const forward = group.matches(':dir(rtl)') ? -1 : 1;
    const step = { ArrowRight: forward, ArrowLeft: -forward, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.altKey) return;
    consume(event);
    const next = group.children[(Math.max(chosen, 0) + step + options.length) % options.length] as HTMLElement;
    next.focus();
    next.click();
  };
  return html`<div role="radiogroup" part="segments ${part}" class="segments" aria-label=${label} @keydown=${onKeyDown}>
    ${options.map(
      (option, index) =>
        html`<button
          type="button"
          role="radio"
          part="segment ${index === chosen ? 'segment-chosen' : ''}"
          class="segment clipped"
          aria-checked=${index === chosen}
          tabindex=${index === Math.max(chosen, 0) ? 0 : -1}
          ?disabled=${disabled}
          @click=${() => change(option.value)}
        >
          ${option.label}
        </button>`,
    )}
  </div>`;
}

export interface EmptyStateOptions {
  icon: string;
  heading: string;
  hint?: string;
  /** The first steps on offer, the likeliest first. */
  actions?: readonly ButtonOptions[];
}

export function emptyState({ icon: path, heading, hint, actions = [] }: EmptyStateOptions): TemplateResult {
  return html`<div part="empty" class="empty">
    ${icon(path)}
    <strong>${heading}</strong>
    ${hint ? html`<p class="muted">${hint}</p>` : nothing}
    <div class="actions">
      ${actions.map((action, index) => button({ look: index ? 'filled' : 'primary', ...action }))}
    </div>
  </div>`;
}

/** The parts that these widgets render, for a composite's `exportparts`. */
export const widgetParts =
  'button, button-filled, button-primary, icon, switch, switch-on, segments, segment, segment-chosen, empty, error';
