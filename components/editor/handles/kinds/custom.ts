import { wordsOf } from '../../../core/model/words.js';
import { SchemaNode } from '../../document/schema/schema-node.js';
import { boxAround } from '../../../core/model/geometry.js';
import type { Json } from '../../../core/model/json.js';
import type { KitType } from '../../../core/model/kit-type.js';
import { childPointer } from '../../../core/model/pointer.js';
import type { Vec2, Vec3 } from '../../../core/model/vector.js';
import { shiftIn, toWorld } from '../model/basis.js';
import { worldAxesOf } from '../model/frame.js';
import type { Figure, Handle, HandleKind } from '../model/handle.js';
import { drawArea, drawLine } from '../model/view/outlines.js';
import { flatOf, StoredVector } from '../model/stored-vector.js';
import { fault, say } from '../../../core/model/message.js';

/** A user's own kind of handle, which `"x-handle": { "kind": … }` names by its `type`. Points count from the origin. */
export interface HandleType<Value = Json> extends KitType<'handle'> {
  /** The dots of a marked value. With nothing, the items of a list are asked about in turn. */
  handles(value: Value):
    | readonly {
        /** The property that it edits, which tells it from the others. One may go without. */
        readonly key?: string;
        readonly position: Vec2 | Vec3;
        /** The whole marked value with this dot at another point, which has a `z` if `position` has. */
        move(to: Vec2 & { z?: number }): Value;
      }[]
    | undefined;
  /** What to draw besides the dots. A closed shape is filled. */
  shapes?(value: Value): readonly { readonly points: readonly (Vec2 | Vec3)[]; readonly closed?: boolean }[];
}

export function customKind(type: HandleType): HandleKind {
  return {
    kind: 'handle',
    type: type.type,
    replaces: type.replaces,
    fields: 'all',
    misfit: () => say('The handle kind "{kind}" gave no handles for this value.', { kind: type.type }),
    read(site, world) {
      const { value, basis } = site;
      const dots = type.handles(value);
      if (!dots) return undefined;
      const vectorOf = (point: Vec2 | Vec3): StoredVector => {
        const given: Record<string, number> =
          'z' in point ? { x: point.x, y: point.y, z: point.z } : { x: point.x, y: point.y };
        if (Object.values(given).every(Number.isFinite))
          return StoredVector.of(given, SchemaNode.any, flatOf(site, world))!;
        throw fault(
          TypeError,
          say('({values}) is not a point.', { values: Object.values(given).map(String).join(', ') }),
        );
      };
      if (new Set(dots.map(({ key }) => key)).size < dots.length) throw new TypeError('Each handle needs its own key.');

      const shapes = (type.shapes?.(value) ?? []).map(({ points, closed }) => ({
        draw: closed ? drawArea : drawLine,
        points: points.map((point) => toWorld(basis, vectorOf(point).local)),
      }));
      const figure: Figure = {
        grips: () => [],
        drawGround: (pen) => shapes.forEach(({ draw, points }) => draw(pen, points)),
      };
      return dots.map((dot, index): Handle => {
        const { key } = dot;
        const vector = vectorOf(dot.position);
        const position = toWorld(basis, vector.local);
        const isMain = index === 0;
        return {
          site,
          path: key === undefined ? site.path : childPointer(site.path, key),
          label: [site.label, key && wordsOf(key)].filter(Boolean).join(' - '),
          position,
          bounds: boxAround([position, ...(isMain ? shapes.flatMap(({ points }) => points) : [])]),
          axes: site.readOnly ? [] : worldAxesOf(basis.frame, vector.axes),
          coordinates: vector.coordinates,
          // Each gives the whole value, so only one can take part in a move of several handles.
          adjusts: !isMain,
          figure: isMain ? figure : undefined,
          move(move) {
            const moved = dot.move(vector.shifted(shiftIn(basis, move)).value as unknown as Vec2);
            if (moved === undefined)
              throw fault(TypeError, say('The handle kind "{kind}" gave no value for a move.', { kind: type.type }));
            return [{ path: site.path, value: moved }];
          },
        };
      });
    },
  };
}
