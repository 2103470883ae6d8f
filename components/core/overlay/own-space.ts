import { clientBox, clientFrame, layoutAncestry } from '../dom.js';
import type { Size, Vec2 } from '../model/vector.js';

/** An element's border box in its own CSS pixels, which count from the corner that is top left before any transform. */
interface OwnSpace extends Size {
  fromClient(client: Vec2): Vec2;
}

/** Measures an element that CSS may have scaled, mirrored or turned, as a landscape game is on an upright phone. */
export function ownSpace(element: HTMLElement): OwnSpace {
  const box = clientBox(element);
  const transform = linearTransformOf(element);
  const { a, b, c, d } = transform;
  const { offsetWidth: width, offsetHeight: height } = element;
  const isUpright = b === 0 && c === 0 && a >= 0 && d >= 0;
  if (isUpright || !box.width || !box.height) {
    // Here the box also gives the fraction of a pixel that the offset size leaves out.
    const { scaleX, scaleY } = clientFrame(element);
    return {
      width: box.width / scaleX,
      height: box.height / scaleY,
      fromClient: ({ x, y }) => ({ x: (x - box.left) / scaleX, y: (y - box.top) / scaleY }),
    };
  }
  // The middle of the element is the middle of its bounding box, whatever the transforms' origins and shifts.
  const zoom = box.width / (Math.abs(a) * width + Math.abs(c) * height);
  const toOwn = new DOMMatrix()
    .translate(box.left + box.width / 2, box.top + box.height / 2)
    .scale(zoom)
    .multiply(transform)
    .translate(-width / 2, -height / 2)
    .inverse();
  return { width, height, fromClient: (client) => toOwn.transformPoint(client) };
}

/** The turns and scales of an element and its ancestors, without their shifts and any perspective. */
function linearTransformOf(element: Element): DOMMatrix {
  const total = new DOMMatrix();
  for (const at of layoutAncestry(element)) {
    const { rotate, scale, transform, display } = getComputedStyle(at);
    const isTransformable = display !== 'contents' && (display !== 'inline' || at === element);
    if (isTransformable && [rotate, scale, transform].some(isSet)) {
      const functions = [isSet(rotate) && rotateFunction(rotate), isSet(scale) && scaleFunction(scale), transform];
      const { a, b, c, d } = new DOMMatrix(functions.filter(isSet).join(' '));
      total.preMultiplySelf({ a, b, c, d });
    }
    // The top layer escapes the transforms of its ancestors.
    if (at.matches(':modal, :popover-open')) break;
  }
  return total;
}

function isSet(value: string | false): boolean {
  return Boolean(value) && value !== 'none';
}

/** The `rotate` property is an angle, after an optional axis: a letter or three numbers. */
function rotateFunction(value: string): string {
  const words = value.split(' ');
  return words.length === 4 ? `rotate3d(${words.join()})` : `rotate${words.at(-2) ?? ''}(${words.at(-1)})`;
}

function scaleFunction(value: string): string {
  return `scale(${value.split(' ').slice(0, 2).join()})`;
}
