import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { attachCameraInput } from '../../../game/camera/input/camera-input.js';
import { consume } from '../../../core/dom.js';
import type { GzElement } from '../../../core/element.js';
import type { Size } from '../../../core/model/vector.js';
import { button, segments } from '../../../core/controls/widgets.js';
import { Stage, type Scene, type SceneContext } from '../../../stage/stage.js';
import { driveRig } from '../../../game/camera/drive-rig.js';
import type { CameraRig } from '../../../game/camera/model/camera-rig.js';
import { callNames } from '../model/activity.js';
import { ARROWS, inputsForKey } from '../model/key-inputs.js';
import { areaOutline, areaOutlines, viewBounds } from '../model/outlines.js';
import { Trail } from '../../../game/camera/model/trail.js';
import { strings } from '../strings.js';
import { INKS } from '../../handles/model/handle.js';
import { roomsOf } from '../../../game/camera/model/units/rooms.js';
import type { Backdrop } from './backdrop.js';
import { drawGuides } from './guides.js';
import { Pins, type PinSource } from './pins.js';
import { StandIns } from './stand-ins.js';
import { poseTexts, traceNote } from './trace-note.js';
import { pixelsOf, WorldLayer } from './world-layer.js';

const resetIcon = 'M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M8 2v3.5M8 10.5V14M2 8h3.5M10.5 8H14';
const callIcon = 'M5.5 4v8l6.5-4z';
const pauseIcon = 'M5.5 4v8M10.5 4v8';
const guidesIcon = 'M2.5 5V2.5H5M11 2.5h2.5V5M13.5 11v2.5H11M5 13.5H2.5V11M8 6v4M6 8h4';

const RATIOS = [
  [21, 9],
  [16, 9],
  [4, 3],
  [9, 16],
].map(([width, height]) => ({ value: width! / height!, label: `${width}:${height}` }));

type PreviewHost = GzElement & { readonly rig: CameraRig; readonly view?: object };
type Color = (typeof INKS)[number];

const isPin = (event: Event): boolean => (event.target as Element).matches('.pin, .pin *, .zone-grip');

/** The editor's window on a rig: a world to try the profile in, with the pose and a button for each call. */
export class Preview implements ReactiveController {
  readonly trail = new Trail();
  showsGuides = true;
  readonly #host: PreviewHost;
  readonly #ownRig: CameraRig;
  readonly #stage: Stage<Color>;
  readonly #backdrop: Backdrop;
  readonly #standIns: StandIns;
  readonly #pins: Pins;
  /** The shape of the editor's own view. With 0 it fills the panel. */
  #ratio = 0;
  #bound?: { rig: CameraRig; view?: HTMLElement; stops: (() => void)[] };

