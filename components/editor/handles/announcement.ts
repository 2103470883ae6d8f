import { AXES } from '../../core/model/vector.js';
import type { Board } from './model/board.js';
import type { strings } from './strings.js';

/** What a screen reader hears of the selection: the label and the value of one handle, or the number of several. */
export function announcementOf({ selected, leader }: Board, text: ReturnType<typeof strings>): string {
  if (!leader) return text.deselected;
  if (selected.size > 1) return text.several(selected.size);
  const { coordinates, axes, label } = leader;
  const numbers = coordinates.map((value, index) => (coordinates.length > 1 ? `${AXES[index]} ${value}` : value));
  return text.announce(label || text.point, [...numbers, ...(axes.length > 0 ? [] : [text.readOnly])].join(', '));
}
