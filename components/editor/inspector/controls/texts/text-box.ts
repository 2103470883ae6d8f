import { html, nothing, type TemplateResult } from 'lit';
import type { ExactJson } from '../../../../core/model/snapshot/long-integers.js';
import { textEntry } from '../../../fields/text-entry.js';
import { isMixed } from '../../model/inspected-value.js';
import type { Row, RowContext } from '../../row-context.js';
import { write } from '../../row-edits.js';

interface TextBox {
  readonly text: string;
  readonly lines?: number;
  readonly isCode?: boolean;
  /** It may throw to refuse the text. */
  read(typed: string): ExactJson | undefined;
}

export function textBox(row: Row, context: RowContext, { text, lines, isCode, read }: TextBox): TemplateResult {
  const mixed = isMixed(row);
  const placeholder = mixed ? context.texts.mixed : typeof row.value === 'string' ? nothing : context.texts.notSet;
  const invalid = context.issues.within(row.path).length > 0;
  const commit = (typed: string): boolean => {
    try {
      const value = read(typed);
      if (value !== undefined) write(row, context, value);
      return true;
    } catch (cause) {
      context.refuse(row.label, cause);
      return false;
    }
  };
  const entry = textEntry({ text: mixed ? '' : text, commit, retracted: () => context.refuse(row.label) });
  return lines
    ? html`<textarea
        part="box input"
        class="box ${isCode ? 'code' : ''}"
        dir=${isCode ? 'ltr' : 'auto'}
        spellcheck="false"
        rows=${Math.min(Math.max(text.split('\n').length, lines), 8)}
        aria-label=${row.label}
        aria-invalid=${invalid}
        placeholder=${placeholder}
        ?disabled=${row.readOnly}
        ${entry}
      ></textarea>`
    : html`<input
        part="box input"
        class="box"
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        aria-label=${row.label}
        aria-invalid=${invalid}
        placeholder=${placeholder}
        ?disabled=${row.readOnly}
        ${entry}
      />`;
}
