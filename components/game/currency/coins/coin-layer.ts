import { clientBox } from '../../../core/dom.js';
import { GzErrorEvent } from '../../../core/events.js';
import { FrameTask } from '../../../core/frame-clock.js';
import { clamp } from '../../../core/model/numbers.js';
import { say, wordingOf } from '../../../core/model/message.js';
import { ART_SIZE, artKindOf } from './art.js';
import { CanvasCoinRenderer } from './canvas-coin-renderer.js';
import type { DrawPose } from './coin-renderer.js';
import { closePixiOverlay, openPixiOverlay } from './pixi-overlay.js';
import { CoinOverlay } from './coin-overlay.js';
import { targetAmong } from './coin-target.js';
import { CoinPictureCache, type KeyedPicture } from './coin-picture-cache.js';
import { GzCoinArriveEvent } from '../counter/counter-events.js';
import { bump, adoptFlourishStyles, floatAmount, raiseFloats } from '../counter/counter-flourish.js';
import { Burst } from '../model/burst.js';
import { MAX_COINS, readEffect, spendingEffect, type FullEffect } from '../model/effect.js';
import { coinCount, nextShare } from '../model/shares.js';
import { pointOf } from './on-screen.js';
import type { Payout } from './payout.js';
import type { CounterView } from '../counter/counter-view.js';

/** The most coins that Canvas 2D draws at once. pixi is loaded for more. */
const MAX_CANVAS_COINS = 200;
/** In a crowd, trails cost more than the coins and cannot be told apart. */
const MAX_TRAILS = 160;
/** The width of a counter's icon at the default font size. */
const ICON_SIZE = 30;
/** How late the last coin may be before its payout settles without it, in seconds. */
const GRACE = 0.4;

interface Flight {
  readonly burst: Burst;
  readonly overlay: CoinOverlay;
  readonly draw: DrawPose;
}

const boxOf = (counter: CounterView): DOMRect => clientBox(counter.icon!);
const scaleOf = (icon: DOMRect): number => clamp(icon.width / ICON_SIZE, 0.5, 3);

/** Flies the coins of every wallet on the page. It only shows payouts, which settle by themselves if it stops. */
export class CoinLayer {
  readonly #canvasOverlay = new CoinOverlay(new CanvasCoinRenderer());
  readonly #pictures = new CoinPictureCache();
  readonly #flights = new Map<Payout, Flight>();
  readonly #task = new FrameTask((seconds) => this.#step(seconds));
  #closed = false;

