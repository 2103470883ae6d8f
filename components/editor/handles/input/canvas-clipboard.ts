import type { ClipboardHandlers } from '../../../core/clipboard.js';
import type { CanvasHost } from '../canvas-host.js';
import { copyText, pasteItems, planPaste } from '../model/edits/clipboard-items.js';
import { itemsOf, refusalOf } from '../model/edits/list-edits.js';
import type { Handle } from '../model/handle.js';
import { moveAside, removeSelected, revealLeader, selectedCopies } from './canvas-commands.js';

/** How many earlier pastes a new one steps past. */
const MAX_STEPS_ASIDE = 100;

/** Copies, cuts and pastes the list items that are selected on a canvas. */
export function canvasClipboard(host: CanvasHost): ClipboardHandlers {
  return {
    copy: () => (host.isActive('dragging') ? undefined : copySelected(host)),
    remove: () => removeSelected(host, 'cut'),
    paste: (text) => !host.isActive('dragging') && paste(host, text),
  };
}

function copySelected(host: CanvasHost): string | undefined {
  const { tree, selected } = host.board;
  if (selected.size === 0) return undefined;
  const items = itemsOf(host.store(), tree, [...selected]);
  const count = items.reduce((sum, { indexes }) => sum + indexes.length, 0);
  host.announce(count > 0 ? host.text().copied(count) : host.text().noItem);
  return count > 0 ? copyText(host.store(), items) : undefined;
}

function paste(host: CanvasHost, text: string): true {
  const { board } = host;
  const pastes = planPaste(host.store(), board.tree, text, [...board.selected]);
  const growth = (pastes ?? []).map(({ list, items }) => ({ list, indexes: [...items.keys()] }));
  const refusal = refusalOf(host.store(), board.tree, growth, 1);
  if (!pastes || refusal) {
    host.announce(refusal ? host.text().most(refusal.count) : host.text().nothingToPaste);
    return true;
  }
  const spotOf = ({ position }: Handle): string => `${position.x} ${position.y} ${position.z}`;
  const taken = new Set(board.tree.handles.map(spotOf));
  const after = board.leader?.site.path;
  const session = host.beginEdit(host.text().paste);
  host.change(session, (store) => {
    pasteItems(store, pastes, after);
    // A copy that would hide its original, or an earlier copy, steps aside.
    const isCovering = (): boolean => selectedCopies(host).every((copy) => taken.has(spotOf(copy)));
    for (let step = 0; step < MAX_STEPS_ASIDE && isCovering(); step++) if (!moveAside(host)) break;
  });
  session.commit();
  revealLeader(host);
  host.announce();
  return true;
}
