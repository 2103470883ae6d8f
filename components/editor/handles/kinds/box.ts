import { isObject, type Json } from '../../../core/model/json.js';
import { say } from '../../../core/model/message.js';
import { childOf } from '../../../core/model/pointer.js';
import type { HandleKind } from '../model/handle.js';
import { flatOf, StoredVector } from '../model/stored-vector.js';
import { Field, markedHandle, pivotOf } from './marked-fields.js';

export function looksLikeBox(value: Json): boolean {
  return ['x', 'y', 'width', 'height'].every((key) => typeof childOf(value, key) === 'number');
}

/** An object with `x`, `y`, `width` and `height`. */
export const boxKind: HandleKind = {
  kind: 'handle',
  type: 'box',
  fields: [],
  read(site, world) {
    const position = StoredVector.among(site.value, site.node, flatOf(site, world));
    if (!position) return undefined;
    const [width, height] = [new Field(site, 'width'), new Field(site, 'height')];
    if (typeof width.value !== 'number' || typeof height.value !== 'number') return undefined;
    const handle = markedHandle(site, world, {
      position,
      size: { width: width.value, height: height.value },
      pivot: pivotOf(site),
      resizable: !width.readOnly || !height.readOnly,
      allowSize: (size) => ({ width: width.allow(size.width), height: height.allow(size.height) }),
      write: ({ position, size }) => [
        ...(position?.writesAt(site.path) ?? []),
        ...(size ? [width.write(size.width), height.write(size.height)] : []),
      ],
    });
    return [handle];
  },
  misfit: ({ value }) =>
    isObject(value) && 'center' in value && 'size' in value
      ? say('The handle kind "box" needs x, y, width and height. For center and size, use "rect".')
      : say('The handle kind "box" needs an object whose x, y, width and height are numbers.'),
};
