import { clamp } from '../../core/model/numbers.js';
import { startDrag } from '../../core/pointer/drag.js';
import type { TreeNode } from './model/tree-node.js';
import type { OutlinerHost } from './outliner-host.js';
import type { ThingCommands } from './thing-commands.js';
import type { TreeWindow } from './tree-window.js';

/** Where dragged things would land. `line` is the index of the row above which that is shown. */
export interface Drop {
  readonly sibling: TreeNode;
  readonly side: 'before' | 'after';
  readonly line: number;
}

const isOnControl = ({ target }: Event): boolean => (target as Element).closest('button, input, .fold') !== null;

/** A click selects a row, a double click frames it, and a drag moves it among its siblings. */
export class TreePointer {
  drop?: Drop;
  readonly #host: OutlinerHost;
  readonly #commands: ThingCommands;
  readonly #window: TreeWindow;
  #isOnRow = false;

  constructor(host: OutlinerHost, commands: ThingCommands, window: TreeWindow) {
    this.#host = host;
    this.#commands = commands;
    this.#window = window;
  }

  readonly onDoubleClick = (event: MouseEvent): void => {
    const { node } = this.#host.cursor();
    if (node && this.#isOnRow && !isOnControl(event)) this.#commands.frame(node);
  };

  readonly onPress = (press: PointerEvent): void => {
    const row = (press.target as Element).closest<HTMLElement & { node: TreeNode }>('.row');
    this.#isOnRow = row !== null;
    if (!row || press.button !== 0 || isOnControl(press)) return;
    const cursor = this.#host.cursor();
    // The row's `node` stays current through edits, and so does the cursor once a drag has scrolled the row away.
    const choose = ({ shiftKey, ctrlKey, metaKey }: PointerEvent): void => {
      if (row.isConnected) cursor.goTo(row.node, shiftKey ? 'range' : ctrlKey || metaKey ? 'toggle' : 'replace');
      this.#host.requestUpdate();
    };
    let dragged: TreeNode | undefined;
    startDrag(press, {
      click: choose,
      start: () => {
        dragged = row.isConnected ? row.node : undefined;
        if (dragged) cursor.goTo(dragged, this.#host.outline().selected.has(dragged) ? 'none' : 'replace');
        cursor.wantsView = false;
      },
      move: ({ to }) => this.#show(dragged && this.#dropAt(this.#window.dragTo(to.y))),
      end: ({ to }) => {
        const drop = dragged && this.#dropAt(this.#window.rowAt(to.y));
        this.#show(undefined);
        if (drop) this.#commands.moveBeside(cursor.node!, drop.sibling, drop.side);
      },
      cancel: () => this.#show(undefined),
    });
  };

  #show(drop: Drop | undefined): void {
    this.drop = drop;
    this.#host.requestUpdate();
  }

  /** @param place A row's index, with the fraction of the way down that row. */
  #dropAt(place: number): Drop | undefined {
    const { rows, selected } = this.#host.outline();
    const { node } = this.#host.cursor();
    // If code has removed the dragged thing, the cursor is on another.
    if (!node || !selected.has(node) || this.#commands.movingWith(node).length === 0) return undefined;
    const first = rows.indexOf(node.parent!) + 1;
    const endOf = (start: number, level: number): number => {
      let end = start;
      while (end < rows.length && rows[end]!.level >= level) end++;
      return end;
    };
    let top = clamp(Math.floor(place), first, endOf(first, node.level) - 1);
    while (rows[top]!.level > node.level) top--;
    const bottom = endOf(top + 1, node.level + 1);
    const isBefore = place < (top + bottom) / 2;
    return { sibling: rows[top]!, side: isBefore ? 'before' : 'after', line: isBefore ? top : bottom };
  }
}
