import type { ReactiveController } from 'lit';
import type { GzElement } from '../../../core/element.js';
import type { Size, Vec2 } from '../../../core/model/vector.js';
import { Stage } from '../../../stage/stage.js';
import type { AnimatorSession } from '../animator-session.js';
import { PreviewCamera, type PreviewPicture } from '../model/preview-picture.js';
import { placedIn } from '../model/visible-payloads.js';
import { createPreviewScene, PREVIEW_COLORS } from './preview-scene.js';

/** The CSS pixels that are kept free around the drawing. */
const MARGIN = 10;

/**
 * The area in which a preview draws. It keeps the canvas, the page's own drawing and the handles in one framing, which
 * the latter two read from custom properties.
 */
export class PreviewFrame implements ReactiveController {
  readonly camera = new PreviewCamera();
  /** What is on show. */
  picture?: PreviewPicture;
  readonly #host: GzElement;
  readonly #session: () => AnimatorSession;
  readonly #stage: Stage<(typeof PREVIEW_COLORS)[number]>;
  #resizes?: ResizeObserver;
  #resolution = 1;
  #style = '';

  constructor(host: GzElement, session: () => AnimatorSession) {
    this.#host = host;
    this.#session = session;
    this.#stage = new Stage(host, {
      container: () => (this.#needsCanvas ? this.element?.querySelector<HTMLElement>('.canvas') : null),
      colors: PREVIEW_COLORS,
      createScene: (context) =>
        createPreviewScene(context, {
          art: () => session().sheets.art,
          picture: (size, resolution) => this.#frame(size, resolution),
        }),
    });
    host.addController(this);
  }

  get element(): HTMLElement | null {
    return this.#host.renderRoot.querySelector('.view');
  }

  /** A point of `element` in the game's pixels from the pivot, for a sprite that faces right. */
  toGame({ x, y }: Vec2): Vec2 {
    const { fit, zoom, facing } = this.picture!;
    return { x: (facing * (x * this.#resolution - fit.x)) / zoom, y: (y * this.#resolution - fit.y) / zoom };
  }

  /** Keeps the framing while a handle is dragged. */
  hold(isHeld: boolean): void {
    this.camera.isHeld = isHeld;
    this.#host.requestUpdate();
  }

  /** A hitbox or an effect changes with any move of the playhead, and a drawing only with its frame. */
  playheadMoved(): void {
    const { sheet, sheetFrame } = this.#session().player.animator;
    const { picture } = this;
    const isStale =
      picture?.payloads || this.camera.showsOnionSkin || picture?.frame !== sheet?.frames[sheetFrame ?? -1];
    if (isStale) this.#stage.requestDraw();
  }

  hostUpdated(): void {
    if (!this.#host.isConnected) return;
    if (!this.#resizes) {
      this.#resizes = new ResizeObserver(() => this.#draw());
      for (const box of this.#host.renderRoot.querySelectorAll('.view, .guest')) this.#resizes.observe(box);
    }
    this.#draw();
  }

  hostDisconnected(): void {
    this.#resizes?.disconnect();
    this.#resizes = undefined;
  }

  get #needsCanvas(): boolean {
    const { sheets, player } = this.#session();
    return Boolean(sheets.art?.pictures.size) || placedIn(player.state).length > 0;
  }

  #draw(): void {
    const view = this.element;
    const guest = view?.querySelector<HTMLElement>('.guest:not([hidden])');
    this.camera.slottedSize = guest ? { width: guest.offsetWidth, height: guest.offsetHeight } : undefined;
    if (view && guest) this.#frame({ width: view.clientWidth, height: view.clientHeight }, devicePixelRatio);
    this.#stage.drawNow();
  }

  #frame({ width, height }: Size, resolution: number): PreviewPicture {
    const view = { width: width * resolution, height: height * resolution };
    const picture = (this.picture = this.camera.pictureOf(this.#session().player, view, MARGIN * resolution));
    const { fit, zoom, facing } = picture;
    const style = `--_pivot-x: ${fit.x / resolution}px; --_pivot-y: ${fit.y / resolution}px; --_zoom: ${zoom / resolution}; --_facing: ${facing}`;
    this.#resolution = resolution;
    if (style !== this.#style) this.element!.style.cssText = this.#style = style;
    return picture;
  }
}
