import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Setting, SettingValue } from './model/settings-schema.js';

/** Draws a setting's control. `edited` hears its `input` and `change`. */
export function renderSetting(setting: Setting, value: SettingValue, edited: (event: Event) => void): TemplateResult {
  const { key, title, description, unit, control } = setting;
  switch (control.kind) {
    case 'toggle':
      return html`<gz-toggle
        exportparts="base: row, label, description, track, thumb"
        name=${key}
        label=${title}
        description=${description}
        .checked=${live(value as boolean)}
        @input=${edited}
        @change=${edited}
      ></gz-toggle>`;
    case 'slider':
      return html`<gz-slider
        exportparts="base: row, label, description, track, fill, thumb, value"
        name=${key}
        label=${title}
        description=${description}
        unit=${unit}
        min=${control.min}
        max=${control.max}
        step=${control.step}
        .value=${live(value as number)}
        @input=${edited}
        @change=${edited}
      ></gz-slider>`;
    case 'stepper':
      // An option's value is its index, since 1 and "1" can both be choices.
      return html`<gz-stepper
        exportparts="base: row, label, description, previous, next, value, dots"
        name=${key}
        label=${title}
        description=${description}
        .value=${live(String(control.options.findIndex((option) => option.value === value)))}
        @input=${edited}
        @change=${edited}
        >${control.options.map((option, index) => html`<option value=${index}>${option.title}</option>`)}</gz-stepper
      >`;
    case 'text':
      return html`<label part="row" class="row">
        <span part="label" class="label">
          ${title} ${description ? html`<span part="description" class="description">${description}</span>` : nothing}
        </span>
        <input
          part="field"
          class="well"
          dir="auto"
          autocomplete="off"
          spellcheck="false"
          name=${key}
          maxlength=${control.maxLength ?? nothing}
          .value=${live(value as string)}
          @input=${edited}
          @change=${edited}
        />
      </label>`;
  }
}

/** The value that a setting's control shows. */
export function valueIn({ control }: Setting, element: HTMLElement): unknown {
  const { checked, value } = element as HTMLInputElement;
  if (control.kind === 'stepper') return control.options[Number(value)]?.value;
  return control.kind === 'toggle' ? checked : value;
}
