import { deleteClick } from '../../../core/controls/delete-click.js';
import type { RowContext } from '../row-context.js';

/** The listener of a delete button. It hands the focus to that of a neighbour, else to the add button. */
export function deleteListener(context: RowContext, remove: () => void): (click: MouseEvent) => void {
  return deleteClick(({ target }) => {
    const entry = (target as Element).closest('.entry');
    const next =
      entry?.nextElementSibling?.querySelector<HTMLElement>('[part~=delete]') ??
      entry?.previousElementSibling?.querySelector<HTMLElement>('[part~=delete]') ??
      entry?.parentElement?.closest('.branch')?.querySelector<HTMLElement>('[part~=add]');
    remove();
    context.afterRender(() => next?.focus({ preventScroll: true }));
  });
}
