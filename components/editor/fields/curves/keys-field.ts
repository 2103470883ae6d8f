import { html, type PropertyValues, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { deleteClick } from '../../../core/controls/delete-click.js';
import { deleteIcon } from '../../../core/controls/icons.js';
import { button } from '../../../core/controls/widgets.js';
import { consume, isTextEntry } from '../../../core/dom.js';
import { parseJson } from '../../../core/load/model/json-text.js';
import { jsonEqual } from '../../../core/model/json.js';
import type { Wording } from '../../../core/model/message.js';
import { clamp } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { cancelDragsWithin, startDrag } from '../../../core/pointer/drag.js';
import { PendingText } from '../../../core/typing.js';
import { GzCancelEvent } from '../events.js';
import { FieldElement } from '../field-element.js';
import { inOrder, withKey, type Keys, type Timed } from '../model/keys.js';
import type { NumberLimits } from '../model/stepping.js';
import type { GzNumberField } from '../number-field.js';
import { strings } from '../strings.js';

export const keysAttribute = { fromAttribute: (text: string | null): unknown => (text ? parseJson(text) : []) };

/**
 * What the curve field and the gradient field share: a list of keys with one of them selected, and its edits.
 *
 * @fires gz-cancel - A drag ended on the value that it started from.
 * @cssstate dragging - Something is being dragged.
 * @csspart button - Every button. Each has a second name for its role.
 * @csspart delete - The button that deletes the selected key or stop.
 * @csspart icon - Every icon.
 * @csspart box - The frame around a number or a text.
 * @csspart input - The text in it.
 * @csspart axis - The letter before a number, which scrubs.
 */
export abstract class KeysField<Key extends Timed> extends FieldElement {
  abstract value: readonly Key[];

  #keys: readonly Key[] = [];
  #index = 0;
  readonly #typing = new PendingText();

  /** @internal The last good value, in the order of `t`. */
  protected get keys(): readonly Key[] {
    return this.#keys;
  }

  /** @internal */
  protected get index(): number {
    return clamp(this.#index, 0, this.#keys.length - 1);
  }

  protected get formValue(): string {
    return JSON.stringify(this.value ?? []);
  }

  /** @internal What is wrong with a value, if anything. */
  protected abstract faultOf(value: unknown): Wording | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    cancelDragsWithin(this);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    const noteTyping = (event: Event): void => {
      const path = event.composedPath();
      if (isTextEntry(path[0])) this.#typing.typedIn(this, path.slice(0, path.indexOf(root)));
    };
    root.addEventListener('input', noteTyping, true);
    // A press beside the keys would hand the focus to the first of them, and so select that.
    root.addEventListener('mousedown', (press) => {
      if ((press.target as Element).closest('.plot, .area')) press.preventDefault();
    });
    return root;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('value')) return;
    const fault = this.faultOf(this.value ?? []);
    if (fault) return this.showError(fault, 'value', 'value');
    this.clearError('value');
    this.#keys = inOrder(this.value ?? []);
  }

  /** @internal Text that is being typed belongs to the key that was selected so far, and may move that past others. */
  protected select(index: number): void {
    const key = this.#keys[index];
    const wasSelected = index === this.index;
    this.#typing.finish();
    if (!wasSelected && key) this.#index = this.#keys.indexOf(key);
    this.requestUpdate();
  }

  /** @internal A step of a longer edit. */
  protected change({ keys, index }: Keys<Key>): boolean {
    this.#index = index;
    this.requestUpdate();
    if (jsonEqual(keys, this.#keys)) return false;
    this.value = this.#keys = keys;
    this.fire('input');
    return true;
  }

  /** @internal An edit that is over at once. */
  protected commit(next: Keys<Key>): void {
    if (this.change(next)) this.fire('change');
  }

  /** @internal The keys, with some properties of the selected one replaced. */
  protected withSelected(properties: Partial<Key>): Keys<Key> {
    return withKey(this.#keys, this.index, { ...this.#keys[this.index]!, ...properties });
  }

  /** @internal The last key stays. */
  protected deleteSelected(): void {
    if (this.#keys.length > 1) this.commit({ keys: this.#keys.toSpliced(this.index, 1), index: this.index });
  }

  /** @internal Gives the focus to the selected key, which an edit may have moved past others. */
  protected focusSelected(): void {
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector<HTMLElement>('.key.selected')?.focus({ preventScroll: true }),
    );
  }

  /**
   * @internal Follows a press as one edit.
   * @param moved Gets how far the pointer has gone, in shares of the plot's size.
   * @param first What the press does before it moves.
   */
  protected drag(press: PointerEvent, moved: (by: Vec2, event: PointerEvent) => Keys<Key>, first?: Keys<Key>): void {
    const plot = this.renderRoot.querySelector<HTMLElement>('.area')!;
    const before = { keys: this.#keys, index: this.index };
    const end = (): void => {
      this.setState('dragging', false);
      this.requestUpdate();
      if (jsonEqual(before.keys, this.#keys)) this.dispatchEvent(new GzCancelEvent());
      else this.fire('change');
      this.focusSelected();
    };
    (press.currentTarget as HTMLElement).focus({ preventScroll: true });
    startDrag(press, {
      element: plot,
      start: () => this.setState('dragging', true),
      move: ({ from, to, event }) =>
        this.change(moved({ x: (to.x - from.x) / plot.offsetWidth, y: (to.y - from.y) / plot.offsetHeight }, event)),
      click: () => {
        if (!first) return;
        this.commit(first);
        this.focusSelected();
      },
      end,
      cancel: () => {
        this.change(before);
        end();
      },
    });
  }

  /**
   * @internal The keyboard on a key. The arrows move it, ten times as far with Shift. Delete removes it, and Enter adds one.
   * @param nudge Gets the steps to the right and upwards.
   */
  protected onKeyOfKey(event: KeyboardEvent, nudge: (x: number, y: number) => Partial<Key>, add: () => void): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const far = event.shiftKey ? 10 : 1;
    const arrow = { ArrowLeft: [-far, 0], ArrowRight: [far, 0], ArrowUp: [0, far], ArrowDown: [0, -far] }[event.key];
    if (arrow) this.commit(this.withSelected(nudge(arrow[0]!, arrow[1]!)));
    else if (event.key === 'Delete' || event.key === 'Backspace') this.deleteSelected();
    else if (event.key === 'Enter') add();
    else return;
    consume(event);
    this.focusSelected();
  }

  /** @internal A field for one number of the selected key. */
  protected renderNumber(
    name: keyof Key & string,
    letter: string,
    label: string,
    limits: NumberLimits,
  ): TemplateResult {
    const key = this.#keys[this.index];
    const onInput = ({ target }: Event): void => {
      const { value } = target as GzNumberField;
      if (value === null) this.requestUpdate();
      else this.change(this.withSelected({ [name]: value } as Partial<Key>));
    };
    return html`<gz-number-field
      exportparts="box, axis, input, error"
      hide-label
      .label=${`${this.accessibleName} ${label}`}
      .axis=${letter}
      .value=${live(key?.[name] ?? null)}
      .min=${limits.min ?? null}
      .max=${limits.max ?? null}
      .step=${limits.step}
      .disabled=${this.isDisabled || !key}
      @input=${onInput}
      @change=${() => this.fire('change')}
      @gz-cancel=${() => this.dispatchEvent(new GzCancelEvent())}
    ></gz-number-field>`;
  }

  /** @internal */
  protected renderDelete(label: 'deleteKey' | 'deleteStop'): TemplateResult {
    return button({
      label: strings(this.language)[label],
      icon: deleteIcon,
      iconOnly: true,
      part: 'delete',
      disabled: this.isDisabled || this.#keys.length < 2,
      press: deleteClick(() => this.deleteSelected()),
    });
  }
}
