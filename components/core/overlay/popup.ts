/**
 * Keeps an open popover beside its anchor, inside the viewport. Returns the function that stops.
 * The popover is transparent until it has its place, since the library loads on first use.
 */
export function anchorPopup(anchor: HTMLElement, popup: HTMLElement, align: 'start' | 'end' = 'start'): () => void {
  let stop: (() => void) | undefined;
  let stopped = false;
  popup.style.opacity = '0';
  void import('./popup-placement.js')
    .then(({ keepPlaced }) => {
      if (!stopped) stop = keepPlaced(anchor, popup, align);
    })
    .finally(() => popup.style.removeProperty('opacity'));
  return () => {
    stopped = true;
    stop?.();
  };
}
