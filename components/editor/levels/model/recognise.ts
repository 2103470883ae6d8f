import { isArray, isObject, type Json } from '../../../core/model/json.js';

export type LevelKind = 'tiled' | 'ldtk';

/** Which editor made a file. Maps from before Tiled 1.0 have no `type`, and LDtk's header is optional. */
export function levelKindOf(value: Json | undefined): LevelKind | undefined {
  if (!isObject(value)) return undefined;
  const { layers, tilesets, orientation, tilewidth } = value;
  if (isArray(layers) && isArray(tilesets) && typeof orientation === 'string' && typeof tilewidth === 'number')
    return 'tiled';
  const isProject = typeof value.jsonVersion === 'string' && isObject(value.defs) && isArray(value.levels);
  const isLevelFile = isArray(value.layerInstances) && typeof value.pxWid === 'number';
  return isProject || isLevelFile ? 'ldtk' : undefined;
}
