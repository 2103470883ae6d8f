import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { editorStyles } from '../../document/editor-element.styles.js';
import { warningIcon } from '../../../core/controls/icons.js';
import { Subscription } from '../../../core/subscription.js';
import { button, emptyState } from '../../../core/controls/widgets.js';
import { previewStyles } from './animation-preview.styles.js';
import { AnimatorElement } from '../animator-element.js';
import type { OpenedBy } from '../../document/files/membership.js';
import { FileOpener } from '../files/file-opener.js';
import { PlayheadController } from '../playhead-controller.js';
import { strings } from '../strings.js';
import { blendControl, blendStyles } from './blend-control.js';
import { facingControl, facingStyles } from './facing-control.js';
import { following } from '../following.js';
import { filmIcon, flipIcon, muteIcon, onionIcon, pictureIcon } from '../icons.js';
import { nameOf } from '../../../game/animator/model/motion.js';
import { payloadsIn, placedIn } from '../model/visible-payloads.js';
import { PreviewFrame } from './preview-frame.js';
import { PreviewHandles } from './preview-handles.js';
import { sourceOf } from '../files/sounds.js';
import { transport, transportStyles } from '../panels/transport.js';

/** The preview's parts, for a composite's `exportparts`. */
export const previewParts =
  'view, dial, view-tools, onion-skin, face-left, mute, handle, handle-edge, handle-corner, handle-value, ' +
  'facing, facing-option, blend, blend-pad, blend-child, blend-thumb, blend-value, empty, button, button-filled, button-primary, icon, open-sheet';

/**
 * Shows an animator's current frame, pixel-crisp, with its hitboxes and effects, and the controls that play and step it.
 *
 * @element gz-animation-preview
 * @slot - What the page draws for a `timed` state, such as a canvas.
 * @fires gz-playhead - The playhead or the state changed.
 * @csspart base - The panel.
 * @csspart view - The checkered area that the frame is drawn on.
 * @csspart dial - What a timed state shows in place of a drawing.
 * @csspart view-tools - The buttons over the drawing.
 * @csspart onion-skin - The button that shows the frames before and after.
 * @csspart face-left - The button that mirrors the drawing.
 * @csspart mute - The button that silences the sounds.
 * @csspart handle - On the hitbox or the effect that is selected in a timeline.
 * @csspart handle-edge - The grip on an edge of that hitbox.
 * @csspart handle-corner - The grip on a corner.
 * @csspart handle-value - The text that tells its place.
 * @csspart facing - The choice of the way that a directional state faces.
 * @csspart facing-option - One of its buttons.
 * @csspart blend - The control of a blend's parameters.
 * @csspart blend-pad - Its slider or pad.
 * @csspart blend-child - The place of one clip on the pad.
 * @csspart blend-thumb - The place of the parameters.
 * @csspart blend-value - Their values.
 * @csspart transport - The controls that play and step.
 * @csspart previous-frame - The button that steps back.
 * @csspart play - The button that plays and pauses.
 * @csspart next-frame - The button that steps forward.
 * @csspart loop - The button that makes the preview repeat.
 * @csspart speed - The dropdown of speeds.
 * @csspart time - The playhead's frame and time.
 * @csspart icon - Every icon.
 * @csspart empty - Says what is missing.
 * @csspart open-sheet - The button that opens a sheet or its picture.
 * @csspart drop-target - Shown while files are held over it.
 * @cssprop --gz-color-hitbox - A hitbox.
 * @cssprop --gz-color-onion-before - The onion skin of the frame before.
 * @cssprop --gz-color-onion-after - The onion skin of the frame after.
 * @cssstate playing - It is running.
 * @cssstate empty - It has no states.
 * @cssstate drop-target - Files are being held over it.
 */
export class GzAnimationPreview extends AnimatorElement {
  static override styles: CSSResultGroup = [editorStyles, transportStyles, previewStyles, blendStyles, facingStyles];

  /** Leaves the controls out, for a layout in which a timeline has them. */
  @property({ type: Boolean, attribute: 'no-controls' }) noControls = false;

