// What a counter does while coins fly. It loads with them.
import { languageOf } from '../../../core/language.js';
import { clamp } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { artKindOf, shadeOf } from '../coins/art.js';
import { flourishStyles } from './counter-flourish.styles.js';
import { amountFormat } from '../model/format.js';
import { moveTo, raise } from '../../../core/overlay/top-layer.js';
import type { CounterView } from './counter-view.js';

/** Milliseconds. Coins land faster than this, and the counter pulses for as long as they do. */
const BUMP_TIME = 130;
const FLOAT_TIME = 1150;
/** The oldest text of a counter gives way past this many. */
const MAX_FLOATS = 6;
/** The font size of a floating text, and how far above its source it starts and then rises, beside a default counter. */
const [FLOAT_SIZE, FLOAT_START, FLOAT_RISE] = [30, 44, 56];

/** The texts on the page, oldest first. */
const floats = new Set<{ readonly float: HTMLElement; readonly counter: CounterView; readonly from: Vec2 }>();
const bumps = new WeakMap<CounterView, Animation | undefined>();

/** Gives a counter its glow, and the styles of its floating texts. */
export function adoptFlourishStyles(counter: CounterView): void {
  const sheets = counter.shadowRoot!.adoptedStyleSheets;
  if (!sheets.includes(flourishStyles.styleSheet!)) sheets.push(flourishStyles.styleSheet!);
}

export function bump(counter: CounterView): void {
  if (bumps.get(counter)?.playState === 'running') return;
  const pulse = (piece: string, scale: number): Animation | undefined =>
    counter.renderRoot.querySelector(piece)?.animate({ scale: [1, scale, 1], offset: [0, 0.3] }, BUMP_TIME);
  bumps.set(counter, pulse('slot', 1.28));
  pulse('.value', 1.08);
}

/** Floats "+500" up from a client point. It lives in the counter's shadow root, so the counter's styles reach it. */
export function floatAmount(counter: CounterView, amount: bigint, from: Vec2, scale: number): void {
  const root = counter.shadowRoot!;
  // A text whose counter has left the page would otherwise keep that counter.
  for (const each of floats) if (!each.float.isConnected) floats.delete(each);
  const own = [...floats].filter((each) => each.counter === counter);
  if (own.length >= MAX_FLOATS) own[0]!.float.remove();
  // The currencies of one reward share its point, and stand in a column.
  const row = [...floats].filter((each) => each.from === from).length;

  const kind = artKindOf(counter.currency);
  const float = document.createElement('div');
  Object.assign(float, { className: 'float', part: 'float', popover: 'manual', ariaHidden: 'true', dir: 'auto' });
  const format = amountFormat(languageOf(counter), { ...counter.amountStyle, pad: 0 });
  float.textContent = `+${format(amount)}`;
  float.style.setProperty('--_ink', shadeOf(`var(--_${kind})`, 0.45, kind));
  float.style.setProperty('--_size', `${FLOAT_SIZE * scale}px`);
  root.append(float);
  raise(float);
  const [margin, rise] = [float.offsetWidth / 2 + 8, FLOAT_RISE * scale];
  const line = FLOAT_SIZE * 1.15 * scale;
  const top = Math.max(from.y - FLOAT_START * scale, rise + line / 2);
  moveTo(float, {
    x: clamp(from.x, margin, innerWidth - margin),
    y: top + (top > rise + line * (row + 1) ? -row : row) * line,
  });
  const keyframes = {
    offset: [0, 0.12, 0.24, 0.75, 1],
    opacity: [0, 1, 1, 1, 0],
    transform: [
      [0, 0.4],
      [0.25, 1.25],
      [0.42, 1],
      [0.88, 1],
      [1, 0.92],
    ].map(([up, size]) => `translateY(${-up! * rise}px) scale(${size})`),
  };
  const entry = { float, counter, from };
  floats.add(entry);
  float.animate(keyframes, { duration: FLOAT_TIME, fill: 'forwards' }).onfinish = () => {
    floats.delete(entry);
    float.remove();
  };
}

/** Puts the texts back above the coins, once those have been raised. */
export function raiseFloats(): void {
  for (const { float } of floats) if (float.isConnected) raise(float);
}
