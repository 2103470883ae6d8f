import { autoUpdate, computePosition, flip, offset, shift, size } from '@floating-ui/dom';

type Side = 'top' | 'bottom';

export interface PopupPlacement {
  /** Where the popup goes if there is room. By default `bottom-start`; a side alone centres it. */
  readonly placement?: Side | `${Side}-${'start' | 'end'}`;
  /** Its distance from the anchor, in pixels. By default 4. */
  readonly gap?: number;
  /** By default a popup is at least as wide as its anchor, and no taller than the room that there is. */
  readonly keepsSize?: boolean;
  /** Tells a popup with an arrow which side it took, and how many pixels it moved sideways to stay in view. */
  placed?(popup: HTMLElement, side: Side, shift: number): void;
}

const VIEWPORT_MARGIN = { padding: 8 };
const LEAST_HEIGHT = 96;

const pixels = (length: number): string => `${length}px`;

/** Keeps a popup beside its anchor and inside the viewport. Returns the function that stops. */
export function keepPlaced(anchor: HTMLElement, popup: HTMLElement, options: PopupPlacement): () => void {
  const { placement = 'bottom-start', gap = 4, keepsSize } = options;
  const fit = size({
    ...VIEWPORT_MARGIN,
    apply({ availableHeight, rects }) {
      popup.style.maxHeight = pixels(Math.max(availableHeight, LEAST_HEIGHT));
      popup.style.minWidth = pixels(rects.reference.width);
    },
  });
  const middleware = [offset(gap), flip(VIEWPORT_MARGIN), shift(VIEWPORT_MARGIN), !keepsSize && fit];
  return autoUpdate(anchor, popup, async () => {
    const found = await computePosition(anchor, popup, { strategy: 'fixed', placement, middleware });
    popup.style.inset = `${pixels(found.y)} auto auto ${pixels(found.x)}`;
    options.placed?.(popup, found.placement.startsWith('top') ? 'top' : 'bottom', found.middlewareData.shift?.x ?? 0);
  });
}
