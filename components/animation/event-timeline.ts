import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import type { EditorFormat } from '../document/document-element.js';
import { fileOf } from '../document/document-file.js';
import { editorStyles } from '../document/editor-element.styles.js';
import type { DocumentChange } from '../document/model/editor-document.js';
import { animatorSchema, type AnimatorData } from '../formats/animator.js';
import { isObject, type Issue, type Json } from '../foundation/model/json.js';
import { isWithin } from '../foundation/model/pointer.js';
import { Subscription } from '../foundation/subscription.js';
import { emptyState, type ButtonOptions } from '../foundation/widgets.js';
import type { SpriteSheet } from '../stage/model/sprite-sheet.js';
import { AnimatorView } from './animator-view.js';
import { Details } from './details.js';
import { eventLog } from './event-log.js';
import { timelineStyles } from './event-timeline.styles.js';
import { filmIcon } from './icons.js';
import { AnimatorEdits, indexWithin } from './model/animator-edits.js';
import { animatorIssues, placesOf, type IssuePlaces } from './model/issues.js';
import { newAnimator, newState, sheetReference } from './model/new-states.js';
import type { Duty } from './playback.js';
import { StateList } from './state-list.js';
import { focusLater, type TimelineContext } from './timeline-context.js';
import { Track } from './track.js';
import { trackStyles } from './track.styles.js';
import { transportStyles } from './transport.js';

/**
 * Edits a `gizmokit/animator` file: its states, and the events of each on one playhead with its animation.
 *
 * @element gz-event-timeline
 * @csspart base - The panel.
 * @csspart header - The top row of a column, with its `heading` and its buttons.
 * @csspart states - The list of states: `state`, `state-selected`, `event-count` and the box `state-name`, with the
 *   buttons `add-state`, `rename-state` and `delete-state`.
 * @csspart preview - The preview, with its `view` and `dial`. It is left out if a separate one shows the same animator.
 * @csspart transport - The controls: `previous-frame`, `play`, `next-frame`, `loop`, `speed` and `time`. Beside them are
 *   `units` and `add-event`.
 * @csspart track - The ruler and the lanes.
 * @csspart ruler - Its `tick`s, over the `strip` of each `frame`, with `frame-current` and any `problem`.
 * @csspart lane - The events of one name: `lane-name`, `marker` and `marker-selected`, over `grid-line`s or a `hint`.
 * @csspart slot - An `enter-slot` or an `exit-slot`, under its `slot-name`.
 * @csspart playhead - The line, under its `playhead-label`.
 * @csspart log - What has fired: each `log-entry`, and `clear-log`.
 * @csspart details - The inspector of the selected event or state, whose parts are forwarded, with the buttons
 *   `delete-event` and `close-event`, and the folded `file-details`.
 * @csspart empty - The first steps: `open-sheet`, `use-clips` and `start`.
 * @csspart drop-target - Shown while files are held over it.
 * @csspart error - The message about a file.
 * @cssprop --gz-color-event-1 - The colour of the first event name. `-2` to `-6` follow, and then they repeat.
 * @cssstate playing - The preview is running.
 * @cssstate dragging - A marker is being dragged.
 * @cssstate empty - It has no states.
 * @cssstate drop-target - Files are being held over it.
 */
export class GzEventTimeline extends AnimatorView {
  static override styles: CSSResultGroup = [editorStyles, transportStyles, timelineStyles, trackStyles];

  /** @internal */
  readonly duty: Duty = 'edit';

  readonly #states = new StateList(() => this.#context);
  readonly #track = new Track(this, () => this.#context);
  readonly #details = new Details(() => this.#context, this.#track.input);
  #check?: { sheet: SpriteSheet | null; check: EditorFormat['check'] };
  #flagged?: { issues: readonly Issue[]; path: string; places: IssuePlaces };
  /** The faults that a file arrived with are reported until they are mended. Later ones are only flagged. */
  #report: { message?: string } | undefined = {};

