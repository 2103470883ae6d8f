import { css, html, noChange, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { AXES, type Axis, type Vec2, type Vec3 } from '../../core/model/vector.js';
import { GzCancelEvent } from './events.js';
import { FieldElement, fieldStyles } from './field-element.js';
import type { NumberLimits } from './model/stepping.js';
import { readVector } from './model/vector-text.js';
import { numberAttribute, type GzNumberField } from './number-field.js';

/**
 * Two or three numbers side by side, each a `<gz-number-field>`. A form sends it as JSON.
 *
 * @element gz-vector-field
 * @fires gz-cancel - A scrub or a held key ended on the value that it started from.
 * @fires gz-error - The text is no number.
 * @csspart box - The frame around one number.
 * @csspart axis - The letter of an axis, which scrubs.
 * @csspart input - The text of one number.
 * @cssstate dragging - An axis is being scrubbed.
 */
export class GzVectorField extends FieldElement {
  static override styles: CSSResultGroup = [
    fieldStyles,
    css`
      :host {
        width: 260px;
      }
      .axes {
        display: flex;
        align-items: start;
        gap: 4px;
      }
      gz-number-field {
        flex: 1;
        width: 0;
      }
      .x {
        --_axis: var(--_x);
      }
      .y {
        --_axis: var(--_y);
      }
      .z {
        --_axis: var(--_z);
      }
    `,
  ];

  /** It has a z field if this has a `z`. An edit makes a new object. */
  @property({ converter: { fromAttribute: readVector } }) value: Vec2 | Vec3 = { x: 0, y: 0 };
  /** How far an arrow key, or two pixels of scrubbing, move a number. */
  @property({ converter: numberAttribute }) step: number | null = 1;
  /** @internal What a schema says of each axis. With it, these are the axes shown, whatever the value has. */
  @property({ attribute: false }) axes?: Partial<
    Record<Axis, NumberLimits & { disabled?: boolean; invalid?: boolean; mixed?: string; longInteger?: bigint }>
  >;
  /** @internal The number that the user last changed. */
  edited?: { axis: Axis; field: GzNumberField };

  /** @internal See `TypedFormControl`. */
  readonly blocksImplicitSubmission = true;

  protected get formValue(): string {
    return JSON.stringify(this.value ?? null);
  }

  protected override render(): TemplateResult {
    const value: Partial<Vec3> = this.value ?? {};
    const shown = AXES.filter((axis) => (this.axes ? this.axes[axis] : axis !== 'z' || value.z !== undefined));
    return html`<div part="base" class="base">
      ${this.renderLabel()}
      <div class="axes" role="group" aria-label=${this.accessibleName}>
        ${shown.map((axis) => this.#renderAxis(axis, value[axis]))}
      </div>
      ${this.renderError()}
    </div>`;
  }

  #renderAxis(axis: Axis, value: number | undefined): TemplateResult {
    const rules = this.axes?.[axis] ?? {};
    const onInput = ({ target }: Event): void => {
      const other: Partial<Vec3> = this.value ?? {};
      this.edited = { axis, field: target as GzNumberField };
      this.value = { ...other, [axis]: (target as GzNumberField).value } as Vec3;
      this.setState('dragging', this.edited.field.matches(':state(dragging)'));
      this.fire('input');
    };
    const onEnd = ({ type }: Event): void => {
      this.setState('dragging', false);
      if (type === 'change') this.fire('change');
      else this.dispatchEvent(new GzCancelEvent());
    };
    return html`<gz-number-field
      class=${axis}
      exportparts="box, axis, input, error"
      hide-label
      .label=${`${this.accessibleName} ${axis.toUpperCase()}`}
      .axis=${axis.toUpperCase()}
      .value=${live(value ?? null)}
      .longInteger=${this.axes ? live(rules.longInteger) : noChange}
      .min=${rules.min ?? null}
      .max=${rules.max ?? null}
      .step=${rules.step ?? this.step}
      .stepsToLimits=${true}
      .integer=${rules.integer ?? false}
      .mixed=${rules.mixed !== undefined}
      .placeholder=${rules.mixed ?? ''}
      .invalid=${rules.invalid ?? this.invalid}
      .disabled=${this.isDisabled || rules.disabled === true}
      @input=${onInput}
      @change=${onEnd}
      @gz-cancel=${onEnd}
    ></gz-number-field>`;
  }
}
