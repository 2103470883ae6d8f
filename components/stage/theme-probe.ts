import { clamp } from '../core/model/numbers.js';

/** The tokens as pixi takes them. It is a new object after each change, so `!==` tells when to repaint. */
export interface Theme<Color extends string = string> {
  /** Each as 0xRRGGBB. A token's alpha is dropped. */
  readonly colors: Readonly<Record<Color, number>>;
  /** The font family in force. */
  readonly font: string;
}

/** Reads the computed form `color(srgb 1 0.5 0)`. */
function toNumber(color: string): number {
  const channels = color.split(' ').slice(1, 4);
  return channels.reduce((sum, channel) => sum * 256 + Math.round(clamp(parseFloat(channel) || 0, 0, 1) * 255), 0);
}

/**
 * Hidden elements that take the tokens' values. Nothing reports a change of a custom property, but a transition of a
 * property that uses it ends with an event, whichever ancestor, style sheet or media query was the cause.
 */
export class ThemeProbe<Color extends string> {
  readonly element = document.createElement('div');
  readonly #swatches = new Map<Color, HTMLElement>();
  #theme?: Theme<Color>;

  constructor(names: readonly Color[], changed: () => void) {
    const { element } = this;
    Object.assign(element.style, {
      position: 'absolute',
      visibility: 'hidden',
      forcedColorAdjust: 'none',
      // What a swatch inherits when its token is not a colour.
      color: 'color(srgb 0.5 0.5 0.5)',
      transition: 'font-family 1ms step-start allow-discrete',
    });
    for (const name of names) {
      const swatch = element.appendChild(document.createElement('i'));
      swatch.style.color = `color(from var(--_${name}) srgb r g b)`;
      // Not the property that is read, which in mid-transition would be in another colour space.
      swatch.style.backgroundColor = `var(--_${name})`;
      swatch.style.transition = 'background-color 1ms';
      this.#swatches.set(name, swatch);
    }
    element.addEventListener('transitionrun', () => {
      // A transition that began just before the probe was removed still reports.
      if (element.isConnected && this.refresh()) changed();
    });
  }

  get theme(): Theme<Color> {
    return (this.#theme ??= this.#read());
  }

  /** Reads the tokens again, and tells whether any has changed. */
  refresh(): boolean {
    const theme = this.#read();
    if (JSON.stringify(theme) === JSON.stringify(this.#theme)) return false;
    this.#theme = theme;
    return true;
  }

  #read(): Theme<Color> {
    const colors = [...this.#swatches].map(([name, swatch]) => [name, toNumber(getComputedStyle(swatch).color)]);
    return { colors: Object.fromEntries(colors), font: getComputedStyle(this.element).fontFamily };
  }
}
