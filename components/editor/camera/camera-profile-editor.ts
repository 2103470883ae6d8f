import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { EditorFormat } from '../document/document-element.js';
import { EditorElement } from '../document/editor-element.js';
import { editorStyles } from '../document/editor-element.styles.js';
import type { DocumentChange } from '../document/model/editor-document.js';
import { strings as documentStrings } from '../document/strings.js';
import { cameraProfileSchema } from '../../formats/camera-profile.js';
import { addIcon } from '../../core/controls/icons.js';
import { isObject, jsonEqual, type Json } from '../../core/model/json.js';
import type { KitType } from '../../core/model/kit-type.js';
import { childOf } from '../../core/model/pointer.js';
import { ProviderLink } from '../../core/provider-link.js';
import { Subscription } from '../../core/subscription.js';
import { button, emptyState } from '../../core/controls/widgets.js';
import { canvasParts } from '../handles/parts.js';
import type { GzVectorCanvas } from '../handles/vector-canvas.js';
import { inspectorParts } from '../inspector/parts.js';
import { profileEditorStyles } from './camera-profile-editor.styles.js';
import { rigContext } from '../../game/camera/context.js';
import { CameraRig } from '../../game/camera/model/camera-rig.js';
import { checkProfile } from '../../game/camera/model/check-profile.js';
import { profileIssues } from './model/profile-issues.js';
import {
  brawlerProfile,
  platformerProfile,
  strategyMapProfile,
  touchMapProfile,
} from '../../game/camera/model/ready-made.js';
import { EMPTY_PROFILE, STARTER_AREA, STARTER_PROFILE } from './model/starter-profile.js';
import { traceCamera } from '../../game/camera/model/trace.js';
import { withNamesIn } from './model/translated-names.js';
import { ProfileSync } from './model/profile-sync.js';
import { AreaMap } from './preview/area-map.js';
import { Preview } from './preview/preview.js';
import { strings } from './strings.js';
import { unitCards } from './unit-cards.js';
import { UnitLights } from './unit-lights.js';

const READY_MADE = [
  ['strategyMap', strategyMapProfile],
  ['platformer', platformerProfile],
  ['brawler', brawlerProfile],
  ['touchMap', touchMapProfile],
] as const;

const cameraIcon = 'M2 4.5h8.5v7H2zM10.5 7 14 5v6l-3.5-2';

/**
 * Edits a camera profile: its units as cards, a preview that obeys it, and a map of its area.
 * Inside a `<gz-camera>` it tunes that camera's rig.
 *
 * @element gz-camera-profile-editor
 * @csspart base - The panel.
 * @csspart preview - The panel that holds the world.
 * @csspart world - The rig's view of the sample world.
 * @csspart pose - The read-out of the pose.
 * @csspart reset - The button that resets the view.
 * @csspart guides - The button that shows the goal, the path and the dead zone.
 * @csspart ratios - The choice of the preview's aspect ratio.
 * @csspart target - The pin of a target.
 * @csspart dead-zone - The grip that sizes a dead zone.
 * @csspart walk - The button that walks the targets about.
 * @csspart trace - The latest entry of the trace, under `debug`.
 * @csspart lit - The card of a unit that is running.
 * @csspart ready-made - A button that starts from a ready-made profile.
 * @csspart call - A button that makes one of the profile's calls.
 * @csspart hint - The preview's keys.
 * @csspart note - Says that the camera is running another profile.
 * @csspart map - The panel that holds the map.
 * @csspart canvas - The map.
 * @csspart add-area - The button on the map of a profile with no area.
 * @csspart inspector - The inspector.
 * @csspart empty - The first steps, while there is no profile.
 * @forwards gz-inspector
 * @forwards gz-vector-canvas
 */
export class GzCameraProfileEditor extends EditorElement {
  static override styles: CSSResultGroup = [editorStyles, profileEditorStyles];

