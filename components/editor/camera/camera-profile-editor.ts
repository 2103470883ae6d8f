import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { EditorFormat } from '../document/document-element.js';
import { EditorElement } from '../document/editor-element.js';
import { editorStyles } from '../document/editor-element.styles.js';
import type { DocumentChange, EditorDocument } from '../document/model/editor-document.js';
import { strings as documentStrings } from '../document/strings.js';
import { addIcon } from '../../core/controls/icons.js';
import type { GameView } from '../../core/overlay/game-view.js';
import type { Rect } from '../../core/model/geometry.js';
import { isObject, jsonEqual, type Json } from '../../core/model/json.js';
import { childOf } from '../../core/model/pointer.js';
import { ProviderLink } from '../../core/provider-link.js';
import { Subscription } from '../../core/subscription.js';
import { button, emptyState } from '../../core/controls/widgets.js';
import { canvasParts } from '../handles/parts.js';
import type { GzVectorCanvas } from '../handles/vector-canvas.js';
import { inspectorParts } from '../inspector/parts.js';
import { profileEditorStyles } from './camera-profile-editor.styles.js';
import { inputContext } from '../../game/input/context.js';
import { feedActions } from '../../game/camera/input/action-input.js';
import { rigContext } from '../../game/camera/context.js';
import { CameraRig } from '../../game/camera/model/camera-rig.js';
import { checkProfile } from '../../game/camera/model/check-profile.js';
import { GameLayer } from './game/game-layer.js';
import { addRoom, nextRoomFor } from './model/add-room.js';
import { ProfileFormat } from './model/profile-format.js';
import {
  brawlerProfile,
  platformerProfile,
  roomsProfile,
  strategyMapProfile,
  touchMapProfile,
} from '../../game/camera/model/ready-made.js';
import { EMPTY_PROFILE, STARTER_AREA, STARTER_PROFILE } from './model/starter-profile.js';
import { traceCamera } from '../../game/camera/model/trace.js';
import { withNamesIn } from './model/translated-names.js';
import { ProfileSync } from './model/profile-sync.js';
import { AreaMap } from './preview/area-map.js';
import { Backdrop } from './preview/backdrop.js';
import type { PinSource } from './preview/pins.js';
import { Preview } from './preview/preview.js';
import { RoomTool } from './room-tool.js';
import { strings } from './strings.js';
import { unitCards } from './unit-cards.js';
import { UnitLights } from './unit-lights.js';

const READY_MADE = [
  ['strategyMap', strategyMapProfile],
  ['platformer', platformerProfile],
  ['rooms', roomsProfile],
  ['brawler', brawlerProfile],
  ['touchMap', touchMapProfile],
] as const;

const cameraIcon = 'M2 4.5h8.5v7H2zM10.5 7 14 5v6l-3.5-2';

/**
 * Edits a camera profile: its units as cards, a preview that obeys it, and a map of its area.
 * Inside a `<gz-camera>` it tunes that camera's rig. With a `view`, it draws over the running game instead of a preview.
 *
 * @element gz-camera-profile-editor
 * @csspart base - The panel.
 * @csspart preview - The panel that holds the world.
 * @csspart world - The rig's view of the world.
 * @csspart strip - With a `view`, the read-out and the buttons of the preview.
 * @csspart overlay - The handles over the game.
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
 * @csspart hint - The preview's keys, or how to draw a room.
 * @csspart note - Says that the camera is running another profile, or that the game has set another area.
 * @csspart map - The panel that holds the map.
 * @csspart canvas - The map.
 * @csspart add-area - The button on the map of a profile with no area.
 * @csspart room - The name of the room that the camera is in.
 * @csspart draw-rooms - The button that switches the drawing of rooms.
 * @csspart room-surface - What rooms are drawn on, over the game and over the map.
 * @csspart inspector - The inspector.
 * @csspart empty - The first steps, while there is no profile.
 * @forwards gz-inspector
 * @forwards gz-vector-canvas
 */
