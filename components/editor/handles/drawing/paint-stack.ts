import type { Container, Graphics, Sprite, Texture } from 'pixi.js';
import type { SceneContext } from '../../../stage/stage.js';

/** Shapes and sprites that lie on each other in the order in which they are drawn. Each frame reuses the last one's. */
export class PaintStack {
  readonly container: Container;
  readonly #pixi: SceneContext['pixi'];
  /** Each holds a sprite, and over it the shapes that follow. The first one's sprite is never shown. */
  readonly #layers: { sprite: Sprite; graphics: Graphics }[] = [];
  #used = 0;

  constructor({ pixi, root }: SceneContext) {
    this.#pixi = pixi;
    this.container = root.addChild(new pixi.Container());
    this.add();
  }

  /** Where shapes go now. */
  get graphics(): Graphics {
    return this.#layers[this.#used - 1]!.graphics;
  }

  clear(): void {
    for (const { sprite, graphics } of this.#layers.slice(0, this.#used)) {
      sprite.visible = false;
      if (graphics.context.instructions.length > 0) graphics.clear();
    }
    this.#used = 1;
  }

  add(texture?: Texture): Sprite {
    const { container } = this;
    const { sprite } = (this.#layers[this.#used++] ??= {
      sprite: container.addChild(new this.#pixi.Sprite()),
      graphics: container.addChild(new this.#pixi.Graphics()),
    });
    if (texture) sprite.texture = texture;
    sprite.visible = texture !== undefined;
    return sprite;
  }
}
