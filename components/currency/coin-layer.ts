// Loaded lazily, by coin-loader.ts alone.
import type { Container } from 'pixi.js';
import { FrameTask } from '../foundation/frame-clock.js';
import { clamp } from '../foundation/model/numbers.js';
import { loadPixi, type Pixi } from '../stage/load-pixi.js';
import type { RendererLease } from '../stage/pixi-renderers.js';
import { artKindOf, type ArtKind } from './art.js';
import { CoinBatch } from './coin-batch.js';
import { CoinOverlay } from './coin-overlay.js';
import { paintCoinSheet } from './coin-sheet.js';
import { Burst } from './model/burst.js';
import { BURST } from './model/effect.js';
import type { Payout } from './payout.js';

const MAX_COINS = 5000;
/** In a crowd, trails cost more than the coins and cannot be told apart. */
const MAX_TRAILS = 160;
/** Sheets of other colours and sizes are dropped, between bursts, once there are more than this. */
const MAX_SHEETS = 8;
/** The width of a counter's icon at the default font size. */
const ICON_SIZE = 30;

interface Flight {
  readonly payout: Payout;
  readonly burst: Burst;
  readonly batch: CoinBatch;
}

const scaleOf = (icon: DOMRect): number => clamp(icon.width / ICON_SIZE, 0.5, 3);

/** Flies the coins of every wallet on the page. It only shows payouts, which settle by themselves if it stops. */
export class CoinLayer {
  readonly #pixi: Pixi;
  readonly #lease: RendererLease;
  readonly #overlay: CoinOverlay;
  readonly #root: Container;
  readonly #batches = new Map<string, CoinBatch>();
  readonly #flights = new Set<Flight>();
  readonly #task = new FrameTask((seconds) => this.#step(seconds));

  static async open(): Promise<CoinLayer> {
    const pixi = await loadPixi();
    return new CoinLayer(pixi, await pixi.leaseRenderer('coins'));
  }

  private constructor(pixi: Pixi, lease: RendererLease) {
    this.#pixi = pixi;
    this.#lease = lease;
    this.#overlay = new CoinOverlay(lease);
    this.#root = new pixi.Container();
    this.#compileShader();
  }

  /** Whether the browser has taken the WebGL context away. */
  get lost(): boolean {
    return this.#lease.lost;
  }

  launch(payout: Payout): void {
    let room = MAX_COINS;
    for (const { burst } of this.#flights) room -= burst.flying;
    if (room === 0) return payout.settle();
    this.#overlay.raise();
    const burst = new Burst(payout.remaining, payout.from, { ...BURST, count: Math.min(BURST.count, room) });
    this.#flights.add({ payout, burst, batch: this.#batchFor(payout) });
    payout.launched(() => this.#forget(payout));
    this.#task.request();
  }

  close(): void {
    for (const { payout } of this.#flights) payout.settle();
    this.#dropBatches();
    this.#root.destroy();
    this.#lease.release();
  }

  #step(seconds: number): boolean {
    const origin = this.#overlay.fit();
    const icons = new Map<Element, DOMRect>();
    const landings: [Payout, number][] = [];
    let trails = MAX_TRAILS;
    for (const { payout, burst, batch } of this.#flights) {
      const icon = icons.get(payout.icon) ?? payout.icon.getBoundingClientRect();
      icons.set(payout.icon, icon);
      // With no picture, or no counter to fly to, there is nothing to wait for.
      const landed = burst.advance(this.lost || icon.width === 0 ? Infinity : seconds);
      if (landed > 0) landings.push([payout, landed]);
      burst.target.x = icon.x + icon.width / 2;
      burst.target.y = icon.y + icon.height / 2;
      burst.scale = scaleOf(icon);
      burst.eachSparkle(trails, batch.add);
      burst.eachCoin(batch.add);
      trails = Math.max(0, trails - burst.flying);
    }
    for (const batch of this.#batches.values()) batch.flush();
    this.#root.position.set(-origin.x, -origin.y);
    this.#lease.render(this.#root);
    // Last, because a landing changes styles, and measuring after each one would lay the page out again.
    for (const [payout, amount] of landings) payout.land(amount);
    return this.#flights.size > 0;
  }

  #forget(payout: Payout): void {
    for (const flight of this.#flights) if (flight.payout === payout) this.#flights.delete(flight);
    if (this.#flights.size > 0) return;
    this.#task.cancel();
    // Otherwise the last picture could show for a frame at the next burst.
    for (const batch of this.#batches.values()) batch.flush();
    this.#lease.render(this.#root);
    this.#overlay.hide();
    if (this.#batches.size > MAX_SHEETS) this.#dropBatches();
  }

  /** The coins take the colour that the counter's tokens give at the start of the burst. */
  #batchFor({ currency, icon }: Payout): CoinBatch {
    const kind = artKindOf(currency);
    const color = getComputedStyle(icon).getPropertyValue(`--_${kind}`);
    const density = Math.min(8, Math.ceil(scaleOf(icon.getBoundingClientRect()) * devicePixelRatio * 1.4));
    const key = `${kind} ${density} ${color}`;
    const batch = this.#batches.get(key) ?? this.#createBatch(kind, color, density);
    this.#batches.set(key, batch);
    return batch;
  }

  #createBatch(kind: ArtKind, color: string, density: number): CoinBatch {
    const sheet = paintCoinSheet(kind, color, (shade) => this.#overlay.resolveColor(shade), density);
    const batch = new CoinBatch(this.#pixi, sheet);
    this.#root.addChild(batch.container);
    return batch;
  }

  /** Draws one unseen coin now, so that the first real frame does not stall. */
  #compileShader(): void {
    const batch = this.#createBatch('coin', 'gold', 1);
    this.#batches.set('', batch);
    batch.add({ x: 0, y: 0, frame: 0, size: 1, rotation: 0, alpha: 0 });
    batch.flush();
    this.#lease.render(this.#root);
    this.#dropBatches();
  }

  #dropBatches(): void {
    this.#lease.unbindParticles();
    for (const batch of this.#batches.values()) batch.destroy();
    this.#batches.clear();
  }
}
