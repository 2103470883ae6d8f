import type { Box } from '../../../core/model/geometry.js';
import { Subscription } from '../../../core/subscription.js';
import type { DocumentElement } from '../../document/document-element.js';
import type { EditorDocument } from '../../document/model/editor-document.js';
import { backgroundOf, checkBackground } from '../../handles/drawing/canvas-background.js';
import { CanvasPictures } from '../../handles/drawing/canvas-pictures.js';
import type { Underlay } from '../../handles/drawing/canvas-scene.js';
import type { Background } from '../../handles/drawing/ground-layer.js';
import { sceneryAmong, type Scenery } from '../../handles/scenery.js';

interface BackdropHost extends DocumentElement {
  readonly background: string;
  readonly backgroundScale: number;
  readonly level?: EditorDocument;
}

/** What the preview and the map show of the world. */
export type Ground = Underlay | 'village' | 'grid';

function pictureUnderlay({ image, rect }: Background): Underlay {
  return {
    extent: { min: { x: 0, y: 0, z: 0 }, max: { x: rect.right, y: rect.bottom, z: 0 } },
    createScene({ pixi, root, textures }) {
      root.addChild(new pixi.Sprite(textures.of(image))).setSize(rect.right, rect.bottom);
      return { draw() {} };
    },
  };
}

/** Chooses the ground: the editor's `background`, else the level, else a grid for a game and the village without one. */
export class Backdrop {
  readonly #host: BackdropHost;
  readonly #hasGame: () => boolean;
  readonly #pictures: CanvasPictures;
  #picture?: { readonly background: Background; readonly underlay: Underlay };

  constructor(host: BackdropHost, hasGame: () => boolean, changed: () => void) {
    this.#host = host;
    this.#hasGame = hasGame;
    this.#pictures = new CanvasPictures(host, () => undefined, changed);
    new Subscription(
      host,
      () => host.level,
      (level) => level.watch(changed),
    );
    new Subscription(
      host,
      () => this.#scenery,
      (scenery) => {
        host.track(scenery.ready());
        return scenery.subscribe(changed);
      },
    );
  }

  get ground(): Ground {
    const isSample = !this.#hasGame() && !this.#host.background;
    return this.#picture?.underlay ?? this.#scenery?.underlay ?? (isSample ? 'village' : 'grid');
  }

  /** The bounds of the picture or the level. */
  get extent(): Box | undefined {
    const { ground } = this;
    return typeof ground === 'object' ? ground.extent : undefined;
  }

  /** Call it in each of the host's updates. */
  update(isScaleNew: boolean): void {
    const host = this.#host;
    const { store, background, backgroundScale } = host;
    const getAttribute = (name: string): string | null => host.getAttribute(name);
    const source = { store, background, backgroundScale, backgroundPath: '', getAttribute };
    if (isScaleNew) host.attempt('background', undefined, () => checkBackground(source));
    this.#pictures.update([background]);
    const [shown, next] = [this.#picture?.background, backgroundOf(source, this.#pictures)];
    this.#pictures.sweep();
    if (next?.image !== shown?.image || next?.rect.right !== shown?.rect.right)
      this.#picture = next && { background: next, underlay: pictureUnderlay(next) };
  }

  get #scenery(): Scenery | undefined {
    const { level } = this.#host;
    return level && sceneryAmong(level.schemas.types);
  }
}
