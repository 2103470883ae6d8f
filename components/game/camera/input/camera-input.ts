import type { CameraRig } from '../model/camera-rig.js';
import type { CameraButton, CameraInputEvent } from '../model/types.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { InputMap } from '../../input/model/input-map.js';
import { feedActions } from './action-input.js';
import { CameraGesture, clientPoint } from './camera-gesture.js';
import { feedHeldInput } from './held-input.js';
import { watchMotionPreference } from './motion-preference.js';
import { clientToView } from '../../../core/overlay/view-point.js';
import { supersedes } from '../../../core/pointer/lost-pointer.js';
import { readWheel } from '../../../core/pointer/wheel.js';

export interface CameraInputOptions {
  /** Return true to leave a press, a key, a turn of the wheel or a context menu to the page. */
  ignore?(event: MouseEvent | KeyboardEvent): boolean;
  /** The map whose actions drive the profile's `action` inputs. */
  readonly inputMap?: InputMap;
}

/** By `MouseEvent.button`. */
const BUTTONS: readonly CameraButton[] = ['left', 'middle', 'right'];
/** The bits of `MouseEvent.buttons`. */
const BUTTON_BITS = { left: 1, right: 2, middle: 4 };

/** The scale that counts as a notch, which makes the default zoom follow the fingers. */
const PINCH_NOTCH = 1.1;

const ORIGIN: Vec2 = { x: 0, y: 0 };

const usesDrag = (rig: CameraRig, button: CameraButton): boolean =>
  rig.accepts({ type: 'drag', button, from: ORIGIN, to: ORIGIN });

const usesButton = (rig: CameraRig, button: CameraButton): boolean =>
  usesDrag(rig, button) || ['start', 'end'].some((phase) => rig.accepts({ type: 'click', button, phase, at: ORIGIN }));

/** The inputs that a wheel event can stand for, the best first. */
function wheelInputs(event: WheelEvent, at: Vec2): CameraInputEvent[] {
  const { notches, pinchScale } = readWheel(event);
  if (notches === 0) return [];
  if (pinchScale === undefined) return [{ type: 'wheel', delta: -notches, at }];
  return [
    { type: 'wheel', delta: Math.log(pinchScale) / Math.log(PINCH_NOTCH), at },
    { type: 'pinch', scale: pinchScale, at },
  ];
}

/**
 * Feeds a rig the mouse, pen, wheel, touch and key input on an element, whose content box shows the rig's view.
 * The browser keeps whatever the current profile has no use for. Returns the function that detaches it.
 */
export function attachCameraInput(element: HTMLElement, rig: CameraRig, options: CameraInputOptions = {}): () => void {
  const attached = new AbortController();
  let gesture: CameraGesture | undefined;
  let previous: CameraGesture | undefined;
  let following: AbortController | undefined;

  const endGesture = (): void => {
    following?.abort();
    // A finger is captured by the browser, not by us.
    for (const id of gesture?.isTouch === false ? gesture.pointerIds : []) {
      if (element.hasPointerCapture(id)) element.releasePointerCapture(id);
    }
    gesture = undefined;
  };

  const follow = (event: PointerEvent): void => {
    const current = gesture;
    if (!current?.pointerIds.includes(event.pointerId)) return;
    // A button that comes up while another is down, or behind a context menu, gives only a move.
    const isHeld = !event.isTrusted || (event.buttons & BUTTON_BITS[current.button]) !== 0;
    if (event.type === 'pointermove' && isHeld) {
      current.move(event);
      // Capturing on the press would take the click from the element's children.
      const captures = current === gesture && current.dragged && !current.isTouch && usesDrag(rig, current.button);
      if (captures && event.isTrusted && element.isConnected) element.setPointerCapture(event.pointerId);
      return;
    }
    if (current.pointerIds.length === 1) endGesture();
    const released =
      event.type === 'pointermove' ? BUTTONS[event.button] === current.button : event.type === 'pointerup';
    if (released) current.release(event);
    else current.cancel(event);
  };

  const beginGesture = (button: CameraButton, first: PointerEvent): CameraGesture => {
    const isTouch = first.pointerType === 'touch';
    endGesture();
    following = new AbortController();
    const { signal } = following;
    const view = element.ownerDocument.defaultView;
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      view?.addEventListener(type, follow, { capture: true, signal });
    }
    view?.addEventListener('pointerdown', (press) => supersedes(press, first) && endGesture(), {
      capture: true,
      signal,
    });
    view?.addEventListener('blur', endGesture, { signal });
    return (gesture = previous = new CameraGesture(element, rig, button, isTouch, previous?.tap));
  };

  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, listener, { passive: false, signal: attached.signal });

  on('pointerdown', (event) => {
    const button = BUTTONS[event.button];
    if (!button || options.ignore?.(event)) return;
    const isRepeat = gesture?.pointerIds.includes(event.pointerId);
    if (!gesture || isRepeat) beginGesture(button, event).press(event);
    else if (event.pointerType === 'touch' && gesture.isTouch) gesture.press(event);
  });

  on('wheel', (event) => {
    if (options.ignore?.(event)) return;
    const at = clientToView(element, rig.viewport)(clientPoint(event));
    const input = wheelInputs(event, at).find((candidate) => rig.accepts(candidate));
    if (!input) return;
    event.preventDefault();
    rig.input(input);
  });

  on('contextmenu', (event) => {
    if (usesButton(rig, 'right') && !options.ignore?.(event)) event.preventDefault();
  });

  // The middle button would start the browser's own scrolling.
  on('mousedown', (event) => {
    if (gesture?.button === 'middle' && usesButton(rig, 'middle')) event.preventDefault();
  });

  for (const type of ['selectstart', 'dragstart'] as const) {
    on(type, (event) => {
      if (gesture && usesDrag(rig, gesture.button)) event.preventDefault();
    });
  }

  // Unlike `touch-action`, this follows the current profile, and lets the page scroll from an ignored child.
  // A pen on a touch screen scrolls by the same event.
  on('touchmove', (event) => {
    if (!gesture || !event.cancelable) return;
    const pinches = gesture.pointerIds.length > 1 && rig.accepts({ type: 'pinch', scale: 1, at: ORIGIN });
    if (pinches || usesDrag(rig, 'left')) event.preventDefault();
  });

  feedHeldInput(element, rig, attached.signal, (event) => options.ignore?.(event));
  const stopWatching = watchMotionPreference(rig);
  const stopFeeding = options.inputMap && feedActions(options.inputMap, rig);

  return () => {
    stopWatching();
    stopFeeding?.();
    attached.abort();
    endGesture();
  };
}
