import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { addIcon } from '../../core/controls/icons.js';
import { button, toggle } from '../../core/controls/widgets.js';
import { consume } from '../../core/dom.js';
import type { GzNumberField } from '../fields/number-field.js';
import { fieldParts } from '../fields/parts.js';
import { NameBox } from '../timeline/panels/name-box.js';
import type { GraphContext } from './graph-context.js';
import { PARAMETER_TYPES, type ParameterType } from './model/machine.js';

/** The file's parameters, each with a control that sets it on the animator. Trying a value does not edit the file. */
export class ParameterList {
  readonly #context: () => GraphContext;
  readonly #nameBox: NameBox<string>;

  constructor(context: () => GraphContext) {
    this.#context = context;
    this.#nameBox = new NameBox(context);
  }

  rename(old: string): void {
    const { texts, edits } = this.#context();
    const rename = (name: string): void => edits.renameParameter(old, name);
    this.#nameBox.start({ subject: old, label: texts.rename, rename, back: ['.parameter-name[aria-current=true]'] });
  }

  render(context: GraphContext): TemplateResult {
    const { texts, machine } = context;
    const adder = (type: ParameterType): TemplateResult =>
      button({ part: 'add-parameter', label: texts[type], icon: addIcon, press: () => this.#add(type) });
    return html`<div part="parameters" class="parameters panel" role="group" aria-label=${texts.parameters}>
      <div part="heading column-heading" class="header">
        <strong part="title column-title">${texts.parameters}</strong>
      </div>
      <div class="scrolling">
        ${machine.parameters.size === 0 ? html`<p class="note muted">${texts.noParameters}</p>` : nothing}
        ${repeat(
          machine.parameters,
          ([name]) => name,
          ([name, type]) => this.#renderRow(context, name, type),
        )}
      </div>
      <div class="adders" role="group" aria-label=${texts.addParameter}>${PARAMETER_TYPES.map(adder)}</div>
    </div>`;
  }

  #add(type: ParameterType): void {
    const { texts, edit, edits } = this.#context();
    edit(texts.addParameter, () => this.rename(edits.addParameter(type)));
  }

  #renderRow(context: GraphContext, name: string, type: ParameterType): TemplateResult {
    const { texts, selected, select, remove } = context;
    const isSelected = selected.parameter === name;
    if (this.#nameBox.subject === name) {
      return html`<div class="parameter">
        ${this.#nameBox.render('parameter-name-box', texts.parameterName, name)}
      </div>`;
    }
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key === 'F2') this.rename(name);
      else if (event.key === 'Delete' || event.key === 'Backspace') remove({ parameter: name });
      else return;
      consume(event);
    };
    return html`<div
      part="parameter ${isSelected ? 'parameter-selected' : ''}"
      class="parameter ${isSelected ? 'selected' : ''}"
    >
      <button
        type="button"
        class="parameter-name clipped"
        dir="auto"
        aria-current=${isSelected}
        @click=${() => select({ parameter: name })}
        @dblclick=${() => this.rename(name)}
        @keydown=${onKeyDown}
      >
        ${name || texts.none}
      </button>
      ${controlFor(context, name, type)}
    </div>`;
  }
}

function controlFor({ texts, live: running }: GraphContext, name: string, type: ParameterType): TemplateResult {
  const { animator } = running;
  const label = texts.tryValue(name);
  const set = (value: number | boolean): void => {
    running.run();
    animator.setParameter(name, value);
  };
  const value = animator.parameters.get(name);
  if (type === 'flag') return toggle({ part: 'try', label, on: value !== 0, change: set });
  if (type === 'trigger') {
    return html`<button
      type="button"
      part="button button-filled try"
      class="button filled ${animator.parameters.isTriggered(name) ? 'is-set' : ''}"
      aria-label="${texts.fire} ${name}"
      @click=${() => set(true)}
    >
      ${texts.fire}
    </button>`;
  }
  const onInput = ({ currentTarget }: Event): void => set((currentTarget as GzNumberField).value ?? 0);
  return html`<gz-number-field
    part="try"
    exportparts=${fieldParts}
    label=${label}
    hide-label
    step="0.1"
    .value=${live(+value.toPrecision(6))}
    @input=${onInput}
  ></gz-number-field>`;
}
