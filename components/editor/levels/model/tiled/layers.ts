import type { JsonObject } from '../../../../core/model/json.js';
import type { Vec2 } from '../../../../core/model/vector.js';
import type { LayerLook } from '../scenery.js';
import { numberOf, objectsOf, textOf } from '../values.js';
import { channelsOf, colorOf } from './colors.js';

/** A layer, with what it takes from the groups around it. */
export interface PlacedLayer {
  readonly path: string;
  readonly value: JsonObject;
  readonly offset: Vec2;
  readonly visible: boolean;
  readonly locked: boolean;
  readonly look: LayerLook;
}

/** Every layer at any depth, the lowest first. A group comes before its layers. */
export function layersOf(map: JsonObject): PlacedLayer[] {
  const inside = (group: PlacedLayer): PlacedLayer[] =>
    objectsOf(group.value.layers).flatMap((value, index) => {
      const layer = {
        path: `${group.path}/layers/${index}`,
        value,
        offset: { x: group.offset.x + numberOf(value.offsetx), y: group.offset.y + numberOf(value.offsety) },
        visible: group.visible && value.visible !== false,
        locked: group.locked || value.locked === true,
        look: lookOf(value, group.look),
      };
      return [layer, ...inside(layer)];
    });
  return inside({ path: '', value: map, offset: { x: 0, y: 0 }, visible: true, locked: false, look: { opacity: 1 } });
}

function lookOf(layer: JsonObject, group: LayerLook): LayerLook {
  const color = colorOf(layer.tintcolor);
  return {
    opacity: group.opacity * numberOf(layer.opacity, 1) * (color?.alpha ?? 1),
    tint: color ? channelsOf(color.rgb).map((each, index) => (each / 255) * (group.tint?.[index] ?? 1)) : group.tint,
    blend: textOf(layer.mode) || undefined,
  };
}
