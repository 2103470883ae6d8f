import type { DocumentElement } from '../../document/document-element.js';
import type { Size } from '../../../core/model/vector.js';
import { loadImage } from '../../../stage/load-image.js';

/** The sprites and the background of a canvas. Each loads when it is first asked for, and the host's `ready` waits. */
export class CanvasPictures {
  readonly #host: DocumentElement;
  readonly #baseOfData: () => string | undefined;
  readonly #arrived: () => void;
  /** By absolute URL. One that is loading, or has failed, has no image. */
  readonly #images = new Map<string, HTMLImageElement | undefined>();
  readonly #failed = new Set<string>();
  readonly #asked = new Set<string>();
  #sizer?: { base: string | undefined; revision: number; sizeOf: (url: string) => Size | undefined };
  #users: readonly unknown[] = [];

  /** @param baseOfData Gives the URL of the data's file. It is asked afresh, since handles may be wanted before an update. */
  constructor(host: DocumentElement, baseOfData: () => string | undefined, arrived: () => void) {
    this.#host = host;
    this.#baseOfData = baseOfData;
    this.#arrived = arrived;
  }

  /** Becomes a new function whenever its results may have changed, so that callers can use it as a cache key. */
  get sizeOf(): (url: string) => Size | undefined {
    const base = this.#baseOfData();
    const { revision } = this.#host.documentSession.remoteOrigins;
    if (!this.#sizer || this.#sizer.base !== base || this.#sizer.revision !== revision) {
      this.#sizer = { base, revision, sizeOf: (url) => this.imageAt(url) };
    }
    return this.#sizer.sizeOf;
  }

  /** A picture that the data names. A relative URL counts from the data's file, or else from the page. */
  imageAt(url: string): HTMLImageElement | undefined {
    const href = resolve(url, this.#baseOfData());
    const isAllowed = this.#images.has(href) || this.#host.documentSession.remoteOrigins.allows(href);
    return isAllowed ? this.#imageAt(href, url) : undefined;
  }

  /** A picture that the page names. */
  pageImageAt(url: string): HTMLImageElement | undefined {
    return this.#imageAt(resolve(url), url);
  }

  #imageAt(href: string, url: string): HTMLImageElement | undefined {
    this.#asked.add(href);
    if (!this.#images.has(href)) {
      this.#images.set(href, undefined);
      this.#host.track(this.#load(href, url));
    }
    return this.#images.get(href);
  }

  /**
   * Call it before anything is asked for in an update.
   * @param users Every value that may name a picture. When one changes, a picture that failed may no longer be needed.
   */
  update(users: readonly unknown[]): void {
    const mayBeMended = this.#failed.size > 0 && users.some((user, index) => user !== this.#users[index]);
    if (mayBeMended) this.#renew();
    this.#users = users;
  }

  /** Call it once everything has been asked for. It takes away the errors of pictures that nobody wants. */
  sweep(): void {
    for (const href of this.#failed) {
      if (this.#asked.has(href)) continue;
      this.#failed.delete(href);
      this.#images.delete(href);
      this.#host.clearError(href);
    }
  }

  async #load(href: string, name: string): Promise<void> {
    try {
      this.#images.set(href, await loadImage(href, name));
    } catch (cause) {
      this.#failed.add(href);
      this.#host.showError(cause, undefined, href);
    }
    this.#renew();
    this.#arrived();
  }

  #renew(): void {
    this.#asked.clear();
    this.#sizer = undefined;
  }
}

/** An invalid URL is returned unchanged, so that its request reports the error. */
function resolve(url: string, base = document.baseURI): string {
  return URL.parse(url, base)?.href ?? url;
}
