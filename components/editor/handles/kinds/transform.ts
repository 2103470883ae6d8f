import { boxAround, cornersOf, lengthOf, plus, unit, type Box, type Rect } from '../../../core/model/geometry.js';
import { isObject, type JsonObject } from '../../../core/model/json.js';
import { say } from '../../../core/model/message.js';
import { childPointer } from '../../../core/model/pointer.js';
import type { Vec2, Vec3 } from '../../../core/model/vector.js';
import type { View } from '../../../core/model/view.js';
import { boxToWorld, shiftIn, toWorld } from '../model/basis.js';
import { scaledBy, within, worldAxesOf } from '../model/frame.js';
import { Field, pivotOf } from './marked-fields.js';
import type { Figure, FigurePen, Handle, HandleKind, Pen, Site, World } from '../model/handle.js';
import { ellipseOutline } from '../model/view/outlines.js';
import { FLATTENING, Shadow } from '../model/view/shadow.js';
import { StoredVector } from '../model/stored-vector.js';

/** The stand-ins at a scale of 1, in the game's pixels. */
const PAWN = { halfWidth: 14, height: 52, shadow: 20 };
const POOL_RADIUS = 40;

/** The radius of a sprite's shadow, as a share of its width. */
const SPRITE_SHADOW = 0.4;

/** A thing's picture, and the rectangle that it covers: in its own pixels, from its foot, with y up. */
interface Sprite {
  readonly url: string;
  readonly rect: Rect;
}

/** A pawn's coat, from the foot up and facing right: a bell with a round hem. */
const FLANK: readonly Vec2[] = [
  { x: 12, y: 8 },
  { x: 9.5, y: 17 },
  { x: 7, y: 25 },
  { x: 4, y: 30 },
];
const COAT: readonly Vec2[] = [
  ...ellipseOutline({ x: 0, y: 2 }, 13, -4.5).slice(0, 9),
  ...FLANK.map(({ x, y }) => ({ x: -x, y })),
  ...FLANK.toReversed(),
];

/**
 * A `gizmokit:transform`: its sprite over its shadow. With no sprite it is a pawn, or a pool if it is flat or locked
 * to the floor. Over a game, which draws the thing itself, only the shadow is left.
 */
export const transformKind: HandleKind = {
  kind: 'handle',
  type: 'transform',
  fields: ['position'],
  misfit: () => say('The handle kind "transform" needs an object whose position has x, y and z.'),
  read(site, world) {
    const vector = StoredVector.inField(site.value, site.node, 'position', world.flat);
    if (vector?.axes.length !== 3) return undefined;
    const { basis } = site;
    const { scale: given, facing, floorLocked, flat } = site.value as JsonObject;
    const locked = floorLocked === true;
    const isFlat = flat === true;
    const lies = locked || isFlat;
    const position = toWorld(basis, { ...vector.local, ...(locked && { y: 0 }) });
    const scale = typeof given === 'number' && given > 0 ? given : 1;
    const scaleX = facing === 'left' ? -scale : scale;
    // The units of the world that one pixel of the body covers.
    const size = (scale * lengthOf(basis.frame.y)) / world.pixelsPerUnit;
    const side = scaleX * basis.frame.x.x < 0 ? -1 : 1;
    const sprite = world.showsHeight && !world.game ? spriteOf(site, world, lies) : undefined;
    const vectorPath = childPointer(site.path, 'position');
    const handle: Handle = {
      site,
      path: site.path,
      vectorPath,
      isFlat,
      label: site.label,
      position,
      bounds: world.showsHeight ? extentOf(position, size, lies, sprite) : boxAround([position]),
      axes: site.readOnly
        ? []
        : worldAxesOf(
            basis.frame,
            vector.freeAxes.filter((axis) => !locked || axis !== 'y'),
          ),
      coordinates: vector.coordinates,
      frame: within(basis.frame, scaledBy({ x: scaleX, y: scale, z: scale })),
      limits: boxToWorld(basis, vector.limits),
      move: (move) => {
        const { value } = vector.shifted(shiftIn(basis, move));
        return [{ path: vectorPath, value: locked && isObject(value) ? { ...value, y: 0 } : value }];
      },
    };
    if (!world.showsHeight) return [handle];
    const shadow = new Shadow(handle, (view) => stand(view, handle, size, side).pixels * shadowRadiusOf(sprite));
    const body = (): Figure => {
      if (sprite) return picture(handle, size, side, sprite, lies ? undefined : shadow);
      return lies ? pool(handle, size, side) : pawn(handle, size, side, shadow);
    };
    return [Object.assign(handle, { figure: world.game ? shadow : body() })];
  },
};

function spriteOf(site: Site, world: World, lies: boolean): Sprite | undefined {
  const url = site.mark.image === undefined ? undefined : new Field(site, site.mark.image).value;
  const size = url && typeof url === 'string' ? world.sizeOf?.(url) : undefined;
  if (!size) return undefined;
  const { x, y } = pivotOf(site) ?? { x: 0.5, y: lies ? 0.5 : 1 };
  const { width, height } = size;
  return {
    url: url as string,
    rect: { left: -x * width, right: (1 - x) * width, top: y * height, bottom: (y - 1) * height },
  };
}

