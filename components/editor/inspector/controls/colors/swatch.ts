import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { pickerColor, recolor } from '../../model/color.js';
import { isMixed, type InspectedValue } from '../../model/inspected-value.js';
import { shapeOf } from '../../model/value-kind.js';
import type { Row, RowContext } from '../../row-context.js';
import { endListener, writer } from '../../row-edits.js';

/** Shows a colour, and opens the browser's picker. `blank` stands in for a missing value, and has its notation. */
export function swatch(row: Row, context: RowContext, blank: string | number): unknown {
  // Tiled writes #AARRGGBB.
  const isAlphaFirst = shapeOf(row).text('x-alpha') === 'first';
  const turned = (color: string | number, pattern: RegExp): string | number =>
    isAlphaFirst && typeof color === 'string' ? color.replace(pattern, '#$2$1') : color;
  const colorOf = ({ value }: InspectedValue): string | number =>
    turned((value ?? blank) as string | number, /^#(..)(.{6})$/);
  const color = colorOf(row);
  const shown = typeof color === 'number' ? pickerColor(color) : color;
  const isShown = !isMixed(row) && (row.value ?? null) !== null && CSS.supports('color', shown);
  const onInput = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    context.fieldInput(
      input,
      row.label,
      writer(row, (inspected) => turned(recolor(colorOf(inspected), input.value), /^#(.{6})(..)$/)),
    );
  };
  // A picker that closes on the colour that it opened with fires no `change`.
  return html`<input
    type="color"
    part="swatch"
    class="swatch"
    aria-label=${context.texts.pick(row.label)}
    .value=${live(pickerColor(color))}
    .style=${`--_color: ${isShown ? shown : 'transparent'}`}
    ?disabled=${row.readOnly}
    @input=${onInput}
    @change=${endListener(context)}
    @blur=${({ target }: Event) => context.fieldEnded(target as Element, 'commit')}
  />`;
}
