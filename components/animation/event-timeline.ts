import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import type { EditorFormat } from '../document/document-element.js';
import { fileOf } from '../document/document-file.js';
import { editorStyles } from '../document/editor-element.styles.js';
import type { DocumentChange } from '../document/model/editor-document.js';
import { animatorSchema, type AnimatorData } from '../formats/animator.js';
import type { Issue } from '../foundation/model/json.js';
import { isWithin } from '../foundation/model/pointer.js';
import { Subscription } from '../foundation/subscription.js';
import { emptyState, type ButtonOptions } from '../foundation/widgets.js';
import { previewParts } from './animation-preview.js';
import { AnimatorView } from './animator-view.js';
import { Details } from './details.js';
import { fileFor } from './document-feed.js';
import { EventCommands } from './event-commands.js';
import { eventLog } from './event-log.js';
import { timelineStyles } from './event-timeline.styles.js';
import { filmIcon } from './icons.js';
import { markerStyles } from './markers.styles.js';
import { AnimatorEdits, indexWithin } from './model/animator-edits.js';
import { EventSelection } from './model/event-selection.js';
import { AnimatorCheck, placesOf, type IssuePlaces } from './model/issues.js';
import { listOf } from './model/motion.js';
import { newAnimator, newState, sheetReference } from './model/new-states.js';
import type { Duty } from './playback.js';
import { plainNameOf } from './sheet-files.js';
import { sourceOf } from './sounds.js';
import { StateList } from './state-list.js';
import { focusLater, type TimelineContext } from './timeline-context.js';
import { Track } from './track.js';
import { trackStyles } from './track.styles.js';
import { transportStyles } from './transport.js';

/**
 * Edits a `gizmokit/animator` file: its states, and the events of each on one playhead with its animation.
 *
 * @element gz-event-timeline
 * @slot - What the page draws for a `timed` state, such as a canvas.
 * @fires gz-playhead - The playhead or the state changed.
 * @csspart base - The panel.
 * @csspart header - The top row of a column, with its `heading` and its buttons.
 * @csspart states - The list of states: `state`, `state-selected`, `event-count` and the box `state-name`, with the
 *   buttons `add-state`, `rename-state` and `delete-state`.
 * @csspart preview - The preview, whose parts are forwarded. It is left out if a separate one shows the same animator.
 * @csspart transport - The controls: `previous-frame`, `play`, `next-frame`, `loop`, `speed` and `time`. Beside them are
 *   `units` and `add-event`.
 * @csspart track - The ruler and the lanes, and any `selection-box`.
 * @csspart ruler - Its `tick`s, over the `strip` of each `frame`, with `frame-current` and any `problem`.
 * @csspart lane - The events of one name: `lane-name` or its `lane-name-box`, `marker` and `marker-selected`, and each
 *   `range` with its `range-end`, over `grid-line`s or a `hint`.
 * @csspart slot - An `enter-slot` or an `exit-slot`, under its `slot-name`.
 * @csspart playhead - The line, under its `playhead-label`.
 * @csspart scrollbar - Under a zoomed track, with its `scrollbar-thumb`.
 * @csspart log - What has fired: each `log-entry`, and `clear-log`. `zoom-out` and `zoom-in` end its row.
 * @csspart details - The inspector of the selected event or state, whose parts are forwarded, with the buttons
 *   `copy-events`, `paste-events`, `delete-event` and `close-event`, and the folded `file-details`.
 * @csspart slices - An `add-slice` button for each of Aseprite's slices.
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
  static override styles: CSSResultGroup = [editorStyles, transportStyles, timelineStyles, trackStyles, markerStyles];

  /** @internal */
  readonly duty: Duty = 'edit';

  readonly #commands = new EventCommands(() => this.timelineContext);
  readonly #states = new StateList(() => this.timelineContext);
  readonly #track = new Track(this, () => this.timelineContext, this.#commands);
  readonly #details = new Details(() => this.timelineContext, this.#commands);
  readonly #selection = new EventSelection();
  #check?: AnimatorCheck;
  #flagged?: { issues: readonly Issue[]; path: string; places: IssuePlaces };
  /** The faults that a file arrived with are reported until they are mended. Later ones are only flagged. */
  #report: { message?: string } | undefined = {};

  constructor() {
    super();
    new Subscription(
      this,
      () => this.playback.player,
      ({ logged, moved }) => {
        const stops = [
          logged.add((firing) => firing && this.#track.onFire(firing)),
          moved.add(() => this.#track.zoom.follow()),
        ];
        return () => stops.forEach((stop) => stop());
      },
    );
  }

  /** @internal */
  override get timelineContext(): TimelineContext {
    const { playback, store, path, language, texts, waiting } = this;
    const { player } = playback;
    const list = `${path}/states/${player.index}/events`;
    const flaggedPlaces = (): IssuePlaces => this.#flaggedPlaces;
    return {
      ...{ host: this, player, art: playback.sheets.art, language, texts, waiting, path },
      ...this.#selection.read(store.selection, list, player.layout.events),
      edits: new AnimatorEdits(store, path, playback.sheet),
      get flagged() {
        return flaggedPlaces();
      },
      selectEvents: (indexes) => {
        if (indexes.length > 0) store.select(indexes.map((index) => `${list}/${index}`));
        else store.select(store.selection.filter((pointer) => !isWithin(pointer, `${path}/states`)));
      },
      setDragging: (dragging) => this.setState('dragging', dragging),
      edit: (label, change) => this.edit(label, change),
      beginEdit: (label) => this.beginEdit(label),
    };
  }

  protected override get format(): EditorFormat {
    const { sheet, sheets } = this.playback;
    if (this.#check?.sheet !== sheet) {
      this.#check = new AnimatorCheck(sheet, sheets.art?.name);
      // A re-export may have lost what the events rely on.
      this.#report ??= {};
    }
    return { format: animatorSchema, check: this.#check.issuesOf };
  }

  /** A sound that no event plays yet gets one, at the playhead. */
  protected override soundsOpened(files: readonly File[]): void {
    const sources = this.playback.player.states.flatMap((state) =>
      listOf(state?.events).map((event) => sourceOf(event?.payload)),
    );
    const played = new Set(sources.map((src) => src && plainNameOf(src)));
    this.#commands.addSounds(files.map(({ name }) => name).filter((name) => !played.has(name)));
  }

  protected override documentChanged(change: DocumentChange): void {
    super.documentChanged(change);
    if (change.cause === 'reset') this.#report = {};
    // A preview on another document has handles on this one's selection.
    if (change.cause === 'state') this.playback.refresh();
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
    const hasSeparatePreview = members.some((member) => member.duty === 'show' && !member.isInner);
    return html`<div class="columns ${hasSeparatePreview ? 'no-preview' : ''}" @keydown=${this.#track.keys.onChord}>
      ${this.#states.render()}
      ${
        hasSeparatePreview
          ? nothing
          : html`<gz-animation-preview part="preview" class="preview panel" exportparts=${previewParts} no-controls
              ><slot></slot
            ></gz-animation-preview>`
      }
      <div class="middle panel">
        ${this.#track.render()} ${eventLog(this.timelineContext, this.#track.zoom.renderButtons())}
      </div>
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
        () => fileFor(this, art),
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
    const more = others.length > 0 ? ` (and ${others.length.toLocaleString('en')} more)` : '';
    const message = `${first.path || '/'}: ${first.message}${more}`;
    if (message !== report.message) this.showError((report.message = message), fileOf(store).state.name, 'issues');
  }
}
