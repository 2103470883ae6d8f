import { clientBox } from '../../../core/dom.js';
import { raise } from '../../../core/overlay/top-layer.js';
import type { KeyedPicture } from './coin-picture-cache.js';
import type { CoinRenderer, DrawPose } from './coin-renderer.js';
import { paintCoinSheet, type CoinLook } from './coin-sheet.js';

/** Sheets are dropped, between bursts, once there are more than this. */
const MAX_SHEETS = 8;

/** Holds a renderer's canvas over the whole viewport, in the top layer. While hidden, it is not in the document at all. */
export class CoinOverlay {
  readonly renderer: CoinRenderer;
  readonly #host = document.createElement('div');
  readonly #popover = document.createElement('div');
  readonly #drawers = new Map<string, DrawPose>();
  #fitted = '';
  #closed = false;

  constructor(renderer: CoinRenderer) {
    this.renderer = renderer;
    this.#host.ariaHidden = 'true';
    this.#host.style.cssText = 'all: initial !important; display: contents !important';
    this.#popover.popover = 'manual';
    this.#popover.style.cssText = `inset: 0 auto auto 0; margin: 0; padding: 0; border: 0; overflow: visible;
      background: none; pointer-events: none; forced-color-adjust: none`;
    renderer.canvas.style.display = 'block';
    this.#popover.append(renderer.canvas);
    // The shadow root keeps out the page's rules for `canvas`, `[popover]` and `::backdrop`.
    this.#host.attachShadow({ mode: 'open' }).append(this.#popover);
  }

  /** Whether it can draw no more, because it is closed or its WebGL context is lost. */
  get lost(): boolean {
    return this.#closed || this.renderer.lost;
  }

  /** Shows the canvas above whatever has entered the top layer so far, such as a modal dialog. */
  raise(): void {
    if (!this.#host.isConnected) document.body.append(this.#host);
    raise(this.#popover);
  }

  close(): void {
    this.#closed = true;
    this.#host.remove();
    this.renderer.release();
  }

  hide(): void {
    if (this.#closed) return;
    // Otherwise the last picture could show for a frame at the next burst.
    this.renderer.begin({ x: 0, y: 0 });
    this.renderer.end();
    this.#host.remove();
    if (this.#drawers.size <= MAX_SHEETS) return;
    this.renderer.removeSheets();
    this.#drawers.clear();
  }

  /** Starts a frame, at the viewport's current size. */
  begin(): void {
    const viewport = `${innerWidth} ${innerHeight} ${devicePixelRatio}`;
    if (viewport !== this.#fitted) this.renderer.resize({ width: innerWidth, height: innerHeight });
    this.#fitted = viewport;
    this.renderer.begin(clientBox(this.#popover));
  }

  /** The function that draws coins of this look. Call `raise` first: colours are resolved in the document. */
  drawerFor(look: CoinLook & { picture?: KeyedPicture }): DrawPose {
    const key = `${look.kind} ${look.density} ${look.color} ${look.picture?.key}`;
    if (!this.#drawers.has(key))
      this.#drawers.set(key, this.renderer.addSheet(paintCoinSheet(look, (color) => this.#resolveColor(color))));
    return this.#drawers.get(key)!;
  }

  #resolveColor(color: string): string {
    this.#popover.style.color = color;
    return getComputedStyle(this.#popover).color;
  }
}
