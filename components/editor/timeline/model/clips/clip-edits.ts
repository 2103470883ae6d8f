import type { EditorDocument } from '../../../document/model/editor-document.js';
import type { AnimatorData, AnimatorStateData } from '../../../../formats/animator.js';
import type { GridSheetData } from '../../../../formats/grid-sheet.js';
import { isObject } from '../../../../core/model/json.js';
import { fault, say } from '../../../../core/model/message.js';
import { childPointer } from '../../../../core/model/pointer.js';
import { unusedName } from '../../../../core/model/unused-name.js';
import type { Vec2 } from '../../../../core/model/vector.js';
import { cellCounts } from '../../../../stage/model/grid.js';
import { objectOf } from '../../../../stage/model/sprite-sheet-fields.js';
import type { SpriteSheet } from '../../../../stage/model/sprite-sheet.js';
import { listOf, nameOf } from '../../../../game/animator/model/motion.js';
import { AnimatorEdits } from '../animator-edits.js';
import type { SideEffects } from '../state-links.js';
import { clipChangeIn, durationsOf, recordOf, recordsFor } from './clip-records.js';
import { facingIn } from './directions.js';
import { writeRecords } from './follow-up.js';
import { clipsOfEffects, clipsPlayedBy } from './played-clips.js';

/** The edits of an animator that are about its clips. The caller makes each of them one undo step. */
export class ClipEdits {
  readonly #store: EditorDocument;
  readonly #path: string;

  constructor(store: EditorDocument, path: string) {
    this.#store = store;
    this.#path = path;
  }

  get #states(): readonly AnimatorStateData[] {
    return listOf((this.#store.get(this.#path) as unknown as AnimatorData).states);
  }

  get #grid(): GridSheetData {
    return this.#store.get(`${this.#path}/sheet`) as unknown as GridSheetData;
  }

  /** Accepts a state's events on its clips as they are now. */
  confirmEvents(index: number, sheet: SpriteSheet): void {
    const state = this.#states[index]!;
    writeRecords(this.#store, this.#statePath(index), state, recordsFor(state, sheet));
  }

  /** Before a sheet is replaced, records the old clips in the states that have no record and whose clips it changes. */
  recordBefore(old: SpriteSheet, sheet: SpriteSheet): void {
    this.#states.forEach((state, index) => {
      const frameDurations = isObject(state as unknown) ? recordsFor(state, old, state) : undefined;
      const isLost = Object.keys(frameDurations ?? {}).some((clip) => !durationsOf(sheet, clip));
      if (frameDurations && (isLost || clipChangeIn({ ...state, frameDurations }, sheet)))
        writeRecords(this.#store, this.#statePath(index), state, frameDurations);
    });
  }

  /** Makes everything that plays one clip play another. Its record goes along, so a change of length is still noticed. */
  repoint(old: string, name: string): void {
    this.#store.batch(() =>
      this.#states.forEach((state, index) => {
        const path = this.#statePath(index);
        const uses = [...clipsPlayedBy(state), ...clipsOfEffects(state)].filter(({ clip }) => clip === old);
        for (const use of uses) this.#store.set(`${path}/${use.path}`, name);
        if (uses.length > 0 && recordOf(state, old) && !recordOf(state, name))
          this.#store.rename(childPointer(`${path}/frameDurations`, old), name);
      }),
    );
  }

  /**
   * Adds a clip to the grid, and a state that plays it. Clips such as "walk down" and "walk up" share one directional
   * state. Returns the state's index.
   */
  addGridClip(name: string, frames: readonly number[]): number {
    this.#checkName(name);
    if (!isObject(this.#grid.clips)) this.#store.set(`${this.#path}/sheet/clips`, {});
    this.#store.set(this.#clipPath(name), { frames });
    const states = this.#states;
    const playing = states.findIndex((state) => clipsPlayedBy(state).some(({ clip }) => clip === name));
    if (playing >= 0) return playing;

    const { action, direction } = facingIn(name) ?? {};
    const index = states.findIndex((state) => nameOf(state) === action && state.motion?.type === 'directional');
    const child = { clip: name, direction };
    const siblings = clipsPlayedBy(states[index]);
    if (siblings.length > 0 && !siblings.some((each) => each.direction === direction)) {
      // The directions of one action run at one speed.
      const { fps } = objectOf(objectOf(this.#grid.clips)[siblings[0]!.clip]);
      if (fps !== undefined) this.#store.set(`${this.#clipPath(name)}/fps`, fps);
      this.#store.insert(`${this.#statePath(index)}/motion/children/-`, child);
      return index;
    }
    const motion = action ? { type: 'directional', children: [child] } : { type: 'clip', clip: name };
    const state = { name: unusedName(action || name, new Set(states.map(nameOf))), motion, loop: true, events: [] };
    return new AnimatorEdits(this.#store, this.#path, null).addState(state);
  }

  setGridCells(name: string, frames: readonly number[]): void {
    this.#store.set(`${this.#clipPath(name)}/frames`, frames);
  }

  renameGridClip(old: string, name: string): void {
    if (name === old) return;
    this.#checkName(name);
    this.#store.batch(() => {
      this.#store.rename(this.#clipPath(old), name);
      this.repoint(old, name);
    });
  }

  /** Takes the clip out of the motions too. A state that is left with nothing to play goes, unless it has events. */
  removeGridClip(name: string): SideEffects {
    const edits = new AnimatorEdits(this.#store, this.#path, null);
    const effects = [...this.#states.entries()].reverse().flatMap(([index, state]) => {
      const uses = clipsPlayedBy(state);
      const lost = uses.filter(({ clip }) => clip === name).reverse();
      const values = { name: nameOf(state) };
      if (lost.length === 0) return [];
      if (lost.length < uses.length) {
        for (const { path } of lost) this.#store.remove(`${this.#statePath(index)}/${path.replace(/\/clip$/, '')}`);
        return [say('"{name}" plays without it.', values)];
      }
      if (listOf(state.events).length > 0) return [say('"{name}" keeps its events, and needs another clip.', values)];
      return [say('The state "{name}" went with it.', values), ...edits.removeState(index)];
    });
    this.#store.remove(this.#clipPath(name));
    return effects;
  }

  /** Names another picture. If it has other columns, the cells are numbered anew, so that each clip keeps its drawings. */
  setGridPicture(image: string, size: Vec2): void {
    const grid = this.#grid;
    const [before, after] =
      isObject(grid.size) && isObject(grid.frame) ? [cellCounts(grid), cellCounts({ ...grid, size })] : [];
    this.#store.batch(() => {
      this.#store.set(`${this.#path}/sheet/image`, image);
      this.#store.set(`${this.#path}/sheet/size`, size);
      if (!before?.x || before.x === after!.x) return;
      for (const [name, clip] of Object.entries(objectOf(grid.clips))) {
        const cells = listOf(objectOf(clip).frames as number[]);
        if (cells.some((cell) => cell % before.x >= after!.x))
          throw fault(RangeError, say('The picture is too narrow for the clip "{name}".', { name }));
        this.setGridCells(
          name,
          cells.map((cell) => Math.floor(cell / before.x) * after!.x + (cell % before.x)),
        );
      }
    });
  }

  #checkName(name: string): void {
    if (name === '') throw new RangeError('A clip needs a name.');
    if (Object.hasOwn(objectOf(this.#grid.clips), name))
      throw fault(RangeError, say('Another clip is already named "{name}".', { name }));
  }

  #clipPath(name: string): string {
    return childPointer(`${this.#path}/sheet/clips`, name);
  }

  #statePath(index: number): string {
    return `${this.#path}/states/${index}`;
  }
}
