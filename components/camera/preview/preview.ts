import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { attachCameraInput } from '../../adapters/camera-input.js';
import { consume } from '../../foundation/dom.js';
import type { GzElement } from '../../foundation/element.js';
import { roundTo } from '../../foundation/model/numbers.js';
import type { Size } from '../../foundation/model/vector.js';
import { button } from '../../foundation/widgets.js';
import { Stage, type Scene, type SceneContext } from '../../stage/stage.js';
import { driveRig } from '../drive-rig.js';
import type { CameraRig } from '../model/camera-rig.js';
import { inputsForKey } from '../model/key-inputs.js';
import { areaBounds, viewBounds } from '../model/outlines.js';
import { strings } from '../strings.js';
import { onScreen, WorldLayer } from './world-layer.js';

const resetIcon = 'M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M8 2v3.5M8 10.5V14M2 8h3.5M10.5 8H14';
const callIcon = 'M5.5 4v8l6.5-4z';

type Color = 'stage' | 'accent';

/** The editor's window on a rig: a world to try the profile in, with the pose and a button for each call. */
export class Preview implements ReactiveController {
  readonly #host: GzElement & { readonly rig: CameraRig };
  readonly #ownRig: CameraRig;
  readonly #stage: Stage<Color>;
  #bound?: { rig: CameraRig; view: HTMLElement; stops: (() => void)[] };

  /** @param ownRig The one rig whose view takes the preview's size. A game's keeps its own, and is shown to scale. */
  constructor(host: GzElement & { readonly rig: CameraRig }, ownRig: CameraRig) {
    this.#host = host;
    this.#ownRig = ownRig;
    this.#stage = new Stage(host, {
      container: () => this.#view,
      colors: ['stage', 'accent'],
      createScene: (context) => this.#createScene(context),
    });
    host.addController(this);
  }

  hostUpdated(): void {
    const { rig, isConnected } = this.#host;
    const view = isConnected ? this.#view : undefined;
    if (view !== this.#bound?.view || rig !== this.#bound?.rig) {
      this.hostDisconnected();
      if (view) this.#bound = { rig, view, stops: [attachCameraInput(view, rig), driveRig(rig)] };
    }
    const { width, height } = rig.viewport;
    const keepsShape = rig !== this.#ownRig && width > 0 && height > 0;
    view?.classList.toggle('shaped', keepsShape);
    view?.style.setProperty('--_ratio', keepsShape ? String(width / height) : null);
    this.#stage.requestDraw();
  }

  hostDisconnected(): void {
    this.#bound?.stops.forEach((stop) => stop());
    this.#bound = undefined;
  }

  redraw(): void {
    this.#stage.requestDraw();
  }

  render(language: string, note?: string): TemplateResult {
    const texts = strings(language);
    const { rig } = this.#host;
    const { x, y, zoom } = rig.pose;
    const whole = (value: number): string => roundTo(value, 0).toLocaleString(language, { useGrouping: false });
    const percent = zoom.toLocaleString(language, { style: 'percent' });
    return html`<div part="preview" class="preview">
      <div
        part="world"
        class="view"
        role="application"
        tabindex="0"
        aria-label=${texts.preview}
        aria-describedby="keys"
        @keydown=${this.#onKeyDown}
      ></div>
      <div class="bar top">
        <span part="pose" class="chip pose" dir="ltr"
          ><b class="x">X</b> ${whole(x)} <b class="y">Y</b> ${whole(y)} <span>${percent}</span></span
        >
        ${button({ label: texts.resetView, icon: resetIcon, iconOnly: true, part: 'reset', look: 'filled', press: this.#reset })}
        ${note ? html`<span part="note" class="chip note" role="status">${note}</span>` : nothing}
      </div>
      <div class="bar bottom">
        ${rig.callNames.map((name) =>
          button({ label: name, icon: callIcon, part: 'call', look: 'filled', press: () => rig.call(name) }),
        )}
        <span id="keys" part="hint" class="chip keys">${texts.previewKeys}</span>
      </div>
    </div>`;
  }

  get #view(): HTMLElement | undefined {
    return this.#host.renderRoot.querySelector<HTMLElement>('.view') ?? undefined;
  }

  readonly #reset = (): void => {
    this.#host.rig.pose = { x: 0, y: 0, zoom: 1 };
  };

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { rig } = this.#host;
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
        const area = areaBounds(rig.profile.area);
        world.draw(frame, shown, { area });
        marks.clear();
        if (!area) return;
        const box = onScreen(area, shown, frame);
        marks.rect(box.x, box.y, box.width, box.height).stroke({ color: frame.theme.colors.accent, width: 4 });
      },
    };
  }
}
