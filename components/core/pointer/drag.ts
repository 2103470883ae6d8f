import { composedContains, consume, toLocal } from '../dom.js';
import type { Vec2 } from '../model/vector.js';
import { supersedes } from './lost-pointer.js';

/** A drag so far, in the CSS pixels of the element that it is measured in. */
export interface Drag {
  readonly from: Vec2;
  readonly to: Vec2;
  /** The latest event, for its modifier keys. */
  readonly event: PointerEvent;
}

export interface DragOptions {
  /** Captures the pointer, and is what points are measured in. By default, the element that listened for the press. */
  readonly element?: HTMLElement;
  /** The pixels that a press must travel to become a drag. With 0 it is one from the press on. */
  readonly threshold?: number;
  start?(drag: Drag): void;
  move(drag: Drag): void;
  /** After `start`, exactly one of `end` and `cancel` follows. */
  end?(drag: Drag): void;
  cancel?(): void;
  /** The press was released before it became a drag. */
  click?(event: PointerEvent): void;
}

const running = new Map<HTMLElement, { readonly press: PointerEvent; cancel(): void }>();

/**
 * Follows a press until its release. Escape, `pointercancel`, a lost capture and a lost window cancel it,
 * and so does a later press that `supersedes` it. An element follows one pointer at a time: a second press on it is ignored.
 */
export function startDrag(press: PointerEvent, options: DragOptions): void {
  const { element = press.currentTarget as HTMLElement, threshold = press.pointerType === 'touch' ? 6 : 3 } = options;
  if (running.has(element)) return;
  const from = toLocal(element, press);
  const listening = new AbortController();
  let latest: Drag | undefined;

  const stop = (): void => {
    running.delete(element);
    listening.abort();
    if (element.hasPointerCapture(press.pointerId)) element.releasePointerCapture(press.pointerId);
  };
  const cancel = (): void => {
    stop();
    if (latest) options.cancel?.();
  };
  const move = (event: PointerEvent): void => {
    if (!latest && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < threshold) return;
    const starting = !latest;
    latest = { from, to: toLocal(element, event), event };
    if (starting) options.start?.(latest);
    if (!listening.signal.aborted) options.move(latest);
  };
  const release = (event: PointerEvent): void => {
    stop();
    if (latest) options.end?.(latest);
    else options.click?.(event);
  };
  const escape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    consume(event);
    cancel();
  };

  // On the window, because an element that leaves the page hears nothing of its lost capture.
  const { signal } = listening;
  const pointerHandlers = { pointermove: move, pointerup: release, pointercancel: cancel, lostpointercapture: cancel };
  for (const [type, handler] of Object.entries(pointerHandlers)) {
    const onPointer = (event: Event): void => {
      if ((event as PointerEvent).pointerId === press.pointerId) handler(event as PointerEvent);
    };
    addEventListener(type, onPointer, { capture: true, signal });
  }
  addEventListener('pointerdown', (next) => supersedes(next, press) && cancel(), { capture: true, signal });
  addEventListener('keydown', escape, { capture: true, signal });
  addEventListener('blur', cancel, { signal });

  running.set(element, { press, cancel });
  // A scripted event has no pointer to capture.
  if (press.isTrusted) element.setPointerCapture(press.pointerId);
  if (threshold === 0) move(press);
}

/** Cancels the drags that began inside an element, as when its data is replaced or it leaves the page. */
export function cancelDragsWithin(ancestor: Element): void {
  for (const [element, { cancel }] of [...running]) if (composedContains(ancestor, element)) cancel();
}

/** For a listener that stops a press before the running drags can hear of it. */
export function cancelDragsSupersededBy(next: PointerEvent): void {
  for (const { press, cancel } of [...running.values()]) if (supersedes(next, press)) cancel();
}
