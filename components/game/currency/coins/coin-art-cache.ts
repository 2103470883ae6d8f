import type { Container } from 'pixi.js';
import { GzErrorEvent } from '../../../core/events.js';
import { say, wordingOf } from '../../../core/model/message.js';
import type { Pixi } from '../../../stage/load-pixi.js';
import type { RendererLease } from '../../../stage/pixi-renderers.js';
import { CoinBatch } from './coin-batch.js';
import { pictureSourceOf, type CoinPicture } from './coin-picture.js';
import { paintCoinSheet, type CoinLook } from './coin-sheet.js';
import type { FullEffect } from '../model/effect.js';

/** How long a burst waits for its picture before it flies as built-in coins, in milliseconds. */
const PICTURE_TIMEOUT = 400;
/** Sheets and pictures are dropped, between bursts, once there are more than this of either. */
const MAX_KEPT = 8;

export interface KeyedPicture extends CoinPicture {
  readonly key: string;
}

/** Keeps the coin pictures that counters have asked for, and one particle batch for each look in use. */
export class CoinArtCache {
  readonly #pixi: Pixi;
  readonly #lease: RendererLease;
  readonly #root: Container;
  readonly #resolveColor: (color: string) => string;
  readonly #batches = new Map<string, CoinBatch>();
  readonly #pictures = new Map<string, Promise<KeyedPicture | void>>();

  constructor(pixi: Pixi, lease: RendererLease, root: Container, resolveColor: (color: string) => string) {
    this.#pixi = pixi;
    this.#lease = lease;
    this.#root = root;
    this.#resolveColor = resolveColor;
  }

  get overfull(): boolean {
    return Math.max(this.#batches.size, this.#pictures.size) > MAX_KEPT;
  }

  /** A counter's own art, unless it has none, or that fails or is slow to load. A failure is reported once. */
  pictureFor(counter: Element, effect: FullEffect): Promise<KeyedPicture | void> | undefined {
    const source = pictureSourceOf(counter, effect);
    if (!source) return undefined;
    const { key } = source;
    const loading =
      this.#pictures.get(key) ??
      source.load().then(
        (picture) => ({ ...picture, key }),
        (cause) =>
          void counter.dispatchEvent(
            new GzErrorEvent(String(say('The coins keep their built-in art. {+cause}', { cause: wordingOf(cause) }))),
          ),
      );
    this.#pictures.set(key, loading);
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PICTURE_TIMEOUT);
      void loading.then(resolve).finally(() => clearTimeout(timer));
    });
  }

  batchFor(look: CoinLook & { picture?: KeyedPicture }): CoinBatch {
    const key = `${look.kind} ${look.density} ${look.color} ${look.picture?.key}`;
    let batch = this.#batches.get(key);
    if (!batch) {
      batch = new CoinBatch(this.#pixi, paintCoinSheet(look, this.#resolveColor));
      this.#root.addChild(batch.container);
      this.#batches.set(key, batch);
    }
    return batch;
  }

  /** Ends a frame in every batch. */
  flush(): void {
    for (const batch of this.#batches.values()) batch.flush();
  }

  clear(): void {
    this.#lease.unbindParticles();
    for (const batch of this.#batches.values()) batch.destroy(this.#lease);
    this.#batches.clear();
    this.#pictures.clear();
  }
}