export class GzCameraProfileEditor extends EditorElement {
  static override styles: CSSResultGroup = [editorStyles, profileEditorStyles];

  /** A running game to draw over, from `gizmokit/adapters`. The editor then has no preview. Set `rig` too. */
  @property({ attribute: false }) view?: GameView;
  /** The URL of a picture of the level, for the map and the preview. Its top left corner is the world's (0, 0). */
  @property() background = '';
  /** The world units for each pixel of that picture. */
  @property({ type: Number, attribute: 'background-scale' }) backgroundScale = 1;
  /** @internal The document of a level, whose tiles are shown where there is no `background`. */
  @property({ attribute: false }) level?: EditorDocument;

  readonly #ownRig = new CameraRig();
  readonly #ownStore = this.store;
  #givenRig?: CameraRig;
  readonly #format = new ProfileFormat();
  readonly #input = new ProviderLink(this, inputContext, () => this.requestUpdate());
  readonly #camera = new ProviderLink(this, rigContext, () => this.requestUpdate());
  readonly #profileSync = new ProfileSync();
  readonly #backdrop: Backdrop = new Backdrop(
    this,
    () => this.rig !== this.#ownRig || Boolean(this.view),
    () => {
      this.#mapCanvas?.requestUpdate();
      this.#rigChanged();
    },
  );
  readonly #editDeadZone: PinSource['editDeadZone'] = (unit) => ({
    store: this.store,
    session: this.beginEdit(strings(this.language).deadZone),
    path: `${this.path}/units/${unit}/action/deadZone`,
  });
  readonly #preview: Preview = new Preview(this, this.#ownRig, this.#backdrop, this.#editDeadZone);
  readonly #lights = new UnitLights(this);
  readonly #map = new AreaMap({ rig: () => this.rig, backdrop: this.#backdrop, trail: this.#preview.trail });
  readonly #roomTool: RoomTool = new RoomTool(this, {
    rig: () => this.rig,
    area: () => childOf(this.data, 'area'),
    isOverGame: () => Boolean(this.#game.view),
    level: () => this.#backdrop.extent,
    add: (room) => this.#addRoom(room),
    done: () => this.#game.giveKeyboard(),
  });
  readonly #game: GameLayer = new GameLayer(this, {
    rig: () => this.rig,
    editDeadZone: this.#editDeadZone,
    trail: this.#preview.trail,
    roomTool: this.#roomTool,
    showsGuides: () => this.#preview.showsGuides,
  });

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
    new Subscription(
      this,
      () => this.#input.value,
      (map) => feedActions(map, this.#ownRig),
    );
    // A listener of `input` or `change` finds the rig up to date, and any scene has read the document by then.
    for (const type of ['input', 'change']) this.addEventListener(type, () => this.#tune(), { capture: true });
  }

  /** The rig that runs the profile: the one set here, else that of a `<gz-camera>`, else the editor's own. */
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
    return this.#format.of(this.data, this.types ?? [], this.rig, this.rig !== this.#ownRig);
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
    if (changed.has('view')) this.attempt('view', 'view', () => this.#game.use(this.view ?? undefined));
    if (!this.isConnected) return;
    const { rig, store, types } = this;
    this.#backdrop.update(changed.has('backgroundScale'));
    // A game's rig keeps the types that the game gave it.
    if (rig === this.#ownRig || (types?.length && rig.types.length === 0)) rig.types = types ?? [];
    this.#tune();
    if (store !== this.#ownStore) this.#profileSync.release();
    else if (!this.src && !this.path) this.attempt('rig', 'rig', () => this.#profileSync.borrow(rig, store));
  }

  protected override render(): TemplateResult {
    return html`<div part="base" class="base" tabindex="-1">
        ${this.renderError()}${isObject(this.data) ? this.#renderEditor() : this.#renderEmpty()}
      </div>
      ${isObject(this.data) ? this.#game.render(this.language, `${this.path}/area`, this.#isRunning) : nothing}`;
  }

  /** Requests the drawing now. Waiting for the next update would make it a frame late. */
  readonly #rigChanged = (): void => {
    this.#preview.redraw();
    this.#game.redraw();
    const map = this.#mapCanvas;
    map?.redraw();
    this.#lights.wake();
    if (!childOf(this.data, 'area')) map?.requestUpdate();
    this.requestUpdate();
  };

  get #mapCanvas(): GzVectorCanvas | null | undefined {
    return this.renderRoot?.querySelector<GzVectorCanvas>('.map gz-vector-canvas');
  }

  /** Whether the rig runs the profile that is being edited. */
  get #isRunning(): boolean {
    return Boolean(this.error) || jsonEqual(this.rig.profile, this.data);
  }

  #addRoom(room: Rect): void {
    const texts = strings(this.language);
    this.edit(texts.addRoom, (store) => addRoom(store, this.path, this.rig, room, texts.room));
  }

  #tune(): void {
    const { rig, data } = this;
    this.#game.holdWhileDragging();
    if (this.#profileSync.isBehind(rig, data))
      this.attempt('profile', this.path || 'value', () => this.#profileSync.push(rig, data));
  }

  #renderEditor(): TemplateResult {
    const { store, path, language } = this;
    const texts = strings(language);
    const isRunning = (this.#lights.enabled = this.#isRunning);
    const notes = [
      ...(isRunning ? [] : [texts.otherProfile]),
      ...(this.rig.internals.areaOverride ? [texts.otherArea] : []),
    ];
    const nextRoom = (): Json => nextRoomFor(childOf(this.data, 'area'), this.rig, texts.room);
    const { view } = this.#game;
    return html`<div class="layout ${view ? 'beside-game' : ''}">
      <div class="views">
        ${view ? this.#preview.renderStrip(language, notes) : this.#preview.render(language, notes, isRunning)}
        ${this.#renderMap()}
      </div>
      <gz-inspector
        part="inspector"
        exportparts="${inspectorParts}, lit"
        .path=${path}
        .customize=${guard([store, path, language], () => unitCards(store, path, language, nextRoom))}
      ></gz-inspector>
    </div>`;
  }

  #renderMap(): TemplateResult {
    const texts = strings(this.language);
    const path = `${this.path}/area`;
    const addArea = (): void => this.edit(texts.addArea, (store) => store.set(path, STARTER_AREA));
    const add = button({ label: texts.addArea, icon: addIcon, part: 'add-area', look: 'filled', press: addArea });
    const area = childOf(this.data, 'area');
    const takesRooms = !area || childOf(area, 'type') === 'rooms';
    if (!takesRooms) this.#roomTool.stop();
    const { room } = this.rig;
    return html`<div part="map" class="map" role="group" aria-label=${texts.map}>
      <gz-vector-canvas exportparts=${canvasParts} bare .path=${path} .underlay=${this.#map}></gz-vector-canvas>
      ${this.#roomTool.renderSurface(() => this.#mapCanvas!)}
      <div class="bar bottom">
        ${takesRooms ? this.#roomTool.renderButton(this.language) : nothing}${area ? nothing : add}
        ${room ? html`<span part="room" class="chip room"><span class="clipped">${room}</span></span>` : nothing}
      </div>
    </div>`;
  }

  #renderEmpty(): TemplateResult {
    const texts = strings(this.language);
    const { loading, openFile } = documentStrings(this.language);
    if (this.loading) return emptyState({ icon: cameraIcon, heading: loading });
    const { profile } = this.rig;
    const actions = [
      { label: texts.startWithStarter, press: () => this.start(withNamesIn(this.translation, STARTER_PROFILE)) },
      { label: texts.startEmpty, press: () => this.start(EMPTY_PROFILE) },
    ];
    if (Object.keys(profile).length > 0)
      actions.unshift({ label: texts.gameProfile, press: () => this.start(profile) });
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
