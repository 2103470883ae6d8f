import { project25d, sortingOrder, type Space25D } from '../transform/model/space-25d.js';
import { asTransform, type Transform25D, type TransformData } from '../transform/model/transform-25d.js';

interface PixiObject {
  readonly position: { set(x: number, y: number): unknown };
  readonly scale: { set(x: number, y: number): unknown };
  zIndex: number;
}

interface PhaserObject {
  setPosition(x: number, y: number): unknown;
  setScale(x: number, y: number): unknown;
  setDepth(depth: number): unknown;
}

/** Places, scales, flips and sorts a pixi or Phaser object, whose anchor or origin should be at its foot. */
export function applyTransform25D(
  displayObject: PixiObject | PhaserObject,
  transform: Transform25D | TransformData,
  space?: Space25D,
): void {
  const thing = asTransform(transform);
  const { x, y } = project25d(thing, space);
  const order = sortingOrder(thing, space);
  if ('setDepth' in displayObject) {
    displayObject.setPosition(x, y);
    displayObject.setScale(thing.scaleX, thing.scale);
    displayObject.setDepth(order);
  } else {
    displayObject.position.set(x, y);
    displayObject.scale.set(thing.scaleX, thing.scale);
    displayObject.zIndex = order;
  }
}
