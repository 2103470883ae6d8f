import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { editorStyles } from '../document/editor-element.styles.js';
import { warningIcon } from '../foundation/icons.js';
import { Subscription } from '../foundation/subscription.js';
import { emptyState } from '../foundation/widgets.js';
import { Stage } from '../stage/stage.js';
import { previewStyles } from './animation-preview.styles.js';
import { AnimatorView } from './animator-view.js';
import { following } from './following.js';
import { filmIcon, pictureIcon } from './icons.js';
import type { Duty } from './playback.js';
import { createPreviewScene } from './preview-scene.js';
import { transport, transportStyles } from './transport.js';

/**
 * Shows an animator's current frame, pixel-crisp, with the controls that play and step it.
 *
 * @element gz-animation-preview
 * @csspart base - The panel.
 * @csspart view - The checkered area that the frame is drawn on.
 * @csspart dial - What a timed state shows in place of a drawing.
 * @csspart transport - The controls: `previous-frame`, `play`, `next-frame`, `loop`, `speed` and `time`.
 * @csspart empty - What is missing, with the `open-sheet` button.
 * @csspart drop-target - Shown while files are held over it.
 * @csspart error - The message about a file.
 * @cssstate playing - It is running.
 * @cssstate empty - It has no states.
 * @cssstate drop-target - Files are being held over it.
 */
export class GzAnimationPreview extends AnimatorView {
  static override styles: CSSResultGroup = [editorStyles, transportStyles, previewStyles];

  /** Leaves the controls out, for a layout in which a timeline has them. */
  @property({ type: Boolean, attribute: 'no-controls' }) noControls = false;

  /** @internal */
  readonly duty: Duty = 'show';

  #drawnFrame?: number;
  readonly #stage = new Stage(this, {
    container: () => (this.playback.sheets.art?.picture ? this.renderRoot.querySelector<HTMLElement>('.view') : null),
    createScene: (context) =>
      createPreviewScene(context, () => ({
        art: this.playback.sheets.art,
        sheetFrame: (this.#drawnFrame = this.#sheetFrame),
      })),
  });

  constructor() {
    super();
    new Subscription(
      this,
      () => this.playback.player,
      (player) => player.moved.add(() => this.#sheetFrame !== this.#drawnFrame && this.#stage.requestDraw()),
    );
  }

  /** A stopped animator shows the first frame of the selected state. */
  get #sheetFrame(): number | undefined {
    return this.animator.sheetFrame ?? this.playback.player.motion.frames[0];
  }

  protected override render(): TemplateResult {
    const { player } = this.playback;
    const { state } = player;
    return html`<div part="base" class="base" tabindex="-1">
      ${this.renderError()}
      <div class="frame">
        <div
          part="view"
          class="view"
          role=${state ? 'img' : nothing}
          aria-label=${state ? this.texts.preview(state.name) : nothing}
        ></div>
        ${this.#renderNotice()}
      </div>
      ${this.noControls || !state ? nothing : transport(player, this.language)} ${this.renderDropTarget()}
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.#stage.drawNow();
  }

  /** What shows where there is no drawing. */
  #renderNotice(): TemplateResult | typeof nothing {
    const { texts } = this;
    const { player, sheets } = this.playback;
    const { state, motion, animator } = player;
    const actions = [this.openAction];
    if (sheets.art?.picture && !motion.problem && motion.frames.length > 0) return nothing;
    if (state && !motion.problem && motion.frames.length === 0) {
      return html`<div class="empty">
        <div
          part="dial"
          class="dial"
          .style=${following(player.moved, () => `--_turn: ${animator.progress}turn`)}
        ></div>
        <strong>${texts.timed}</strong>
        <p class="muted">${texts.timedHint}</p>
      </div>`;
    }
    if (this.waiting) return html`<div part="empty" class="empty muted" role="status">${texts.loading}</div>`;
    if (player.states.length === 0) return emptyState({ icon: filmIcon, heading: texts.emptyHeading, actions });
    if (state?.motion?.type !== 'clip' || sheets.art?.picture) {
      return emptyState({ icon: warningIcon, heading: texts.cannotPlay });
    }
    return emptyState({ icon: pictureIcon, heading: animator.sheet ? texts.noPicture : texts.noSheet, actions });
  }
}
