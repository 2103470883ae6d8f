import type { DocumentChange } from '../../../document/model/editor-document.js';
import type { Board } from '../board.js';

/** Frames a board's content automatically when the content is replaced, or would otherwise be out of view. */
export class AutoFramer {
  readonly #board: Board;
  #identity: readonly unknown[] = [];
  #replaced = false;
  #edited = false;
  #wasEmpty = true;
  /** Whether this content has had handles, so that the view is one that suited them. */
  #wasFilled = false;
  #followed: unknown;

  constructor(board: Board) {
    this.#board = board;
  }

  documentChanged({ cause }: DocumentChange): void {
    if (cause === 'reset') this.#replaced = true;
    else if (cause === 'schema') this.#board.frameIfUntouched();
    else if (cause !== 'state') {
      this.#edited = true;
      this.#board.keepView();
    }
  }

  /**
   * @param identity What tells one content from another, such as its document and its path.
   * @param follows Whether every change should leave all of the content in view.
   */
  update(identity: readonly unknown[], follows: boolean, isEmpty: boolean): void {
    const board = this.#board;
    const isOther = identity.some((each, index) => each !== this.#identity[index]);
    const isFirst = this.#wasEmpty && !isEmpty && !(this.#wasFilled && this.#edited && board.shows('some'));
    const lost = this.#replaced && !board.shows(board.untouched ? 'every' : 'some');
    const strayed = follows && board.tree.handles !== this.#followed && !board.shows('every');
    if (isOther || isFirst || lost || strayed)
      board.startOver({ leavesRoom: isFirst && this.#edited && !isOther && !this.#replaced && !follows });
    if (follows) this.#followed = board.tree.handles;
    this.#identity = identity;
    this.#wasFilled = !isEmpty || (this.#wasFilled && !isOther);
    this.#wasEmpty = isEmpty;
    this.#replaced = this.#edited = false;
  }
}