function shadowRadiusOf(sprite: Sprite | undefined): number {
  return sprite ? (sprite.rect.right - sprite.rect.left) * SPRITE_SHADOW : PAWN.shadow;
}

/** Holds the body and the shadow, whichever way the thing faces. */
function extentOf(position: Vec3, size: number, lies: boolean, sprite: Sprite | undefined): Box {
  const { left = 0, right = 0, top = lies ? 0 : PAWN.height, bottom = 0 } = sprite?.rect ?? {};
  const radius = lies && !sprite ? POOL_RADIUS : shadowRadiusOf(sprite);
  const reach = Math.max(radius, Math.abs(left), Math.abs(right));
  const floor = { ...position, y: 0 };
  const from = (point: Vec3, x: number, y: number): Vec3 => plus(point, { x, y, z: 0 }, size);
  return boxAround([
    from(position, -reach, top),
    from(position, reach, bottom),
    ...[floor, ...(lies ? [position] : [])].flatMap((at) =>
      [1, -1].map((side) => from(at, 0, side * radius * FLATTENING)),
    ),
  ]);
}

/** Puts a stand-in on the screen: `at` takes its own coordinates, which are y up and face right. */
function stand(
  view: View,
  { position }: Handle,
  size: number,
  facing: number,
): { pixels: number; at(x: number, y: number): Vec2 } {
  const foot = view.toScreen(position);
  const step = view.stepAt(position, unit('y'));
  const pixels = Math.hypot(step.x, step.y) * size;
  return { pixels, at: (x, y) => ({ x: foot.x + x * pixels * facing, y: foot.y - y * pixels }) };
}

function picture(handle: Handle, size: number, facing: number, { url, rect }: Sprite, shadow?: Shadow): Figure {
  const cornersIn = (view: View): Vec2[] =>
    cornersOf(rect).map(({ x, y }) => stand(view, handle, size, facing).at(x, y));
  const drawBody = (pen: FigurePen): void => {
    const corners = cornersIn(pen.view);
    const [{ x: left, y: top }, , { x: right, y: bottom }] = corners as [Vec2, Vec2, Vec2];
    pen.picture(url, { left, top, right, bottom });
    if (pen.hot === 'body') pen.polygon(corners, { stroke: pen.selected ? 'selection' : 'text', strokeAlpha: 0.6 });
  };
  return {
    grips: (view) => [{ name: 'body', handle, outline: cornersIn(view) }, ...(shadow?.grips(view) ?? [])],
    drawGround: (pen) => (handle.isFlat ? drawBody(pen) : shadow?.drawGround(pen)),
    draw(pen) {
      shadow?.draw(pen);
      if (!handle.isFlat) drawBody(pen);
    },
  };
}

function pawn(handle: Handle, size: number, facing: number, shadow: Shadow): Figure {
  return {
    grips(view) {
      const { at } = stand(view, handle, size, facing);
      const box = cornersOf({ left: -PAWN.halfWidth, right: PAWN.halfWidth, top: PAWN.height, bottom: 0 });
      return [{ name: 'body', handle, outline: box.map(({ x, y }) => at(x, y)) }, ...shadow.grips(view)];
    },
    drawGround: (pen) => shadow.drawGround(pen),
    draw(pen: Pen) {
      shadow.draw(pen);
      const { at, pixels } = stand(pen.view, handle, size, facing);
      const outline = { stroke: pen.selected ? 'selection' : pen.hot ? 'text' : 'stage', width: 1.5 } as const;
      const coat = COAT.map(({ x, y }) => at(x, y));
      pen.polygon(coat, { fill: 'handle', ...outline });
      // A scarf that trails behind, and eyes that look ahead.
      pen.polygon([at(-4, 30), at(-18, 29), at(-15, 25.5), at(-18, 21), at(-4, 25)], { fill: 'text', ...outline });
      pen.ellipse(at(0, 28), 8.5 * pixels, 4 * pixels, { fill: 'text', ...outline });
      pen.ellipse(at(0.5, 40), 12.5 * pixels, 11.5 * pixels, { fill: 'handle', ...outline });
      pen.ellipse(at(4, 39.5), 8 * pixels, 6.5 * pixels, { fill: 'surface' });
      for (const x of [3, 8]) pen.ellipse(at(x, 40), 1.3 * pixels, 2.4 * pixels, { fill: 'text' });
    },
  };
}

function pool(handle: Handle, size: number, facing: number): Figure {
  return {
    grips(view) {
      const { at, pixels } = stand(view, handle, size, facing);
      const radius = POOL_RADIUS * pixels;
      return [{ name: 'body', handle, outline: ellipseOutline(at(0, 0), radius, radius * FLATTENING) }];
    },
    [handle.isFlat ? 'drawGround' : 'draw'](pen: Pen) {
      const { at, pixels } = stand(pen.view, handle, size, facing);
      const radius = POOL_RADIUS * pixels;
      const stroke = pen.selected ? 'selection' : 'z';
      pen.ellipse(at(0, 0), radius, radius * FLATTENING, {
        fill: 'z',
        fillAlpha: pen.hot ? 0.28 : 0.16,
        stroke,
        width: 1.5,
      });
      pen.polygon([at(32, 0), at(22, 4), at(25, 0), at(22, -4)], { fill: 'z', fillAlpha: 0.8 });
    },
  };
}
