import { html, LitElement, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { GzErrorEvent } from './events.js';
import { languageOf, watchLanguage } from './language.js';
import { messageOf } from './model/message.js';
import { baseStyles } from './styles/base.js';

/** What every element of the kit has: `ready`, an error message, custom states and a language. */
export class GzElement extends LitElement {
  static override styles: CSSResultGroup = baseStyles;

  protected readonly internals: ElementInternals = this.attachInternals();
  readonly #pending = new Set<Promise<unknown>>();
  #error = '';
  #language?: string;
  #stopWatchingLanguage?: () => void;

  /** Resolves once the element's current files are loaded and drawn, or its error is shown. It never rejects. */
  get ready(): Promise<void> {
    return this.#settle();
  }

  /** The message on show, or nothing. */
  protected get error(): string {
    return this.#error;
  }

  /** The language tag in force. An element that reads it renders again when it changes. */
  protected get language(): string {
    if (!this.isConnected) return languageOf(this);
    this.#stopWatchingLanguage ??= watchLanguage(this, () => {
      if (this.#language !== languageOf(this)) this.#forgetLanguage();
    });
    return (this.#language ??= languageOf(this));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#forgetLanguage();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatchingLanguage?.();
    this.#stopWatchingLanguage = undefined;
  }

  /** @internal Makes `ready` wait for some work. If that fails, its error is shown. */
  track(work: Promise<unknown>): void {
    const tracked = work.catch((cause) => this.showError(cause)).finally(() => this.#pending.delete(tracked));
    this.#pending.add(tracked);
  }

  /** @internal Shows a message in the element and fires `gz-error`. `source` names the file or attribute at fault. */
  showError(cause: unknown, source?: string): void {
    const message = source ? `${source}: ${messageOf(cause)}` : messageOf(cause);
    this.#setError(message);
    this.dispatchEvent(new GzErrorEvent(message));
  }

  /** @internal */
  clearError(): void {
    if (this.#error) this.#setError('');
  }

  protected renderError(): TemplateResult | typeof nothing {
    return this.#error ? html`<div part="error" class="error" role="alert" dir="auto">${this.#error}</div>` : nothing;
  }

  /** Switches a custom state, which CSS reads as `:state(name)`. */
  protected setState(name: string, on: boolean): void {
    this.internals.states[on ? 'add' : 'delete'](name);
  }

  #setError(message: string): void {
    this.#error = message;
    this.setState('error', message !== '');
    this.requestUpdate();
  }

  #forgetLanguage(): void {
    this.#language = undefined;
    this.requestUpdate();
  }

  async #settle(): Promise<void> {
    do {
      await this.updateComplete.catch(() => undefined);
      const inner = [...this.renderRoot.querySelectorAll<GzElement>('*')].map((element) => element.ready);
      await Promise.all([...this.#pending, ...inner]);
    } while (this.isUpdatePending || this.#pending.size > 0);
  }
}