  /** Loads what coins that fly to these counters will need: their pictures, and pixi for a large burst. */
  async prepare(counters: readonly CounterView[]): Promise<void> {
    for (const counter of counters.filter(({ effect }) => effect !== 'none')) {
      const effect = readEffect(counter.effect);
      void this.#pictures.pictureFor(counter, effect);
      if (effect.count > MAX_CANVAS_COINS && !this.#closed) await openPixiOverlay();
    }
  }

  /** Flies a payout to the nearest of these counters. */
  async launch(payout: Payout, receivers: readonly CounterView[]): Promise<void> {
    const counter = targetAmong(receivers, payout.source);
    if (!payout.remaining || !counter) return payout.settle();
    payout.counter = counter;
    const rewardEffect = readEffect(counter.effect);
    const effect = payout.spent ? spendingEffect(rewardEffect) : rewardEffect;
    const loading = this.#pictures.pictureFor(counter, effect);
    const picture = (loading && (await loading)) || undefined;
    let overlay = this.#canvasOverlay;
    if (coinCount(payout.remaining, effect.count) > this.#roomOn(overlay) && !this.#closed)
      overlay = await this.#largerOverlay(counter);
    if (!payout.remaining || this.#closed) return payout.settle();
    receivers.forEach(adoptFlourishStyles);
    const amount = payout.remaining;
    const scale = scaleOf(boxOf(counter));
    this.#fly(payout, overlay, effect, scale, picture);
    if (effect.text && !payout.spent && counter.isConnected) floatAmount(counter, amount, payout.source, scale);
  }

  close(): void {
    this.#closed = true;
    for (const payout of this.#flights.keys()) payout.settle();
    this.#canvasOverlay.close();
    closePixiOverlay();
  }

  /** pixi's overlay. If pixi cannot be loaded, as many coins fly as Canvas 2D has room for. */
  async #largerOverlay(counter: CounterView): Promise<CoinOverlay> {
    try {
      return await openPixiOverlay();
    } catch (cause) {
      const values = { limit: MAX_CANVAS_COINS, cause: wordingOf(cause) };
      counter.dispatchEvent(new GzErrorEvent(String(say('Only {limit} coins fly at once. {+cause}', values))));
      return this.#canvasOverlay;
    }
  }

  /** How many more coins may fly on an overlay. */
  #roomOn(overlay: CoinOverlay): number {
    let onPage = MAX_COINS;
    let onCanvas = MAX_CANVAS_COINS;
    for (const flight of this.#flights.values()) {
      onPage -= flight.burst.flying;
      if (flight.overlay === this.#canvasOverlay) onCanvas -= flight.burst.flying;
    }
    return overlay === this.#canvasOverlay ? Math.min(onPage, onCanvas) : onPage;
  }

  #fly(payout: Payout, overlay: CoinOverlay, effect: FullEffect, scale: number, picture?: KeyedPicture): void {
    const { counter, source, spent } = payout;
    const room = this.#roomOn(overlay);
    if (room === 0) return this.#handOver(payout);
    overlay.raise();
    raiseFloats();
    const from = (spent && pointOf(counter.icon!)) || source;
    const burst = new Burst(coinCount(payout.remaining, Math.min(effect.count, room)), from, effect);
    // The coins take the colour that the counter's tokens give at the start of the burst.
    const kind = artKindOf(counter.currency);
    const color = getComputedStyle(counter.icon!).getPropertyValue(`--_${kind}`);
    const density = Math.min(8, Math.ceil((scale * devicePixelRatio * 1.6 * effect.size) / ART_SIZE));
    this.#flights.set(payout, { burst, overlay, draw: overlay.drawerFor({ kind, color, density, picture }) });
    payout.removeCoins = () => this.#forget(payout);
    payout.settleIn((burst.duration + GRACE) * 1000);
    this.#task.request();
  }

  /** With no room for more coins, those that are on their way to the same counter carry the amount. */
  #handOver(payout: Payout): void {
    const carrier = [...this.#flights.keys()].findLast(({ counter, spent }) => counter === payout.counter && !spent);
    if (carrier && !payout.spent) carrier.remaining += payout.remaining;
    payout.settle();
  }

  #step(seconds: number): boolean {
    const overlays = new Set(this.#overlaysInUse().filter(({ lost }) => !lost));
    for (const overlay of overlays) overlay.begin();
    const icons = new Map<CounterView, DOMRect>();
    const landings: (() => void)[] = [];
    let trails = MAX_TRAILS;
    for (const [payout, { burst, overlay, draw }] of this.#flights) {
      const icon = icons.get(payout.counter) ?? boxOf(payout.counter);
      icons.set(payout.counter, icon);
      // With no picture, or no counter to fly to, there is nothing to wait for.
      if (!overlays.has(overlay) || icon.width === 0) {
        landings.push(payout.settle);
        continue;
      }
      const landed = burst.advance(seconds);
      if (landed > 0) landings.push(() => this.#land(payout, landed, burst.flying));
      burst.target.x = payout.spent ? payout.source.x : icon.x + icon.width / 2;
      burst.target.y = payout.spent ? payout.source.y : icon.y + icon.height / 2;
      burst.scale = scaleOf(icon);
      burst.eachSparkle(trails, draw);
      burst.eachCoin(draw);
      trails = Math.max(0, trails - burst.flying);
    }
    for (const { renderer } of overlays) renderer.end();
    // Last, because a landing changes styles, and measuring after each one would lay the page out again.
    for (const land of landings) land();
    return this.#flights.size > 0;
  }

  #land(payout: Payout, landed: number, stillFlying: number): void {
    const { counter, spent } = payout;
    // A listener may remove the counter, which settles the rest.
    for (let coins = landed + stillFlying; coins > stillFlying && payout.remaining; coins--) {
      const share = nextShare(payout.remaining, coins);
      payout.remaining -= share;
      if (!spent) counter.dispatchEvent(new GzCoinArriveEvent(counter.currency, counter.wallet.out(share)));
    }
    if (!spent) bump(counter);
    payout.update();
  }

  #forget(payout: Payout): void {
    const overlay = this.#flights.get(payout)?.overlay;
    this.#flights.delete(payout);
    if (overlay && !this.#overlaysInUse().includes(overlay)) overlay.hide();
    if (this.#flights.size === 0) this.#task.cancel();
  }

  #overlaysInUse(): CoinOverlay[] {
    return Array.from(this.#flights.values(), ({ overlay }) => overlay);
  }
}
