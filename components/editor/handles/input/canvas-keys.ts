import type { EditSession } from '../../document/edit-session.js';
import { consume } from '../../../core/dom.js';
import { letterOf } from '../../../core/keys.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { duplicateSelected, removeSelected, revealLeader } from './canvas-commands.js';
import type { CanvasHost } from '../canvas-host.js';
import { STEP } from '../model/gizmos/tracks.js';
import type { Handle, Tools, Write } from '../model/handle.js';
import { decimalsFor, moveAll, nudge, pixelsAt, withoutTail } from '../model/edits/movement.js';
import { moversOf } from '../model/selection.js';
import { applyWrites } from '../model/edits/writes.js';
import { ARROWS, viewportAfterKey } from '../../viewport/viewport-keys.js';

/** The degrees that each key turns a handle by, clockwise. */
const TURNS: Record<string, number> = { ',': -1, '.': 1, '<': -STEP.degrees, '>': STEP.degrees };

const TOOL_KEYS: Record<string, Tools['tool']> = { w: 'move', e: 'rotate', r: 'scale' };

/** The keyboard of the view. */
export class CanvasKeys {
  readonly #host: CanvasHost;
  /** An arrow key that is held is one undo step. */
  #nudging?: EditSession;

  constructor(host: CanvasHost) {
    this.#host = host;
  }

  down(event: KeyboardEvent): void {
    const action = this.#actionOf(event);
    if (!(event.key in ARROWS) && !(event.key in TURNS) && event.key !== 'Escape') this.finish();
    if (!action) return;
    consume(event);
    // While a pointer is at work on the handles, the keys must not be.
    if (!this.#host.isActive('dragging') && !this.#host.isActive('selecting')) action();
  }

  up(event: KeyboardEvent): void {
    if (event.key === ' ') this.#host.setActivity('ready-to-pan', false);
    this.finish();
  }

  /** Ends a nudge. */
  finish(how: 'commit' | 'cancel' = 'commit'): void {
    const session = this.#nudging;
    this.#nudging = undefined;
    session?.[how]();
    if (session) this.#host.announce();
  }

  #actionOf(event: KeyboardEvent): (() => void) | undefined {
    const host = this.#host;
    const { board } = host;
    const { leader } = board;
    const arrow = ARROWS[event.key];
    if (arrow && board.offersTools && board.tools.tool !== 'move') return () => this.#useTool(leader!, arrow, event);
    if (arrow && leader) return () => this.#nudge(leader, arrow, event);
    // AltGr, which some layouts need for a bracket, comes as Ctrl with Alt.
    if (event.metaKey || (event.ctrlKey && !event.altKey)) {
      const letter = event.shiftKey ? undefined : letterOf(event);
      if (letter === 'a')
        return () => host.select(board.tree.handles.filter(({ adjusts, site }) => !adjusts && !site.locked));
      return letter === 'd' && leader ? () => duplicateSelected(host) : undefined;
    }
    const tools = board.offersTools && !event.altKey ? toolsAfter(board.tools, letterOf(event)) : undefined;
    if (tools) return () => host.chooseTools(tools);
    const turn = TURNS[event.key];
    if (turn && leader?.keyEdits?.turn) return () => this.#edit('rotate', () => leader.keyEdits!.turn!(turn));
    switch (event.key) {
      case 'PageDown':
      case ']':
        return () => this.#step((index) => index + 1);
      case 'PageUp':
      case '[':
        return () => this.#step((index) => Math.max(index, 0) - 1);
      case 'Home':
        return () => this.#step(() => 0);
      case 'End':
        return () => this.#step(() => -1);
      case 'Delete':
      case 'Backspace':
        return leader && (() => removeSelected(host));
      case 'Escape':
        if (this.#nudging) return () => this.finish('cancel');
        return leader ? () => host.select([]) : board.overGame ? () => host.leave() : undefined;
      default:
        return board.overGame ? undefined : this.#viewActionOf(event);
    }
  }

  #viewActionOf(event: KeyboardEvent): (() => void) | undefined {
    const { board } = this.#host;
    const moved = viewportAfterKey(board.viewport, event.key);
    if (moved) return () => void (board.viewport = moved);
    if (event.key === ' ') return () => this.#host.setActivity('ready-to-pan', true);
    return letterOf(event) === 'f' && !event.altKey ? () => board.frame() : undefined;
  }

  #step(next: (index: number) => number): void {
    const { tree, leader } = this.#host.board;
    const handle = tree.handles.at(next(leader ? tree.handles.indexOf(leader) : -1) % tree.handles.length);
    this.#host.select(handle ? [handle] : []);
    revealLeader(this.#host);
  }

  #nudge(leader: Handle, toward: Vec2, { shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
    const host = this.#host;
    const { board } = host;
    const plane = board.axesOf(leader);
    const third = leader.axes.filter((axis) => !plane.includes(axis));
    const resize = (ctrlKey || metaKey) && third.length === 0 ? leader.keyEdits?.resize : undefined;
    const axes = (ctrlKey || metaKey) && !resize ? third : plane;
    const distance = withoutTail(this.#stepFor(leader) * (shiftKey ? 10 : altKey ? 0.1 : 1));
    const move = board.lacksView ? undefined : nudge(leader.position, axes, board.viewport.view, toward, distance);
    if (!move) return;
    if (resize) return this.#edit('resize', () => resize(move));
    this.#edit('move', () => moveAll(moversOf([...board.selected]), move));
    revealLeader(host);
  }

  /** Left and Right turn a pose about y, Up and Down about x, and with Ctrl about z. Right and Up scale it up. */
  #useTool({ keyEdits }: Handle, { x, y }: Vec2, { shiftKey, ctrlKey, metaKey }: KeyboardEvent): void {
    const { tools } = this.#host.board;
    const axis = ctrlKey || metaKey ? 'z' : x ? 'y' : 'x';
    const steps = Math.sign(x - y) * (shiftKey ? STEP.degrees : 1);
    this.#edit(tools.tool, () => keyEdits?.withTool?.(tools, axis, steps) ?? []);
  }

  #edit(action: 'move' | 'resize' | 'rotate' | 'scale', writes: () => Write[]): void {
    const host = this.#host;
    const session = (this.#nudging ??= host.beginEdit(host.text()[action]));
    host.change(session, (store) => applyWrites(store, writes()));
  }

  /** A cell of the grid, or 1. A unit of a 3D game may fill the screen, so there it is up to ten pixels. */
  #stepFor({ position }: Handle): number {
    const { view } = this.#host.board.viewport;
    const grid = this.#host.isActive('snapping') ? this.#host.grid() : 0;
    return grid || (view.hasCamera ? 10 ** -decimalsFor(Math.max(...Object.values(pixelsAt(view, position))) / 10) : 1);
  }
}

function toolsAfter(tools: Tools, letter = ''): Tools | undefined {
  if (letter === 'x') return { ...tools, isLocal: !tools.isLocal };
  const tool = TOOL_KEYS[letter];
  return tool && { ...tools, tool };
}