  readonly #ownRig = new CameraRig();
  readonly #ownStore = this.store;
  #givenRig?: CameraRig;
  #format?: { types: readonly KitType[]; format: EditorFormat };
  readonly #camera = new ProviderLink(this, rigContext, () => this.requestUpdate());
  readonly #profileSync = new ProfileSync();
  readonly #preview = new Preview(this, this.#ownRig, (unit) => ({
    store: this.store,
    session: this.beginEdit(strings(this.language).deadZone),
    path: `${this.path}/units/${unit}/action/deadZone`,
  }));
  readonly #lights = new UnitLights(this);
  readonly #map = new AreaMap({ rig: () => this.rig, trail: this.#preview.trail });

  constructor() {
    super();
    new Subscription(
      this,
      () => this.rig,
      (rig) => {
        const stops = [
          rig.subscribe(this.#rigChanged),
          rig.setupListeners.add(this.#rigChanged),
          rig.internals.scheduler.acted.add(({ stage }) => this.#lights.light(stage.unit)),
          traceCamera(rig, (entry) => {
            this.#preview.trail.traced = entry;
            this.#rigChanged();
          }),
        ];
        return () => stops.forEach((stop) => stop());
      },
    );
    // A listener of `input` or `change` finds the rig up to date, and any scene has read the document by then.
    for (const type of ['input', 'change']) this.addEventListener(type, () => this.#tune(), { capture: true });
  }

  /** The preview's rig: the one set here, else that of a `<gz-camera>`, else the editor's own. */
  get rig(): CameraRig {
    return this.#givenRig ?? this.#camera.value ?? this.#ownRig;
  }

  @property({ attribute: false })
  set rig(rig: CameraRig | undefined) {
    this.#givenRig = rig ?? undefined;
  }

  protected override get defaultFileName(): string {
    if (this.path) return super.defaultFileName;
    const name = childOf(this.data, 'name');
    const words = typeof name === 'string' && name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
    return words ? `${words.join('-')}.camera.json` : 'camera.json';
  }

  protected override get format(): EditorFormat {
    const { types } = this;
    if (!this.#format || this.#format.types !== types) {
      const check = (profile: Json): ReturnType<typeof profileIssues> => profileIssues(profile, types ?? []);
      this.#format = { types, format: { format: cameraProfileSchema, check } };
    }
    return this.#format.format;
  }

  protected override checkFile(data: Json | undefined): void {
    if (data !== undefined) checkProfile(data);
  }

  protected override documentChanged(change: DocumentChange): void {
    super.documentChanged(change);
    if (change.cause === 'reset') this.#profileSync.release();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!this.isConnected) return;
    const { rig, store, types } = this;
    // A game's rig keeps the types that the game gave it.
    if (rig === this.#ownRig || (types?.length && rig.types.length === 0)) rig.types = types ?? [];
    this.#tune();
    if (store !== this.#ownStore) this.#profileSync.release();
    else if (!this.src && !this.path) this.attempt('rig', 'rig', () => this.#profileSync.borrow(rig, store));
  }

  protected override render(): TemplateResult {
    return html`<div part="base" class="base" tabindex="-1">
      ${this.renderError()}${isObject(this.data) ? this.#renderEditor() : this.#renderEmpty()}
    </div>`;
  }

  /** Requests the drawing now. Waiting for the next update would make it a frame late. */
  readonly #rigChanged = (): void => {
    this.#preview.redraw();
    const map = this.renderRoot?.querySelector<GzVectorCanvas>('gz-vector-canvas');
    map?.redraw();
    this.#lights.wake();
    if (!childOf(this.data, 'area')) map?.requestUpdate();
    this.requestUpdate();
  };

  #tune(): void {
    const { rig, data } = this;
    if (this.#profileSync.isBehind(rig, data))
      this.attempt('profile', this.path || 'value', () => this.#profileSync.push(rig, data));
  }

  #renderEditor(): TemplateResult {
    const { store, path, language } = this;
    const isRunning = this.error || jsonEqual(this.rig.profile, this.data);
    this.#lights.enabled = Boolean(isRunning);
    return html`<div class="layout">
      <div class="views">
        ${this.#preview.render(language, isRunning ? undefined : strings(language).otherProfile)}${this.#renderMap()}
      </div>
      <gz-inspector
        part="inspector"
        exportparts="${inspectorParts}, lit"
        .path=${path}
        .customize=${guard([store, path, language], () => unitCards(store, path, language))}
      ></gz-inspector>
    </div>`;
  }

  #renderMap(): TemplateResult {
    const texts = strings(this.language);
    const path = `${this.path}/area`;
    const addArea = (): void => this.edit(texts.addArea, (store) => store.set(path, STARTER_AREA));
    const add = button({ label: texts.addArea, icon: addIcon, part: 'add-area', look: 'filled', press: addArea });
    return html`<div part="map" class="map" role="group" aria-label=${texts.map}>
      <gz-vector-canvas exportparts=${canvasParts} bare .path=${path} .underlay=${this.#map}></gz-vector-canvas>
      ${childOf(this.data, 'area') ? nothing : html`<div class="bar top">${add}</div>`}
    </div>`;
  }

  #renderEmpty(): TemplateResult {
    const texts = strings(this.language);
    const { loading, openFile } = documentStrings(this.language);
    if (this.loading) return emptyState({ icon: cameraIcon, heading: loading });
    const actions = [
      { label: texts.startWithStarter, press: () => this.start(withNamesIn(this.translation, STARTER_PROFILE)) },
      { label: texts.startEmpty, press: () => this.start(EMPTY_PROFILE) },
    ];
    // A file replaces the whole document, which here holds more than the profile.
    if (this.store.value === undefined) actions.push({ label: openFile, press: () => void this.open() });
    return html`${emptyState({ icon: cameraIcon, heading: texts.emptyHeading, hint: texts.emptyHint, actions })}
      <div class="ready-made" role="group" aria-label=${texts.orReadyMade}>
        <span class="muted">${texts.orReadyMade}</span>
        ${READY_MADE.map(([name, profile]) =>
          button({
            label: texts[name],
            part: 'ready-made',
            look: 'filled',
            press: () => this.start(withNamesIn(this.translation, profile)),
          }),
        )}
      </div>`;
  }
}
