import type { CameraRig } from '../model/camera-rig.js';
import { deepActiveElement, isTextEntry } from '../../../core/dom.js';
import { clientPoint } from './camera-gesture.js';
import { clientToView } from '../../../core/overlay/view-point.js';

/** Tells a rig which keys are down and where the mouse rests, until the signal aborts. Losing the focus clears both. */
export function feedHeldInput(
  element: HTMLElement,
  rig: CameraRig,
  signal: AbortSignal,
  ignore: (event: MouseEvent | KeyboardEvent) => boolean | undefined,
): void {
  const { defaultView: view, body } = element.ownerDocument;
  let codes: string[] = [];
  const hold = (held: string[]): void => rig.input({ type: 'keys', codes: (codes = held) });
  const dropKeys = (): void => void (codes.length > 0 && hold([]));
  const dropEdge = (): void => rig.input({ type: 'edge' });
  const dropBoth = (): void => {
    dropKeys();
    dropEdge();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    // A Mac sends no keyup while Command is down.
    if (event.metaKey || event.ctrlKey || event.altKey) return dropKeys();
    const { code } = event;
    if (event.defaultPrevented || isTextEntry(event.composedPath()[0]) || ignore(event)) return;
    if (!rig.accepts({ type: 'keys', codes: [code] })) return;
    event.preventDefault();
    hold([...codes.filter((other) => other !== code), code]);
  };
  element.addEventListener('keydown', onKeyDown, { signal });
  // An element that cannot have the focus takes the keys that nothing else has.
  const isUnclaimed = (): boolean => element.tabIndex < 0 && deepActiveElement() === body;
  view?.addEventListener('keydown', (event) => isUnclaimed() && onKeyDown(event), { signal });
  view?.addEventListener('keyup', ({ code }) => codes.includes(code) && hold(codes.filter((other) => other !== code)), {
    capture: true,
    signal,
  });
  element.addEventListener('focusout', dropKeys, { signal });

  element.addEventListener(
    'pointermove',
    (event) => {
      if (event.pointerType !== 'mouse' || event.buttons || ignore(event)) return dropEdge();
      // Measuring the element on every move is wasted on a profile with no use for it.
      if (!rig.accepts({ type: 'edge', at: { x: -1, y: -1 } })) return;
      rig.input({ type: 'edge', at: clientToView(element, rig.viewport)(clientPoint(event)) });
    },
    { signal },
  );
  element.addEventListener('pointerleave', dropEdge, { signal });
  view?.addEventListener('blur', dropBoth, { signal });
  signal.addEventListener('abort', dropBoth);
}