  /** @param ownRig The one rig whose view takes the preview's size. A game's keeps its own, and is shown to scale. */
  constructor(host: PreviewHost, ownRig: CameraRig, backdrop: Backdrop, editDeadZone: PinSource['editDeadZone']) {
    this.#backdrop = backdrop;
    this.#host = host;
    this.#ownRig = ownRig;
    this.#standIns = new StandIns(ownRig);
    this.#pins = new Pins({ rig: () => host.rig, standIns: () => this.#ownStandIns, editDeadZone });
    this.#stage = new Stage(host, {
      container: () => this.#view,
      colors: INKS,
      createScene: (context) => this.#createScene(context),
    });
    host.addController(this);
  }

  hostUpdate(): void {
    this.#ownStandIns?.sync();
  }

  hostUpdated(): void {
    const { rig, isConnected } = this.#host;
    const view = isConnected ? this.#view : undefined;
    if (view !== this.#bound?.view || rig !== this.#bound?.rig) {
      this.hostDisconnected();
      this.#bound = { rig, view, stops: view ? [attachCameraInput(view, rig, { ignore: isPin }), driveRig(rig)] : [] };
    }
    const { width, height } = rig.viewport;
    const ratio = rig === this.#ownRig ? this.#ratio : height && width / height;
    view?.classList.toggle('shaped', ratio > 0);
    view?.style.setProperty('--_ratio', ratio ? String(ratio) : null);
    this.#stage.requestDraw();
  }

  hostDisconnected(): void {
    this.#bound?.stops.forEach((stop) => stop());
    this.#bound = undefined;
    this.#standIns.walking = false;
    this.trail.clear();
  }

  redraw(): void {
    this.trail.record(this.#host.rig);
    this.#stage.requestDraw();
  }

  render(language: string, notes: readonly string[], showsZones: boolean): TemplateResult {
    const texts = strings(language);
    const { rig } = this.#host;
    return html`<div part="preview" class="preview">
      <div
        part="world"
        class="view"
        role="application"
        tabindex="0"
        aria-label=${texts.preview}
        aria-describedby="keys"
        @keydown=${this.#onKeyDown}
      >
        ${this.#pins.render(language, this.showsGuides && showsZones)}
      </div>
      <div class="bar top">${this.#renderStatus(language, notes)}</div>
      <div class="bar bottom">
        ${this.#renderActions(language)}
        <span id="keys" part="hint" class="chip keys">${texts.previewKeys}</span>
        ${traceNote(rig, this.trail.traced, language)}
      </div>
    </div>`;
  }

  /** The read-outs and buttons alone, for an editor that lies over a game. */
  renderStrip(language: string, notes: readonly string[]): TemplateResult {
    return html`<div part="strip" class="strip">
      ${this.#renderStatus(language, notes)}${this.#renderActions(language)}${traceNote(this.#host.rig, this.trail.traced, language)}
    </div>`;
  }

  #renderStatus(language: string, notes: readonly string[]): TemplateResult {
    const { pose } = this.#host.rig;
    const [x, y, zoom] = poseTexts(pose, language);
    return html`<span part="pose" class="chip pose" dir="ltr"
        ><b class="x">X</b> ${x} <b class="y">Y</b> ${y} <span>${zoom}</span></span
      >
      ${this.#renderTools(language)}
      ${notes.map((note) => html`<span part="note" class="chip note" role="status">${note}</span>`)}`;
  }

  #renderTools(language: string): unknown {
    const texts = strings(language);
    const tool = { iconOnly: true, look: 'filled' } as const;
    const toggleGuides = (): void => this.#set(() => (this.showsGuides = !this.showsGuides));
    const ratios = segments({
      label: texts.shape,
      part: 'ratios',
      options: [{ value: 0, label: texts.fill }, ...RATIOS],
      value: this.#ratio,
      change: (ratio) => this.#set(() => (this.#ratio = ratio)),
    });
    return [
      button({ ...tool, label: texts.resetView, icon: resetIcon, part: 'reset', press: this.#reset }),
      button({
        ...tool,
        label: texts.guides,
        icon: guidesIcon,
        part: 'guides',
        pressed: this.showsGuides,
        press: toggleGuides,
      }),
      this.#ownStandIns ? ratios : nothing,
    ];
  }

  /** What the game would do: walk its targets, and make its calls. */
  #renderActions(language: string): unknown {
    const { rig } = this.#host;
    const action = { icon: callIcon, look: 'filled' } as const;
    const { walking } = this.#standIns;
    const walk = (): void => this.#set(() => (this.#standIns.walking = !walking));
    return [
      this.#ownStandIns?.names.length
        ? button({
            ...action,
            icon: walking ? pauseIcon : callIcon,
            label: strings(language).walk,
            part: 'walk',
            pressed: walking,
            press: walk,
          })
        : nothing,
      callNames(rig).map((name) => button({ ...action, label: name, part: 'call', press: () => rig.call(name) })),
    ];
  }

  #set(change: () => void): void {
    change();
    this.#host.requestUpdate();
  }

  get #ownStandIns(): StandIns | undefined {
    return this.#host.rig === this.#ownRig && !this.#host.view ? this.#standIns : undefined;
  }

  get #view(): HTMLElement | undefined {
    return this.#host.renderRoot.querySelector<HTMLElement>('.view') ?? undefined;
  }

  readonly #reset = (): void => {
    this.trail.clear();
    this.#ownStandIns?.reset();
    const { rig } = this.#host;
    rig.pose = { x: 0, y: 0, zoom: roomsOf(rig.internals.steering.motion.area)?.current?.zoom || 1 };
    rig.snap();
  };

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || isPin(event)) return;
    const { rig } = this.#host;
    // The profile's own keys come first. `attachCameraInput` takes them from here.
    if (rig.accepts({ type: 'keys', codes: [event.code] })) return event.stopPropagation();
    const [walker] = this.#ownStandIns?.names ?? [];
    const step = ARROWS.get(event.key);
    if (walker && step) {
      consume(event);
      return this.#standIns.moveBy(walker, step);
    }
    const inputs = inputsForKey(event.key, rig);
    if (!inputs && event.key !== 'Home') return;
    consume(event);
    if (inputs) inputs.forEach((input) => rig.input(input));
    else this.#reset();
  };

  #fit(rig: CameraRig, frame: Size): void {
    const { width, height } = rig.viewport;
    const fits = Math.abs(width - frame.width) < 1 && Math.abs(height - frame.height) < 1;
    if (!this.#view || (rig === this.#ownRig ? fits : width * height > 0)) return;
    // The frame's size is rounded, which would put a drag slightly out of scale.
    const exact = getComputedStyle(this.#view);
    rig.resize(parseFloat(exact.width), parseFloat(exact.height));
  }

  #createScene(context: SceneContext): Scene<Color> {
    const world = new WorldLayer(context);
    const marks = context.root.addChild(new context.pixi.Graphics());
    return {
      draw: (frame) => {
        const { rig } = this.#host;
        this.#fit(rig, frame);
        const shown = viewBounds(rig);
        const toPixels = pixelsOf(shown, frame);
        const area = areaOutline(rig);
        world.draw(frame, shown, { ground: this.#backdrop.ground, area });
        marks.clear();
        for (const rim of areaOutlines(rig)) marks.poly(rim.map(toPixels), true).stroke(frame.theme.colors.accent);
        if (area) marks.poly(area.map(toPixels), true).stroke({ color: frame.theme.colors.accent, width: 4 });
        if (this.showsGuides) drawGuides(marks, frame, rig, this.trail, toPixels);
        if (this.#view) this.#pins.place(this.#view, frame, toPixels);
      },
      destroy: () => world.destroy(),
    };
  }
}
