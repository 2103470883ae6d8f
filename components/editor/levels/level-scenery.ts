import type { Box } from '../../core/model/geometry.js';
import type { JsonObject } from '../../core/model/json.js';
import type { Listeners } from '../../core/model/listeners.js';
import type { Wording } from '../../core/model/message.js';
import type { SceneContext } from '../../stage/stage.js';
import type { Scenery as SceneryType } from '../handles/scenery.js';
import { PatchScene } from './drawing/patch-scene.js';
import type { LevelFiles } from './model/level-files.js';
import type { Level } from './model/level.js';
import type { Scenery } from './model/scenery.js';
import { SnapshotCache } from './model/values.js';

/** What a canvas draws below the handles of a level. No picture is loaded until a canvas asks for it. */
export class LevelScenery implements SceneryType {
  readonly kind = 'scenery';
  readonly type = 'level';
  readonly underlay = this;
  readonly #level: Level;
  readonly #root: () => JsonObject;
  readonly #files: LevelFiles;
  readonly #arrivals: Listeners;
  readonly #known = new SnapshotCache<Scenery>();

  constructor(level: Level, root: () => JsonObject, files: LevelFiles, arrivals: Listeners) {
    this.#level = level;
    this.#root = root;
    this.#files = files;
    this.#arrivals = arrivals;
  }

  get extent(): Box | undefined {
    const { extent } = this.current();
    return extent && { min: { x: extent.left, y: extent.top, z: 0 }, max: { x: extent.right, y: extent.bottom, z: 0 } };
  }

  createScene(context: SceneContext): PatchScene {
    return new PatchScene(context, this.current);
  }

  subscribe(listener: () => void): () => void {
    return this.#arrivals.add(listener);
  }

  ready(): Promise<void> {
    return this.#files.settle(this.current);
  }

  problems(): readonly Wording[] {
    return this.current().problems;
  }

  readonly current = (): Scenery => {
    const root = this.#root();
    return this.#known.get(root, [this.#files.revision], () => this.#level.sceneryOf(root));
  };
}
