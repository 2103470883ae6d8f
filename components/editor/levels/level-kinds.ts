import { boxAround } from '../../core/model/geometry.js';
import type { JsonObject } from '../../core/model/json.js';
import type { Vec2 } from '../../core/model/vector.js';
import { placedHandle } from '../handles/kinds/placed.js';
import { flatBasis, toWorld } from '../handles/model/basis.js';
import type { Handle, HandleKind, Site, World } from '../handles/model/handle.js';
import { StoredVector } from '../handles/model/stored-vector.js';
import { drawArea, drawLine } from '../handles/model/view/outlines.js';
import type { Affine } from './model/affine.js';
import { ENTITY_KIND, POINT_KIND } from './model/ldtk/schema.js';
import type { Level, Shape } from './model/level.js';
import type { LevelKind } from './model/recognise.js';
import { OBJECT_KIND } from './model/tiled/schema.js';

/** The public marks cannot place an object that depends on a layer's offset, a tileset or a template. These kinds do. */
export function levelKinds(kind: LevelKind, level: Level, root: () => JsonObject): HandleKind[] {
  return (kind === 'tiled' ? [OBJECT_KIND] : [ENTITY_KIND, POINT_KIND]).map((type) => ({
    kind: 'handle',
    type,
    fields: [],
    contextOf: () => level.contextOf(root()),
    describe: (path, value) => level.describe(root(), path, value),
    read(site, world) {
      const shape = level.shapeAt(root(), site.path, site.value);
      return shape && [handleOf(shape, site, world)];
    },
  }));
}

const axesOf = ([a, b, c, d]: Affine): { x: Vec2; y: Vec2 } => ({ x: { x: a, y: b }, y: { x: c, y: d } });

function handleOf(shape: Shape, site: Site, world: World): Handle {
  const { frame, line, axes, ...placement } = shape;
  const { x, y } = axesOf(frame);
  const basis = flatBasis({ x: frame[4], y: frame[5] }, x, y);
  const handle = placedHandle({ ...site, basis }, world, {
    ...placement,
    position: StoredVector.plain(shape.position),
    shapeAxes: axesOf(axes),
    write({ position, size, angle }) {
      const [x = 0, y = 0] = position?.coordinates ?? [];
      return shape.write({ position: position && { x, y }, size, angle });
    },
  });
  if (!line) return handle;
  const points = line.points.map((point) => toWorld({ ...handle, frame: handle.frame! }, { ...point, z: 0 }));
  return Object.assign(handle, {
    bounds: boxAround([handle.position, ...points]),
    figure: { grips: () => [], drawGround: (pen) => void (line.closed ? drawArea : drawLine)(pen, points) },
  } satisfies Partial<Handle>);
}
