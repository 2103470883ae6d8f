import { css, html, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from 'lit';
import { GzElement } from '../../../core/element.js';
import type { Size } from '../../../core/model/vector.js';
import { ProviderLink } from '../../../core/provider-link.js';
import { baseStyles } from '../../../core/styles/base.js';
import { Subscription } from '../../../core/subscription.js';
import { hudContext, type HudWorld } from '../context.js';
import { readChoice } from '../model/read-setting.js';
import { atEdge, isPoint, project, requirePoint, type WorldFrame, type WorldPoint } from '../model/world.js';

const styles = css`
  :host {
    display: inline-block;
  }
  /* A fixed box is placed in the HUD's layer, whatever positioned boxes lie between. */
  :host(:state(placed)) {
    position: fixed;
    inset: 0 auto auto 0;
    z-index: -1;
    width: max-content;
    translate: -50% -100%;
    contain: layout style;
  }
  :host(:state(placed):state(offscreen):not(:state(clamped), :state(error))) {
    visibility: hidden;
  }
  .base {
    display: grid;
    justify-items: center;
    gap: 2px;
    text-shadow: var(--_outline);
  }
  ::slotted(gz-meter) {
    --_length: 6em;
    font-size: 8px;
  }
  .arrow {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 0.8em;
    height: 1em;
    margin: -0.5em -0.4em;
    background: var(--gz-color-anchor-arrow, #ffd23f);
    clip-path: polygon(0 0, 100% 50%, 0 100%, 22% 50%);
  }
  .outline {
    position: absolute;
    inset: 0;
    filter: drop-shadow(0 0 1px var(--_ink)) drop-shadow(0 1px 0 var(--_ink));
  }
  .error {
    max-width: 280px;
    border-radius: 6px;
  }
  @media (forced-colors: active) {
    .arrow {
      background: CanvasText;
    }
  }
`;

type Status = 'shown' | 'hidden' | 'clamped';

/**
 * Keeps its content on a point of the game's world, such as a health bar over an enemy. It goes inside a `<gz-hud>`.
 *
 * @element gz-anchor
 * @slot - What follows the point. The middle of its bottom edge is on the point.
 * @csspart base - The box around the content.
 * @csspart arrow - Points from the edge to where the point is.
 * @csspart error - The message about a property that cannot be read.
 * @cssstate placed - It is inside a HUD.
 * @cssstate offscreen - It has no point, or its point is outside the picture or behind the camera.
 * @cssstate clamped - It is held at the edge.
 * @cssstate error - A message is on show.
 * @cssprop --gz-color-anchor-arrow - The arrow.
 * @fires {GzErrorEvent} gz-error - A property cannot be read.
 */
export class GzAnchor extends GzElement {
  static override styles: CSSResultGroup = [baseStyles, styles];
  static override properties: PropertyDeclarations = {
    offscreen: {},
    point: { attribute: false, noAccessor: true },
  };

  /** What it does while its point is outside the picture. By default it is `hide`. */
  offscreen?: 'hide' | 'clamp';
  /** @internal An anchor is laid out in the HUD around it, so it cannot name another. */
  for = '';

  #point?: WorldPoint;
  #clamps = false;
  #isPointBad = false;
  #status?: Status;
  /** The status, the spot and the size that the last `measure` found. */
  #next: Status = 'hidden';
  readonly #spot = { x: 0, y: 0 };
  #size: Size & { arrow: number } = { width: 0, height: 0, arrow: 0 };
  #x = NaN;
  #y = NaN;
  readonly #hud: ProviderLink<HudWorld> = new ProviderLink(this, hudContext, () => this.requestUpdate());

  constructor() {
    super();
    new Subscription(
      this,
      () => (this.#point ? this.#hud.value : undefined),
      (hud) => hud.follow(this),
    );
  }

  /** The object whose `x`, `y` and `z` are read on each frame. It may be the game's own object. */
  get point(): WorldPoint | undefined {
    return this.#point;
  }

  set point(point: WorldPoint | null | undefined) {
    // A game may set a new object in each frame, which needs no render.
    if (!point !== !this.#point) this.requestUpdate();
    this.#point = point ?? undefined;
  }

  /** @internal */
  measure(frame: WorldFrame | undefined): void {
    const point = this.#point;
    const isBad = point !== undefined && !isPoint(point);
    if (isBad !== this.#isPointBad) this.attempt('point', 'point', () => point && requirePoint(point));
    // A bad point leaves the anchor where it was.
    if ((this.#isPointBad = isBad)) return;
    this.#next = 'hidden';
    if (!point || !frame) return;
    const spot = this.#spot;
    const isAhead = project(spot, point, frame);
    if (isAhead && spot.x >= 0 && spot.y >= 0 && spot.x <= frame.width && spot.y <= frame.height) this.#next = 'shown';
    else if (this.#clamps) {
      this.#next = 'clamped';
      const arrow = parseFloat(getComputedStyle(this).fontSize);
      this.#size = { width: this.offsetWidth, height: this.offsetHeight, arrow };
    }
  }

  /** @internal */
  place(frame: WorldFrame | undefined): void {
    this.#show(this.#next);
    if (!frame) return;
    if (this.#next === 'clamped') this.#holdAtEdge(frame);
    else if (this.#next === 'shown') this.#moveTo(this.#spot.x, this.#spot.y, frame.density);
    // A message must be seen, also where the point never was a good one.
    else if (this.#isPointBad) this.#moveTo(frame.width / 2, frame.height / 2, frame.density);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('offscreen')) {
      this.attempt('offscreen', 'offscreen', () => {
        this.#clamps = readChoice(this.offscreen, ['hide', 'clamp']) === 'clamp';
      });
    }
    this.setState('placed', this.#hud.value !== undefined);
    if (!this.#point) this.measure(undefined);
    if (!this.#point || !this.#status) this.#show('hidden');
  }

  protected override render(): unknown {
    const arrow = this.#clamps ? html`<div class="outline" hidden><div class="arrow" part="arrow"></div></div>` : '';
    return html`<slot class="base" part="base"></slot>${arrow}${this.renderError()}`;
  }

  protected override updated(): void {
    this.#showArrow();
  }

  #show(status: Status): void {
    if (status === this.#status) return;
    this.#status = status;
    this.setState('offscreen', status !== 'shown');
    this.setState('clamped', status === 'clamped');
    this.#showArrow();
  }

  #showArrow(): void {
    this.renderRoot.querySelector('.outline')?.toggleAttribute('hidden', this.#status !== 'clamped');
  }

  #holdAtEdge(frame: WorldFrame): void {
    const { width, height, arrow } = this.#size;
    const { x, y, angle } = atEdge(this.#spot, { width: width + arrow * 2.6, height: height + arrow * 2.6 }, frame);
    this.#moveTo(x, y + height / 2, frame.density);
    // The arrow stands just outside the content's box.
    const reach =
      Math.min((width + arrow * 1.2) / Math.abs(Math.cos(angle)), (height + arrow * 1.2) / Math.abs(Math.sin(angle))) /
      2;
    const style = this.renderRoot.querySelector<HTMLElement>('.arrow')?.style;
    style?.setProperty('transform', `rotate(${angle}rad) translateX(${reach}px)`);
  }

  /** Whole device pixels keep text from shimmering as it moves. */
  #moveTo(x: number, y: number, density: number): void {
    x = Math.round(x * density) / density;
    y = Math.round(y * density) / density;
    if (x !== this.#x || y !== this.#y) this.style.transform = `translate(${(this.#x = x)}px,${(this.#y = y)}px)`;
  }
}
