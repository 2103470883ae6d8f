import type { Container } from 'pixi.js';
import type { Size } from '../core/model/vector.js';
import type { Pixi } from './load-pixi.js';
import type { Textures } from './pixi-textures.js';
import type { Theme } from './theme-probe.js';

/** What a scene is built from. All of it is destroyed when the host leaves the page. */
export interface SceneContext {
  readonly pixi: Pixi;
  /** What is rendered. Its units are CSS pixels from the container's top left corner. */
  readonly root: Container;
  readonly textures: Textures;
}

/** The state of the view at one draw. Its size is in CSS pixels, and never zero: a hidden view is not drawn. */
export interface StageFrame<Color extends string = string> extends Readonly<Size> {
  /** Device pixels for each CSS pixel. A crisp line or sprite lies on multiples of its inverse. */
  readonly resolution: number;
  readonly theme: Theme<Color>;
}

export interface Scene<Color extends string = string> {
  /** Brings the display objects up to date, just before they are rendered. False says that none of them has changed. */
  draw(frame: StageFrame<Color>): boolean | void;
  /** Frees what the stage cannot reach: anything that is neither under `root` nor from `textures`. */
  destroy?(): void;
}

export interface SceneOptions<Color extends string> {
  /** The colours to resolve: `'accent'` reads `--_accent`. Any `--_*` property that reaches the container will do. */
  readonly colors?: readonly Color[];
  /** Runs when pixi has loaded, and again each time that the host returns to the page. Keep no state in a scene. */
  createScene(context: SceneContext): Scene<Color>;
}
