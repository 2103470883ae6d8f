import { toLocal } from '../../core/dom.js';
import { rectAround, type Rect } from '../../core/model/geometry.js';
import { startDrag, type Drag } from '../../core/pointer/drag.js';
import { EdgePan } from './edge-pan.js';
import type { ViewportHost } from './viewport-host.js';

/** Boxes are in the pixels of the viewport's element. The editor draws the box, and decides what it selects. */
export interface BoxSelectionOptions {
  start?(): void;
  change(box: Rect): void;
  /** After `start`, exactly one of `end` and `cancel` follows. */
  end(box: Rect): void;
  cancel(): void;
  /** The press was released before it became a box. */
  click(event: PointerEvent): void;
}

/** Drags out a selection box from a press. Its first corner stays on the same content while the view pans or zooms. */
export function startBoxSelection(host: ViewportHost, press: PointerEvent, options: BoxSelectionOptions): void {
  const element = host.element();
  const corner = host.viewport().toContent(toLocal(element, press));
  const boxOf = ({ to }: Drag): Rect => rectAround([host.viewport().toScreen(corner), to]);
  const edgePan = new EdgePan(host, (drag) => options.change(boxOf(drag)));
  startDrag(press, {
    element,
    click: options.click,
    start: options.start,
    move: (drag) => {
      options.change(boxOf(drag));
      edgePan.follow(drag);
    },
    end: (drag) => {
      edgePan.stop();
      options.end(boxOf(drag));
    },
    cancel: () => {
      edgePan.stop();
      options.cancel();
    },
  });
}
