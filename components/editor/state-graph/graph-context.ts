import type { Transition } from '../../game/animator/model/transitions.js';
import type { EditSession } from '../document/edit-session.js';
import type { EditorElement } from '../document/editor-element.js';
import type { AnimatorEdits } from '../timeline/model/animator-edits.js';
import type { LiveAnimator } from './live-animator.js';
import type { Flag } from './model/flags.js';
import type { GraphEdits } from './model/graph-edits.js';
import type { Machine } from './model/machine.js';
import type { Texts } from './strings.js';

/** The one thing that the details show. With no transition or parameter selected, that is the timeline's state. */
export interface Selected {
  readonly state?: string;
  readonly transition?: Transition;
  readonly parameter?: string;
}

/** What the panels of a state graph know and can do. Each asks for it anew when it renders or acts. */
export interface GraphContext {
  readonly host: EditorElement;
  readonly texts: Texts;
  readonly machine: Machine;
  readonly flags: readonly Flag[];
  readonly live: LiveAnimator;
  readonly selected: Selected;
  /** Use them inside `edit`, or a session's `update`. */
  readonly edits: GraphEdits;
  readonly stateEdits: AnimatorEdits;
  select(what: Selected): void;
  /** Keeps a running game from changing the selected state while the user edits it. */
  holdState(): void;
  remove(what: Selected): void;
  edit(label: string, change: () => void): void;
  beginEdit(label: string): EditSession;
}
