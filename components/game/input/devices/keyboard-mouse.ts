import { isControl } from '../model/bindings.js';
import type { ControlReading } from '../model/presses.js';
import { claimOfKey, claimOfPointer, type Claim } from './claims.js';

/** A reading, with the browser's event that caused it. */
export interface DeviceReading extends ControlReading {
  readonly source?: KeyboardEvent | PointerEvent;
  readonly claim?: Claim;
}

export interface KeyboardMouseWatcher {
  changed(reading: DeviceReading): void;
  /** A finger or a pen has come down. */
  touched(event: PointerEvent): void;
  /** The releases of these controls will never be heard. */
  lost(which: RegExp): void;
}

/** By their bit in `PointerEvent.buttons`. */
const MOUSE_BUTTONS = ['mouse:left', 'mouse:right', 'mouse:middle'];

/** Listens on the window before any element does, until the signal aborts. */
export function watchKeyboardAndMouse(watcher: KeyboardMouseWatcher, signal: AbortSignal): void {
  const options = { capture: true, signal };
  let clicked: WeakRef<Element> | undefined;
  let focused: WeakRef<EventTarget> | undefined;
  /** From a pointer's press until its click, or until a key. */
  let isPointing = false;
  let buttons = 0;

  const onKey = (source: KeyboardEvent): void => {
    const { code: control, type } = source;
    isPointing = false;
    // The window hears nothing of a focus that moves within one shadow root.
    if (control === 'Tab') clicked = undefined;
    if (!isControl(control)) return;
    watcher.changed({ control, value: +(type === 'keydown'), source, claim: claimOfKey(source, clicked?.deref()) });
    // A Mac sends no keyup for other keys while Command is down.
    if (type === 'keyup' && control.startsWith('Meta')) watcher.lost(/^(?!pad:|mouse:|Shift|Control|Alt)/);
  };

  const onPointer = (source: PointerEvent): void => {
    const isPress = source.type === 'pointerdown';
    if (isPress) {
      isPointing = true;
      const [target] = source.composedPath();
      clicked = target instanceof Element ? new WeakRef(target) : undefined;
    }
    if (source.pointerType === 'touch' || source.pointerType === 'pen')
      return void (isPress && watcher.touched(source));
    // A second button gives only a move. A move with no button of its own is a drag that began elsewhere.
    const now = source.type === 'pointercancel' ? 0 : source.buttons & (source.button < 0 ? buttons : 7);
    const changed = isPress ? now | buttons : now ^ buttons;
    buttons = now;
    MOUSE_BUTTONS.forEach((control, bit) => {
      if (changed & (1 << bit))
        watcher.changed({ control, value: (now >> bit) & 1, source, claim: claimOfPointer(source) });
    });
  };

  const onFocus = (event: Event): void => {
    const target = event.composedPath()[0]!;
    // A window that gets the focus back focuses the same element again.
    if (!isPointing && target !== focused?.deref()) clicked = undefined;
    focused = new WeakRef(target);
  };

  addEventListener('focusin', onFocus, options);
  addEventListener('click', () => (isPointing = false), options);
  for (const type of ['keydown', 'keyup'] as const) addEventListener(type, onKey, options);
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    addEventListener(type, onPointer, options);
  }
  // The browser's own menu takes the releases, and the window keeps the focus.
  addEventListener('contextmenu', (event) => event.defaultPrevented || watcher.lost(/^(?!pad:)/), { signal });
  addEventListener('blur', () => watcher.lost(/^/), { signal });
  document.addEventListener('visibilitychange', () => document.hidden && watcher.lost(/^/), { signal });
}
