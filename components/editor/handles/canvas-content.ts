import type { DocumentElement } from '../document/document-element.js';
import { Subscription } from '../../core/subscription.js';
import { colorNumber } from './drawing/css-color.js';
import { kindsWith } from './kinds/index.js';
import type { Board } from './model/board.js';
import { HandleTree, type TreeOptions } from './model/handle-tree.js';
import { thingLinkOf } from './model/thing-link.js';
import { sceneryAmong, type Scenery } from './scenery.js';

export interface ContentSource {
  board(): Board;
  /** Whether there is data at the canvas's path. */
  hasData(): boolean;
  options(): Pick<TreeOptions, 'world' | 'translation'>;
  /** Whether something else takes the place of a scenery, as a game does. */
  hasBackdrop(): boolean;
}

/** What a canvas shows of its document: the handles, less those that an outliner hides, and any scenery. */
export class CanvasContent {
  readonly #host: DocumentElement;
  readonly #source: ContentSource;
  #tree?: HandleTree;

  constructor(host: DocumentElement, source: ContentSource) {
    this.#host = host;
    this.#source = source;
    new Subscription(
      host,
      () => thingLinkOf(host.store),
      ({ changed, frameRequests }) => {
        this.#tree = undefined;
        const stops = [changed.add(() => this.#flagsChanged()), frameRequests.add((paths) => this.#frame(paths))];
        return () => stops.forEach((stop) => stop());
      },
    );
    new Subscription(
      host,
      () => this.scenery,
      (scenery) =>
        scenery.subscribe(() => {
          source.board().frameIfUntouched();
          host.requestUpdate();
        }),
    );
  }

  get tree(): HandleTree {
    const { store, path } = this.#host;
    const hasData = this.#source.hasData();
    const options = { ...this.#source.options(), schema: store.schemas.root, path: hasData ? path : '' };
    const flags = thingLinkOf(store);
    if (!this.#tree?.serves(options) || this.#tree.options.flags !== flags)
      this.#tree = new HandleTree({ ...options, flags, kinds: kindsWith(store.schemas.types), isColor });
    return this.#tree.update(hasData ? store.value : undefined);
  }

  get scenery(): Scenery | undefined {
    const isShown = this.#source.hasData() && !this.#source.hasBackdrop();
    return isShown ? sceneryAmong(this.#host.store.schemas.types) : undefined;
  }

  /** Whether there is nothing to show, not even once the hidden things show again. */
  get isEmpty(): boolean {
    const { tree } = this;
    return tree.size === 0 && !tree.hidesAny && !this.scenery;
  }

  #flagsChanged(): void {
    this.#tree = undefined;
    this.#source.board().keepView();
    this.#host.requestUpdate();
  }

  #frame(paths: readonly string[]): void {
    const { tree } = this;
    const handles = paths.flatMap((path) => tree.below(path));
    if (handles.length > 0) this.#source.board().reveal(handles);
  }
}

const isColor = (color: string | number): boolean => colorNumber(color) !== undefined;
