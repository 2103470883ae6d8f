import { html, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { GzDocument } from '../document/document.js';
import type { GzElement } from '../../core/element.js';
import type { Json } from '../../core/model/json.js';
import type { Animator } from '../../game/animator/model/animator.js';
import { EditorElement } from '../document/editor-element.js';
import type { DocumentChange } from '../document/model/editor-document.js';
import { AnimatorController } from './animator-controller.js';
import { checkAnimator } from './document-feed.js';

/**
 * Provides one animator, and its document, to a preview and a timeline that are laid out separately. It draws nothing
 * but its errors, so lay it out like a `div`.
 *
 * @element gz-animator
 * @slot - A `<gz-animation-preview>`, a `<gz-event-timeline>`, and anything else.
 * @csspart base - The slot.
 * @csspart error - The message about a file.
 * @cssstate playing - The preview is running.
 */
export class GzAnimator extends EditorElement {
  static override styles: CSSResultGroup = GzDocument.styles;

  /** The URL of a sprite sheet's JSON, used in place of the file's `sheet`. With no data, each clip becomes a state. */
  @property({ attribute: 'sheet-src' }) sheetSrc = '';

  readonly #member: AnimatorController = new AnimatorController(this, {
    role: 'provider',
    data: () => this.data,
    interrupt: () => this.interrupt(),
    setState: (name, on) => this.setState(name, on),
  });

  /** The animator on show: the one set here, else a provider's, else the element's own. */
  get animator(): Animator {
    return this.#member.animator;
  }

  @property({ attribute: false })
  set animator(animator: Animator | undefined) {
    this.#member.animator = animator;
  }

  /** The name of the selected state. A name that is set before the data has arrived is selected once it has. */
  get state(): string | null {
    return this.#member.state;
  }

  @property()
  set state(name: string | null | undefined) {
    this.#member.state = name;
  }

  /** Waits for the elements inside it too. */
  override get ready(): Promise<void> {
    return this.#member
      .ready(() => super.ready)
      .then(async () => {
        await Promise.all([...this.querySelectorAll<GzElement>('*')].map((element) => element.ready));
      });
  }

  protected override get defaultFileName(): string {
    return 'animator.json';
  }

  protected override checkFile(data: Json | undefined): void {
    checkAnimator(data);
  }

  protected override documentChanged(change: DocumentChange): void {
    super.documentChanged(change);
    this.#member.documentChanged(change);
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#member.inheritPath();
    super.willUpdate(changed);
  }

  protected override render(): TemplateResult {
    return html`${this.renderError()}<slot part="base"></slot>`;
  }
}
