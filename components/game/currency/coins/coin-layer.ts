import { clientBox } from '../../../core/dom.js';
import type { Container } from 'pixi.js';
import { FrameTask } from '../../../core/frame-clock.js';
import { clamp } from '../../../core/model/numbers.js';
import { loadPixi, type Pixi } from '../../../stage/load-pixi.js';
import type { RendererLease } from '../../../stage/pixi-renderers.js';
import { ART_SIZE, artKindOf } from './art.js';
import type { CoinBatch } from './coin-batch.js';
import { CoinOverlay } from './coin-overlay.js';
import { targetAmong } from './coin-target.js';
import { CoinArtCache, type KeyedPicture } from './coin-art-cache.js';
import { GzCoinArriveEvent } from '../counter/counter-events.js';
import { bump, adoptFlourishStyles, floatAmount, raiseFloats } from '../counter/counter-flourish.js';
import { Burst } from '../model/burst.js';
import { MAX_COINS, readEffect, spendingEffect, type FullEffect } from '../model/effect.js';
import { coinCount, nextShare } from '../model/shares.js';
import { pointOf } from './on-screen.js';
import type { Payout } from './payout.js';
import type { CounterView } from '../counter/counter-view.js';

/** In a crowd, trails cost more than the coins and cannot be told apart. */
const MAX_TRAILS = 160;
/** The width of a counter's icon at the default font size. */
const ICON_SIZE = 30;
/** How late the last coin may be before its payout settles without it, in seconds. */
const GRACE = 0.4;

interface Flight {
  readonly burst: Burst;
  readonly batch: CoinBatch;
}

const boxOf = (counter: CounterView): DOMRect => clientBox(counter.icon!);
const scaleOf = (icon: DOMRect): number => clamp(icon.width / ICON_SIZE, 0.5, 3);

/** Flies the coins of every wallet on the page. It only shows payouts, which settle by themselves if it stops. */
export class CoinLayer {
  readonly #lease: RendererLease;
  readonly #overlay: CoinOverlay;
  readonly #root: Container;
  readonly #artCache: CoinArtCache;
  readonly #flights = new Map<Payout, Flight>();
  readonly #task = new FrameTask((seconds) => this.#step(seconds));

  static async open(): Promise<CoinLayer> {
    const pixi = await loadPixi();
    return new CoinLayer(pixi, await pixi.leaseRenderer('coins'));
  }

  private constructor(pixi: Pixi, lease: RendererLease) {
    this.#lease = lease;
    this.#overlay = new CoinOverlay(lease);
    this.#root = new pixi.Container();
    this.#artCache = new CoinArtCache(pixi, lease, this.#root, (color) => this.#overlay.resolveColor(color));
    this.#compileShader();
  }

  /** Whether the browser has taken the WebGL context away. */
  get lost(): boolean {
    return this.#lease.lost;
  }

  /** Flies a payout to the nearest of these counters. */
  async launch(payout: Payout, receivers: readonly CounterView[]): Promise<void> {
    const counter = targetAmong(receivers, payout.source);
    if (!payout.remaining || !counter) return payout.settle();
    payout.counter = counter;
    const effect = readEffect(counter.effect);
    const loading = this.#artCache.pictureFor(counter, effect);
    const picture = (loading && (await loading)) || undefined;
    if (!payout.remaining || this.#root.destroyed) return payout.settle();
    receivers.forEach(adoptFlourishStyles);
    const amount = payout.remaining;
    const scale = scaleOf(boxOf(counter));
    this.#fly(payout, payout.spent ? spendingEffect(effect) : effect, scale, picture);
    if (effect.text && !payout.spent && counter.isConnected) floatAmount(counter, amount, payout.source, scale);
  }

  close(): void {
    for (const payout of this.#flights.keys()) payout.settle();
    this.#artCache.clear();
    this.#root.destroy();
    this.#lease.release();
  }

  #fly(payout: Payout, effect: FullEffect, scale: number, picture?: KeyedPicture): void {
    const { counter, source, spent } = payout;
    let room = MAX_COINS;
    for (const { burst } of this.#flights.values()) room -= burst.flying;
    if (room === 0) return this.#handOver(payout);
    this.#overlay.raise();
    raiseFloats();
    const from = (spent && pointOf(counter.icon!)) || source;
    const burst = new Burst(coinCount(payout.remaining, Math.min(effect.count, room)), from, effect);
    // The coins take the colour that the counter's tokens give at the start of the burst.
    const kind = artKindOf(counter.currency);
    const color = getComputedStyle(counter.icon!).getPropertyValue(`--_${kind}`);
    const density = Math.min(8, Math.ceil((scale * devicePixelRatio * 1.6 * effect.size) / ART_SIZE));
    this.#flights.set(payout, { burst, batch: this.#artCache.batchFor({ kind, color, density, picture }) });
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
    const origin = this.#overlay.fit();
    const icons = new Map<CounterView, DOMRect>();
    const landings: (() => void)[] = [];
    let trails = MAX_TRAILS;
    for (const [payout, { burst, batch }] of this.#flights) {
      const icon = icons.get(payout.counter) ?? boxOf(payout.counter);
      icons.set(payout.counter, icon);
      // With no picture, or no counter to fly to, there is nothing to wait for.
      if (this.lost || icon.width === 0) {
        landings.push(payout.settle);
        continue;
      }
      const landed = burst.advance(seconds);
      if (landed > 0) landings.push(() => this.#land(payout, landed, burst.flying));
      burst.target.x = payout.spent ? payout.source.x : icon.x + icon.width / 2;
      burst.target.y = payout.spent ? payout.source.y : icon.y + icon.height / 2;
      burst.scale = scaleOf(icon);
      burst.eachSparkle(trails, batch.add);
      burst.eachCoin(batch.add);
      trails = Math.max(0, trails - burst.flying);
    }
    this.#root.position.set(-origin.x, -origin.y);
    this.#draw();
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
    if (!this.#flights.delete(payout) || this.#flights.size > 0) return;
    this.#task.cancel();
    // Otherwise the last picture could show for a frame at the next burst.
    this.#draw();
    this.#overlay.hide();
    if (this.#artCache.overfull) this.#artCache.clear();
  }

  #draw(): void {
    this.#artCache.flush();
    this.#lease.render(this.#root);
  }

  /** Draws one unseen coin now, so that the first real frame does not stall. */
  #compileShader(): void {
    const batch = this.#artCache.batchFor({ kind: 'coin', color: 'gold', density: 1 });
    batch.add({ x: 0, y: 0, turn: 0, size: 1, rotation: 0, alpha: 0 });
    this.#draw();
    this.#artCache.clear();
  }
}
