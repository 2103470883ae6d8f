import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { consume } from '../../core/dom.js';
import { isComposing, shortcutOf } from '../../core/keys.js';
import { onTypingRequest } from '../../core/typing.js';

export interface TextEntryOptions {
  /** What the box shows while the user has typed nothing. */
  readonly text: string;
  /** Takes what was typed. Return false to refuse it: it then stays to be mended, until the focus leaves. */
  commit(text: string): boolean | void;
  /** Enter was pressed, and any text was taken. */
  confirmed?(): void;
  /** The user dropped or changed what they had typed. */
  retracted?(): void;
}

type Box = HTMLInputElement | HTMLTextAreaElement;

const entries = new WeakMap<Box, TextEntry>();

class TextEntry extends Directive {
  #box!: Box;
  #options!: TextEntryOptions;
  #hasDraft = false;

  render(options: TextEntryOptions): typeof noChange {
    void options;
    return noChange;
  }

  override update(part: ElementPart, [options]: [TextEntryOptions]): typeof noChange {
    this.#options = options;
    if (!this.#box) this.#attach(part.element as Box);
    if (!this.#hasDraft) this.#showValue();
    return noChange;
  }

  /** False if the draft was refused. */
  commit(): boolean {
    if (!this.#hasDraft) return true;
    if (this.#options.commit(this.#box.value) === false) return false;
    this.#hasDraft = false;
    // After the render that the commit asked for, so that text which was taken as it is keeps its caret.
    queueMicrotask(() => this.#hasDraft || this.#showValue());
    return true;
  }

  #attach(box: Box): void {
    this.#box = box;
    entries.set(box, this);
    box.addEventListener('input', () => {
      this.#hasDraft = true;
      box.removeAttribute('data-clean');
      this.#options.retracted?.();
    });
    onTypingRequest(box, (request) => {
      if (!this.#hasDraft) return;
      const isTaken = request !== 'drop' && this.commit();
      if (isTaken || request === 'commit') return;
      this.#showValue();
      this.#options.retracted?.();
    });
    box.addEventListener('keydown', (event) => this.#onKeyDown(event as KeyboardEvent));
    // A render that moves the box blurs it and gives the focus back, and a window that loses the focus keeps it here.
    box.addEventListener('blur', () =>
      queueMicrotask(() => {
        const left = box.isConnected && (box.getRootNode() as ShadowRoot).activeElement !== box;
        if (left && !this.commit()) this.#showValue();
      }),
    );
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event)) return event.stopPropagation();
    const shortcut = shortcutOf(event);
    const confirms = event.key === 'Enter' && (this.#box.localName === 'input' || event.ctrlKey || event.metaKey);
    if (confirms) {
      consume(event);
      if (this.commit()) this.#options.confirmed?.();
    } else if (shortcut === 'save') {
      if (!this.commit()) consume(event);
    } else if (event.key === 'Escape') {
      if (!this.#hasDraft) return;
      consume(event);
      this.#showValue();
      this.#options.retracted?.();
    } else if (!shortcut || this.#hasDraft) {
      // Typing a W must not walk the hero.
      event.stopPropagation();
    }
  }

  #showValue(): void {
    const box = this.#box;
    const { text } = this.#options;
    this.#hasDraft = false;
    box.toggleAttribute('data-clean', true);
    if (box.value === text) return;
    const focused = (box.getRootNode() as ShadowRoot).activeElement === box;
    const [start, end, length] = focused ? [box.selectionStart, box.selectionEnd, box.value.length] : [];
    box.value = text;
    if (focused) box.setSelectionRange(start ?? 0, end === length ? text.length : (end ?? 0));
    if (focused && start === length) box.selectionStart = text.length;
  }
}

/**
 * Makes an `<input>` or `<textarea>` commit on Enter, on Ctrl+S and when the focus leaves, and revert on Escape.
 * A new `text` never overwrites what the user is typing, and keeps the caret. With nothing typed the box is marked
 * `data-clean`, which tells an editor that Ctrl+Z is meant for the document.
 */
export const textEntry = directive(TextEntry);

/** Commits what is typed in a box that has `textEntry`. False if that was refused. */
export function commitTextEntry(box: Box): boolean {
  return entries.get(box)?.commit() ?? true;
}
