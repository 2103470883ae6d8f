import type { GzElement } from '../../../core/element.js';
import type { FileTexts } from './file-strings.js';

export interface Choice {
  label(texts: FileTexts): string;
  choose(): void;
  /** Set if the question is still open afterwards. */
  readonly keepsNotice?: boolean;
}

/** A question to the user about a document. It stays until it is answered or withdrawn. */
export interface Notice {
  question(texts: FileTexts, language: string): string;
  /** The likeliest comes first. */
  readonly choices: readonly Choice[];
  /** The element that should show it. If that one leaves the page or is hidden, another element of the document does. */
  readonly near?: GzElement;
}

/** The open questions of one document, with at most one for each topic. */
export class Notices {
  readonly #byTopic = new Map<string, Notice>();
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get entries(): [topic: string, notice: Notice][] {
    return [...this.#byTopic];
  }

  ask(topic: string, notice: Notice): void {
    this.#byTopic.set(topic, notice);
    this.#changed();
  }

  withdraw(topic: string): void {
    if (this.#byTopic.delete(topic)) this.#changed();
  }
}