  readonly #files = new FileOpener(this.member, {
    texts: () => strings(this.language),
    openFile: (file, openedBy) => this.openFile(file, openedBy),
    start: (value) => this.start(value),
    edit: (label, change) => this.edit(label, change),
  });
  readonly #frame = new PreviewFrame(this, () => this.member.session);
  readonly #handles = new PreviewHandles(this.#frame, () => this.member.session.editor);
  /** Whether the page has put something in the slot. */
  #hasSlottedContent = false;

  constructor() {
    super('preview');
    new PlayheadController(this.member);
    new Subscription(
      this,
      () => this.member.session.player,
      (player) => player.moved.add(() => this.#frame.playheadMoved()),
    );
  }

  protected override openFiles(files: readonly File[], openedBy: OpenedBy): Promise<void> {
    return this.#files.open(files, openedBy);
  }

  protected override render(): TemplateResult {
    const { player } = this.member.session;
    const { state, motion } = player;
    const notice = this.#renderNotice();
    const isTimed = !motion.problem && motion.frames.length === 0;
    return html`<div part="base" class="base" tabindex="-1">
      ${this.renderError()}
      <div class="frame">
        <div part="view" class="view" dir="ltr">
          <div class="guest" ?hidden=${!isTimed || !this.#hasSlottedContent}>
            <slot @slotchange=${this.#onSlotChange}></slot>
          </div>
          <div
            class="canvas"
            role=${state ? 'img' : nothing}
            aria-label=${state ? strings(this.language).preview(nameOf(state)) : nothing}
            @pointerdown=${this.#handles.onViewPress}
          ></div>
          ${notice === nothing ? this.#handles.render() : nothing}
        </div>
        ${notice} ${player.canPlay ? this.#renderTools(notice === nothing) : nothing}
      </div>
      ${blendControl(player, this.language)} ${facingControl(player, this.language)}
      ${this.noControls || !state ? nothing : transport(player, this.language)}
      ${this.isDropTarget ? this.#files.renderDropTarget() : nothing}
    </div>`;
  }

  readonly #onSlotChange = ({ currentTarget }: Event): void => {
    this.#hasSlottedContent = (currentTarget as HTMLSlotElement).assignedElements({ flatten: true }).length > 0;
    this.requestUpdate();
  };

  #renderTools(hasDrawing: boolean): TemplateResult {
    const texts = strings(this.language);
    const { player, sounds } = this.member.session;
    const { camera } = this.#frame;
    const tool = (part: string, label: string, icon: string, pressed: boolean, change: () => void): TemplateResult => {
      const press = (): void => {
        change();
        this.member.session.refresh();
      };
      return button({ part, label, icon, pressed, press, iconOnly: true });
    };
    const hasFrames = hasDrawing && player.motion.frames.length > 0;
    const hasSounds = payloadsIn(player.state).some(({ payload }) => sourceOf(payload));
    return html`<div part="view-tools" class="view-tools">
      ${hasSounds ? tool('mute', texts.mute, muteIcon, sounds.muted, () => (sounds.muted = !sounds.muted)) : nothing}
      ${hasFrames ? tool('onion-skin', texts.onionSkin, onionIcon, camera.showsOnionSkin, () => (camera.showsOnionSkin = !camera.showsOnionSkin)) : nothing}
      ${hasDrawing && !player.motion.direction ? tool('face-left', texts.faceLeft, flipIcon, camera.facing < 0, () => (camera.facing = camera.facing < 0 ? 1 : -1)) : nothing}
    </div>`;
  }

  /** What shows where there is no drawing. */
  #renderNotice(): TemplateResult | typeof nothing {
    const texts = strings(this.language);
    const { player, sheets } = this.member.session;
    const { state, motion, animator } = player;
    const actions = [this.#files.button];
    const hasPicture = Boolean(sheets.art?.pictures.size);
    if (hasPicture && !motion.problem && motion.frames.length > 0) return nothing;
    if (state && !motion.problem && motion.frames.length === 0) {
      if (this.#hasSlottedContent || placedIn(state).length > 0) return nothing;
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
    if (this.member.waiting) return html`<div part="empty" class="empty muted" role="status">${texts.loading}</div>`;
    if (player.states.length === 0) return emptyState({ icon: filmIcon, heading: texts.emptyHeading, actions });
    if (!['clip', 'blend1d', 'blend2d', 'directional'].includes(state?.motion?.type ?? '') || hasPicture) {
      return emptyState({ icon: warningIcon, heading: texts.cannotPlay });
    }
    return emptyState({ icon: pictureIcon, heading: animator.sheet ? texts.noPicture : texts.noSheet, actions });
  }
}
