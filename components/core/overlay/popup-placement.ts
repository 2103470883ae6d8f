import { autoUpdate, computePosition, flip, offset, shift, size } from '@floating-ui/dom';

const MARGIN = { padding: 8 };

export function keepPlaced(anchor: HTMLElement, popup: HTMLElement, align: 'start' | 'end'): () => void {
  const pixels = (length: number): string => `${length}px`;
  const fit = size({
    ...MARGIN,
    apply({ availableHeight, rects }) {
      popup.style.maxHeight = pixels(Math.max(availableHeight, 96));
      popup.style.minWidth = pixels(rects.reference.width);
    },
  });
  return autoUpdate(anchor, popup, async () => {
    const middleware = [offset(4), flip(MARGIN), shift(MARGIN), fit];
    const { x, y } = await computePosition(anchor, popup, {
      strategy: 'fixed',
      placement: `bottom-${align}`,
      middleware,
    });
    Object.assign(popup.style, { left: pixels(x), top: pixels(y) });
  });
}
