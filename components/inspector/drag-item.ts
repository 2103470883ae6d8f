import { startDrag } from '../foundation/drag.js';
import { clamp } from '../foundation/model/numbers.js';

/** Lets a list item follow a press on its grip while the others make room. The data changes only at the drop. */
export function dragItem(press: PointerEvent, drop: (index: number) => void): void {
  if (press.button !== 0) return;
  const grip = press.currentTarget as HTMLElement;
  const item = grip.closest('.item') as HTMLElement;
  const list = item.parentElement as HTMLElement;
  const items = [...list.children] as HTMLElement[];
  const boxes = items.map(({ offsetTop: top, offsetHeight: height }) => ({ top, height }));
  const from = items.indexOf(item);
  const { offsetTop: top, offsetHeight: height } = item;
  const room = height + (parseFloat(getComputedStyle(list).rowGap) || 0);
  let to = from;

  const putBack = (): void => {
    list.classList.remove('sorting');
    item.classList.remove('lifted');
    for (const each of items) each.style.removeProperty('translate');
  };
  startDrag(press, {
    element: list,
    start() {
      list.classList.add('sorting');
      item.classList.add('lifted');
    },
    move(drag) {
      const shift = clamp(drag.to.y - drag.from.y, -top, list.offsetHeight - height - top);
      // The leading edge decides, so that a tall card can pass a short one at either end.
      to = boxes.filter((box, index) => {
        const middle = box.top + box.height / 2;
        return index < from ? middle < top + shift : index > from && middle < top + shift + height;
      }).length;
      items.forEach((each, index) => {
        const aside = index >= to && index < from ? room : index <= to && index > from ? -room : 0;
        each.style.translate = `0 ${each === item ? shift : aside}px`;
      });
      grip.scrollIntoView({ block: 'nearest' });
    },
    end() {
      putBack();
      // The list may have changed under the drag, and an index would then mean another item.
      if (items.every((each, index) => list.children[index] === each)) drop(to);
    },
    cancel: putBack,
  });
}
