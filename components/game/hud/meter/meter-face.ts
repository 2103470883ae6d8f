import { html, nothing, type TemplateResult } from 'lit';
import { prefersReducedMotion } from '../../../core/dom.js';
import { FrameTask } from '../../../core/frame-clock.js';
import { iconShare, visibleShare } from '../model/meter-motion.js';

export type MeterShape = 'bar' | 'ring' | 'icons';

/** What decides a meter's markup. Its amounts do not, so a new value needs no render. */
export interface MeterLayout {
  readonly shape: MeterShape;
  readonly segments: number;
  /** How many icons `max` is worth, and how many `extra` is. Neither need be whole. */
  readonly icons: number;
  readonly extraIcons: number;
  /** The slotted element that each icon is a copy of. */
  readonly model?: Element;
}

/** What the meter's glow shows. A low meter pulses once it is at rest. */
export type Mood = 'gaining' | 'low' | 'pulsing' | 'calm';

/** Nearer than this to either end, a bar's fill needs its least and its greatest width, which a scale would not keep. */
const END_SHARE = 0.04;

/** The least arc of a ring that reads as some. A bar has its least width in its styles. */
const LEAST_ARC = 0.02;

const countOf = (icons: number): number => Math.ceil(icons - 1e-9);

export function renderFace({ shape, segments, icons, extraIcons, model }: MeterLayout): TemplateResult {
  if (shape !== 'icons') {
    return html`<div class="track" part="track">
        <div class="trail" part="trail"></div>
        <div class="fill" part="fill"></div>
        <div class="extra" part="extra" hidden></div>
        ${segments > 1 ? html`<div class="segments" part="segments"></div>` : nothing}
      </div>
      <div class="glow" part="glow"></div>`;
  }
  const copy = (): unknown => model?.cloneNode(true);
  const pip = (kind: string): TemplateResult =>
    html`<div class="pip ${kind} ${model ? 'own' : ''}" part="pip">
      <div class="icon-empty" part="icon-empty">${copy()}</div>
      <div class="trail" part="trail">${copy()}</div>
      <div class="icon-full" part="icon-full">${copy()}</div>
    </div>`;
  const pips = (count: number, kind: string): TemplateResult[] => Array.from({ length: count }, () => pip(kind));
  return html`${pips(Math.max(1, countOf(icons)), 'plain')}${pips(countOf(extraIcons), 'shield')}`;
}

/** Draws amounts on the markup of `renderFace`. It writes only the styles that differ from the last time. */
export class MeterFace {
  readonly #layout: MeterLayout;
  /** A trail, a fill and an extra; or for each icon its empty picture, its trail and its full picture. */
  readonly #layers: HTMLElement[];
  readonly #drawn: number[] = [];
  /** What takes the class of a mood: the glow, or the box of the icons. */
  readonly #moody: HTMLElement;
  #mood?: Mood;
  /** Whether a bar's fill may be scaled in this motion. It is undefined at rest, and until the motion's first frame. */
  #mayScale?: boolean;
  /** Reading a style right after writing one restyles the page. In the draw phase, all meters share one such restyle. */
  readonly #skinCheck = new FrameTask(() => {
    this.#mayScale = !getComputedStyle(this.#layers[1]!).getPropertyValue('--_skin-meter-fill-image');
  }, 'draw');
  #fillClass?: string;

  constructor(root: ParentNode, layout: MeterLayout) {
    this.#layout = layout;
    this.#layers = [...root.querySelectorAll<HTMLElement>('.track > *, .pip > *')];
    for (const layer of this.#layers) layer.style.cssText = '';
    this.#moody = root.querySelector('.glow') ?? root.querySelector('.base')!;
    root.querySelector<HTMLElement>('.segments')?.style.setProperty('--_segments', `${layout.segments}`);
  }

  /** `fill`, `trail` and `extra` are shares of `max`. */
  draw(fill: number, trail: number, extra: number, isMoving: boolean): void {
    const { shape, icons } = this.#layout;
    if (shape !== 'icons') {
      this.#set(0, trail > fill ? trail : 0);
      this.#drawFill(fill, isMoving);
      if (this.#set(2, Math.min(1, extra))) this.#layers[2]!.hidden = extra === 0;
      return;
    }
    const count = Math.max(1, countOf(icons));
    for (let index = 0; index < this.#layers.length / 3; index++) {
      const isShield = index >= count;
      const full = isShield
        ? visibleShare(extra * icons - (index - count) + 1e-12, 0.25)
        : iconShare(fill, icons, index);
      const lost = isShield ? 0 : iconShare(trail, icons, index);
      this.#set(index * 3, isShield ? 0 : Math.min(1, icons - index));
      this.#set(index * 3 + 1, lost > full ? lost : 0);
      this.#set(index * 3 + 2, full);
    }
  }

  showMood(mood: Mood): void {
    if (mood === this.#mood) return;
    this.#mood = mood;
    for (const each of ['gaining', 'low', 'pulsing']) this.#moody.classList.toggle(each, each === mood);
  }

  /** Shakes the icons that lie between two shares. */
  flinch(from: number, to: number): void {
    const { shape, icons } = this.#layout;
    if (shape !== 'icons' || prefersReducedMotion()) return;
    for (let index = Math.floor(to * icons + 1e-9); index < countOf(from * icons); index++) {
      const transform = ['scale(1.4) rotate(-14deg)', 'scale(1.1) rotate(10deg)', 'rotate(-4deg)', 'none'];
      this.#layers[index * 3]?.parentElement!.animate({ transform }, 320);
    }
  }

  /** A moving bar is scaled, which needs no layout. That would squeeze the ends of a skin's fill, so that one keeps to its width. */
  #drawFill(fill: number, isMoving: boolean): void {
    const layer = this.#layers[1]!;
    if (!isMoving || this.#layout.shape !== 'bar') {
      this.#mayScale = undefined;
      this.#skinCheck.cancel();
    } else if (this.#mayScale === undefined) this.#skinCheck.request();
    const isScaled = this.#mayScale && fill > END_SHARE && fill < 1 - END_SHARE;
    const name = isScaled ? 'fill scaled' : fill === 1 ? 'fill whole' : 'fill';
    if (name !== this.#fillClass) {
      layer.className = this.#fillClass = name;
      layer.style.cssText = '';
      this.#drawn[1] = NaN;
    }
    if (this.#set(1, fill, isScaled) && layer.hidden !== (fill === 0)) layer.hidden = fill === 0;
  }

  /** Returns whether the share is new. */
  #set(index: number, share: number, isScaled = index === 0): boolean {
    if (this.#drawn[index] === share) return false;
    this.#drawn[index] = share;
    const { style } = this.#layers[index]!;
    const { shape } = this.#layout;
    if (shape === 'bar' && isScaled) style.transform = `scaleX(${Math.round(share * 1e4) / 1e4})`;
    else if (shape === 'bar') style.width = `${Math.round(share * 1e4) / 100}%`;
    else style.setProperty('--_part', (shape === 'ring' ? visibleShare(share, LEAST_ARC) : share).toFixed(4));
    return true;
  }
}
