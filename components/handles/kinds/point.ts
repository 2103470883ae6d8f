import { boxAround, plus } from '../../foundation/model/geometry.js';
import type { Handle, HandleKind } from '../model/handle.js';
import { Shadow } from '../model/shadow.js';
import { StoredVector } from '../model/stored-vector.js';

/** The radius of the mark on the floor below a point, in pixels. */
const SHADOW_RADIUS = 7;

/** A vector. Where height shows, one that is off the floor has a shadow. */
export const pointKind: HandleKind = {
  kind: 'handle',
  type: 'point',
  fields: [],
  read(site, world) {
    const vector = StoredVector.of(site.value, site.node, world.flat, site.takesTuple);
    if (!vector) return undefined;
    const { path, label } = site;
    const position = plus(vector.inWorld, site.offset);
    const floats = world.showsHeight && vector.axes.length === 3 && position.y !== 0;
    const handle: Handle = {
      site,
      path,
      label,
      position,
      bounds: floats ? boxAround([position, { ...position, y: 0 }]) : { min: position, max: position },
      axes: site.readOnly ? [] : vector.freeAxes,
      yAlong: vector.axes[1] === 'z' ? 'z' : undefined,
      coordinates: vector.coordinates,
      move: (shift) => [{ path, value: vector.shifted(shift) }],
    };
    return [floats ? Object.assign(handle, { figure: new Shadow(handle, () => SHADOW_RADIUS) }) : handle];
  },
};
