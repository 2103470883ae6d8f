import { startDrag } from '../../../core/pointer/drag.js';
import { clamp } from '../../../core/model/numbers.js';
import type { EntryElement, RunElement } from '../row-context.js';
import { entriesOf, measureRun } from '../row-window.js';

/** Lets a list item follow a press on its grip while the others make room. The data changes only at the drop. */
export function dragItem(press: PointerEvent, drop: (index: number) => void): void {
  if (press.button !== 0) return;
  const grip = press.currentTarget as HTMLElement;
  const item = grip.closest('.entry') as EntryElement;
  const list = item.parentElement as RunElement;
  const { states } = list.run;
  const from = states.indexOf(item.state);
  const path = item.row?.path;
  const grabbedAt = item.offsetTop;
  let to = from;

  const putBack = (): void => {
    list.classList.remove('sorting');
    item.classList.remove('lifted');
    for (const each of entriesOf(list)) each.style.removeProperty('translate');
  };
  startDrag(press, {
    element: list,
    start() {
      list.classList.add('sorting');
      item.classList.add('lifted');
    },
    move(drag) {
      // By the heights of the model, since the items of a long list come and go as it scrolls.
      measureRun(list);
      const top = clamp(grabbedAt + drag.to.y - drag.from.y, 0, list.offsetHeight - item.offsetHeight);
      const room = item.state.height ?? 0;
      let bottom = 0;
      // The leading edge decides, so that a tall card can pass a short one at either end.
      to = states.filter(({ height = 0 }, index) => {
        const middle = (bottom += height) - height / 2;
        return index < from ? middle < top : index > from && middle < top + room;
      }).length;
      for (const each of entriesOf(list)) {
        const index = states.indexOf(each.state);
        const aside = index >= to && index < from ? room : index <= to && index > from ? -room : 0;
        each.style.translate = `0 ${each === item ? top - item.offsetTop : aside}px`;
      }
      grip.scrollIntoView({ block: 'nearest' });
    },
    end() {
      putBack();
      // The list may have changed or moved under the drag, and an index would then mean another item.
      if (item.row?.path === path && states.every((state, index) => list.run.states[index] === state)) drop(to);
    },
    cancel: putBack,
  });
}
