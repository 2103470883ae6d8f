import { GzErrorEvent } from '../../../core/events.js';
import { say, wordingOf } from '../../../core/model/message.js';
import { pictureSourceOf, type CoinPicture } from './coin-picture.js';
import type { FullEffect } from '../model/effect.js';

/** How long a burst waits for its picture before it flies as built-in coins, in milliseconds. */
const PICTURE_TIMEOUT = 400;
/** The pictures are dropped once there are more than this. */
const MAX_KEPT = 8;

export interface KeyedPicture extends CoinPicture {
  readonly key: string;
}

/** Keeps the coin pictures that counters have asked for. */
export class CoinPictureCache {
  readonly #pictures = new Map<string, Promise<KeyedPicture | void>>();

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
    if (this.#pictures.size > MAX_KEPT) this.#pictures.clear();
    this.#pictures.set(key, loading);
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PICTURE_TIMEOUT);
      void loading.then(resolve).finally(() => clearTimeout(timer));
    });
  }
}
