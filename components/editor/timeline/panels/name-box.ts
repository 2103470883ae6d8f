import { html, type TemplateResult } from 'lit';
import { isComposing, shortcutOf } from '../../../core/keys.js';
import type { TypingRequest } from '../../../core/typing.js';
import type { SideEffects } from '../model/state-links.js';
import { tellSideEffects } from '../side-effects.js';
import { focusLater, type TimelineContext } from '../timeline-context.js';

type NameBoxContext = Pick<TimelineContext, 'host' | 'edit'>;

interface Renaming<Subject> {
  readonly subject: Subject;
  /** The box's label, and that of the undo step. */
  readonly label: string;
  /** Makes the edit, or throws to refuse the name. It may return what else it changed. */
  rename(name: string): SideEffects | void;
  /** The selectors of what takes the focus afterwards. */
  readonly back: readonly string[];
}

/** A box that stands in for a name while it is typed. Enter and leaving rename, and Escape does not. */
export class NameBox<Subject> {
  readonly #context: () => NameBoxContext;
  #renaming?: Renaming<Subject>;

  constructor(context: () => NameBoxContext) {
    this.#context = context;
  }

  /** What is being renamed, if anything. */
  get subject(): Subject | undefined {
    return this.#renaming?.subject;
  }

  start(renaming: Renaming<Subject>): void {
    const { host } = this.#context();
    this.#renaming = renaming;
    host.requestUpdate();
    focusLater(host, '.rename');
  }

  render(part: string, label: string, name: string): TemplateResult {
    return html`<input
      part=${part}
      class="box rename"
      dir="auto"
      aria-label=${label}
      .value=${name}
      @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event)}
      @gz-typing=${(event: CustomEvent<TypingRequest>) => this.#onTypingRequest(event)}
      @blur=${({ target }: Event) => this.#finish(target as HTMLInputElement, true)}
    />`;
  }

  /** A name that is refused stays to be mended, unless the user is leaving. Returns whether the renaming is over. */
  #finish(input: HTMLInputElement, isLeaving = false): boolean {
    const { host, edit } = this.#context();
    const renaming = this.#renaming;
    if (!renaming) return true;
    host.attempt('rename', undefined, () => {
      let effects: SideEffects = [];
      edit(renaming.label, () => (effects = renaming.rename(input.value.trim()) ?? []));
      tellSideEffects(host, effects);
      this.#renaming = undefined;
    });
    if (isLeaving) this.#renaming = undefined;
    host.requestUpdate();
    return !this.#renaming;
  }

  #onTypingRequest({ target, detail: request }: CustomEvent<TypingRequest>): void {
    if (request === 'drop') this.#renaming = undefined;
    else this.#finish(target as HTMLInputElement, request === 'finish');
    this.#context().host.requestUpdate();
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { host } = this.#context();
    const input = event.target as HTMLInputElement;
    const back = this.#renaming?.back ?? [];
    const isSave = shortcutOf(event) === 'save';
    if (isSave && this.#finish(input)) return focusLater(host, ...back);
    event.stopPropagation();
    if (isComposing(event) || (event.key !== 'Enter' && event.key !== 'Escape' && !isSave)) return;
    event.preventDefault();
    if (event.key === 'Escape') {
      this.#renaming = undefined;
      host.clearError('rename');
      host.requestUpdate();
    }
    if (!isSave && this.#finish(input)) focusLater(host, ...back);
  }
}
