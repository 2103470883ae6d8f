import { FrameTask } from '../core/frame-clock.js';
import type { Size } from '../core/model/vector.js';
import type { RendererLease } from './pixi-renderers.js';
import type { Scene, SceneContext, SceneOptions } from './scene.js';
import { ThemeProbe } from './theme-probe.js';

/** One scene on one leased canvas in one container, from `open` to `close`. A `Stage` makes these. */
export class Surface<Color extends string> {
  readonly #container: HTMLElement;
  readonly #lease: RendererLease;
  readonly #context: SceneContext;
  readonly #options: SceneOptions<Color>;
  readonly #probe: ThemeProbe<Color>;
  readonly #task = new FrameTask(() => this.draw(), 'draw');
  readonly #resizes = new ResizeObserver(() => this.fit());
  readonly #listening = new AbortController();
  #scene?: Scene<Color>;
  #size: Size = { width: 0, height: 0 };
  #pixelRatio = 0;
  /** The canvas has lost its picture, so it is rendered even if the scene has not changed. */
  #blank = true;

  constructor(container: HTMLElement, lease: RendererLease, context: SceneContext, options: SceneOptions<Color>) {
    this.#container = container;
    this.#lease = lease;
    this.#context = context;
    this.#options = options;
    this.#probe = new ThemeProbe(options.colors ?? [], () => this.requestDraw());
  }

  open(): void {
    const { canvas } = this.#lease;
    Object.assign(canvas.style, { position: 'absolute', left: '0', top: '0', pointerEvents: 'none' });
    canvas.ariaHidden = 'true';
    // pixi listens first, so by now it has rebuilt its state.
    const restore = (): void => {
      this.#blank = true;
      this.requestDraw();
    };
    for (const restored of ['webglcontextrestored', 'contextrestored'])
      canvas.addEventListener(restored, restore, { signal: this.#listening.signal });
    this.#container.prepend(canvas, this.#probe.element);
    this.#scene = this.#options.createScene(this.#context);
    this.#resizes.observe(this.#container);
    this.#watchPixelRatio();
    this.fit();
  }

  requestDraw(): void {
    this.#task.request();
  }

  draw(): void {
    this.#task.cancel();
    const { width, height } = this.#size;
    if (width === 0 || height === 0) return;
    const changed = this.#scene?.draw({ width, height, resolution: this.#lease.resolution, theme: this.#probe.theme });
    // A listener that the scene set off may have removed the host.
    if (this.#listening.signal.aborted || (changed === false && !this.#blank)) return;
    this.#blank = false;
    this.#lease.render(this.#context.root);
  }

  close(): void {
    this.#task.cancel();
    this.#resizes.disconnect();
    this.#listening.abort();
    this.#probe.element.remove();
    this.#scene?.destroy?.();
    this.#lease.destroy(this.#context.root);
    this.#lease.unbindParticles();
    this.#context.textures.releaseAll();
    this.#lease.release();
  }

  /** Draws at once, because a canvas is blank after a resize and the next frame would be too late. */
  fit(): void {
    const { clientWidth: width, clientHeight: height } = this.#container;
    if (width === this.#size.width && height === this.#size.height && devicePixelRatio === this.#pixelRatio) return;
    this.#size = { width, height };
    this.#pixelRatio = devicePixelRatio;
    this.#lease.resize(this.#size);
    this.#blank = true;
    // Under `display: none` there are no transitions, so a token may have changed unnoticed.
    this.#probe.refresh();
    this.draw();
  }

  #watchPixelRatio(): void {
    const changed = (): void => {
      this.#watchPixelRatio();
      this.fit();
    };
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener('change', changed, { once: true, signal: this.#listening.signal });
  }
}