  constructor() {
    super();
    new Subscription(
      this,
      () => this.playback.player,
      (player) => player.logged.add((firing) => firing && this.#track.onFire(firing)),
    );
  }

  protected override get format(): EditorFormat {
    const { sheet } = this.playback;
    if (this.#check?.sheet !== sheet) {
      this.#check = { sheet, check: (data: Json) => animatorIssues(data as unknown as AnimatorData, sheet) };
    }
    return { format: animatorSchema, check: this.#check.check };
  }

  protected override documentChanged(change: DocumentChange): void {
    super.documentChanged(change);
    if (change.cause === 'reset') this.#report = {};
    if (change.cause !== 'state' && change.cause !== 'schema') this.clearError('rename');
    if (change.cause !== 'undo' && change.cause !== 'redo') return;
    // An undo in another state would otherwise happen out of sight.
    const { player } = this.playback;
    const touched = change.edits.flatMap(({ path }) => indexWithin(path, `${this.path}/states`) ?? []);
    const shown = touched.find((index) => index < player.states.length);
    if (shown !== undefined && !touched.includes(player.index)) player.select(shown);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!this.waiting) this.#reportIssues();
  }

  protected override render(): TemplateResult {
    const isEmpty = this.data === undefined || this.playback.player.states.length === 0;
    return html`<div part="base" class="base" tabindex="-1">
      ${this.renderError()} ${isEmpty ? this.#renderEmpty() : this.#renderPanels()} ${this.renderDropTarget()}
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.#states.updated();
  }

  get #context(): TimelineContext {
    const { playback, store, path, language, texts, waiting } = this;
    const { player } = playback;
    const events = `${path}/states/${player.index}/events`;
    const selected = store.selection
      .map((pointer) => indexWithin(pointer, events))
      .find((index) => index !== undefined);
    const selectedEvent = isObject(player.state?.events?.[selected ?? -1]) ? selected : undefined;
    const flaggedPlaces = (): IssuePlaces => this.#flaggedPlaces;
    return {
      ...{ host: this, player, art: playback.sheets.art, language, texts, waiting, path, selectedEvent },
      edits: new AnimatorEdits(store, path, playback.sheet),
      get flagged() {
        return flaggedPlaces();
      },
      selectEvent: (index) => {
        if (index !== undefined) store.select([`${events}/${index}`]);
        else store.select(store.selection.filter((pointer) => !isWithin(pointer, `${path}/states`)));
      },
      setDragging: (dragging) => this.setState('dragging', dragging),
      edit: (label, change) => this.edit(label, change),
      beginEdit: (label) => this.beginEdit(label),
    };
  }

  get #flaggedPlaces(): IssuePlaces {
    const { path } = this;
    const { issues } = this.store;
    if (this.#flagged?.issues !== issues || this.#flagged.path !== path) {
      this.#flagged = { issues, path, places: placesOf(issues, path) };
    }
    return this.#flagged.places;
  }

  #renderPanels(): TemplateResult {
    const members = [...this.playback.members];
    const isInner = (member: Element): boolean => (member.getRootNode() as ShadowRoot).host instanceof GzEventTimeline;
    const hasSeparatePreview = members.some((member) => member.duty === 'show' && !isInner(member));
    return html`<div class="columns ${hasSeparatePreview ? 'no-preview' : ''}">
      ${this.#states.render()}
      ${
        hasSeparatePreview
          ? nothing
          : html`<gz-animation-preview
              part="preview"
              class="preview panel"
              exportparts="view, dial, empty, button, icon, open-sheet"
              no-controls
            ></gz-animation-preview>`
      }
      <div class="middle panel">${this.#track.render()} ${eventLog(this.#context)}</div>
      ${this.#details.render()}
    </div>`;
  }

  #renderEmpty(): TemplateResult | typeof nothing {
    const { texts, data, store, path } = this;
    const { art } = this.playback.sheets;
    if (this.waiting) return html`<div part="empty" class="empty muted" role="status">${texts.loading}</div>`;
    // Something else lies at the path, as the error says, and a first step would overwrite it.
    if (data !== undefined && (data as unknown) !== this.animator.data) return nothing;

    const begin = (file: () => AnimatorData, change: (edits: AnimatorEdits) => void) => (): void => {
      if (data === undefined) this.start(file());
      else this.edit(texts.addState, () => change(new AnimatorEdits(store, path, null)));
      focusLater(this, '.state');
    };
    const startTimed = begin(
      () => newAnimator([newState([], null)]),
      (edits) => edits.addState(),
    );
    const actions: ButtonOptions[] = [this.openAction, { label: texts.startTimed, part: 'start', press: startTimed }];
    if (art) {
      const { sheet: named } = this.animator.data;
      const reference = named ?? (art.url ? sheetReference(art.url, fileOf(store).state.url) : art.name);
      const useClips = begin(
        () => this.fileFor(art),
        (edits) => edits.useSheet(reference, art.sheet),
      );
      actions.unshift({ label: texts.useClips, part: 'use-clips', press: useClips });
    }
    return emptyState({ icon: filmIcon, heading: texts.emptyHeading, hint: texts.emptyHint, actions });
  }

  #reportIssues(): void {
    const report = this.#report;
    const { data, store, path } = this;
    if (!report) return;
    const isOnShow = (data as unknown) === this.animator.data;
    const [first, ...others] = isOnShow ? store.issues.filter((issue) => isWithin(issue.path, path)) : [];
    if (!first) {
      if (data !== undefined) this.#report = undefined;
      return this.clearError('issues');
    }
    const more = others.length > 0 ? ` ${this.texts.moreIssues(others.length)}` : '';
    const message = `${first.path || '/'}: ${first.message}${more}`;
    if (message !== report.message) this.showError((report.message = message), fileOf(store).state.name, 'issues');
  }
}
