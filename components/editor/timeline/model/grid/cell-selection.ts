/** The cells of a grid that a user has picked for a clip, in playing order. */
export class CellSelection {
  cells: readonly number[] = [];
  /** The cell that the keys move from. */
  cursor = 0;
  #anchor = 0;
  /** What the run from the anchor to the cursor is added to. */
  #kept: readonly number[] = [];

  /** Starts a run at a cell. With `adds`, it follows the cells that are picked already, so a cell may play twice. */
  start(cell: number, adds: boolean): void {
    this.#kept = adds ? this.cells : [];
    this.#anchor = this.cursor = cell;
    this.cells = [...this.#kept, cell];
  }

  /** Ends the run at a cell. It goes down a column if both ends are in one, and else along the rows. */
  extend(cell: number, columns: number): void {
    const distance = cell - this.#anchor;
    const step = Math.sign(distance) * (distance % columns === 0 ? columns : 1);
    const run = Array.from({ length: (distance / step || 0) + 1 }, (_, place) => this.#anchor + place * step);
    this.cursor = cell;
    this.cells = [...this.#kept, ...run];
  }

  /** Moves the cursor, and leaves the cells as they are. */
  moveTo(cell: number): void {
    this.#kept = this.cells;
    this.#anchor = this.cursor = cell;
  }

  set(cells: readonly number[]): void {
    this.cells = cells;
    this.#kept = [];
    this.#anchor = this.cursor = cells[0] ?? this.cursor;
  }
}
