import { clientBox } from '../../../core/dom.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { RendererLease } from '../../../stage/pixi-renderers.js';
import { raise } from '../../../core/overlay/top-layer.js';

/** Holds a canvas over the whole viewport, in the top layer. While hidden, it is not in the document at all. */
export class CoinOverlay {
  readonly #lease: RendererLease;
  readonly #host = document.createElement('div');
  readonly #popover = document.createElement('div');
  #fitted = '';

  constructor(lease: RendererLease) {
    this.#lease = lease;
    this.#host.ariaHidden = 'true';
    this.#host.style.cssText = 'all: initial !important; display: contents !important';
    this.#popover.popover = 'manual';
    this.#popover.style.cssText = `inset: 0 auto auto 0; margin: 0; padding: 0; border: 0; overflow: visible;
      background: none; pointer-events: none; forced-color-adjust: none`;
    lease.canvas.style.display = 'block';
    this.#popover.append(lease.canvas);
    // The shadow root keeps out the page's rules for `canvas`, `[popover]` and `::backdrop`.
    this.#host.attachShadow({ mode: 'open' }).append(this.#popover);
  }

  /** Shows the canvas above whatever has entered the top layer so far, such as a modal dialog. */
  raise(): void {
    if (!this.#host.isConnected) document.body.append(this.#host);
    raise(this.#popover);
  }

  hide(): void {
    this.#host.remove();
  }

  /** Follows the viewport's size, and returns the client point of the canvas's corner. */
  fit(): Vec2 {
    const viewport = `${innerWidth} ${innerHeight} ${devicePixelRatio}`;
    if (viewport !== this.#fitted) this.#lease.resize({ width: innerWidth, height: innerHeight });
    this.#fitted = viewport;
    return clientBox(this.#popover);
  }

  /** The computed form of a CSS colour. While hidden there is none, and the colour comes back as it is. */
  resolveColor(color: string): string {
    this.#popover.style.color = color;
    return getComputedStyle(this.#popover).color || color;
  }
}
