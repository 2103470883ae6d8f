export const vec2 = { type: 'object', properties: { x: { type: 'number' }, y: { type: 'number' } } };
export const marked = (mark = true, schema = vec2) => ({ ...schema, 'x-handle': mark });
export const object = (properties) => ({ type: 'object', properties });
export const list = (items) => ({ type: 'array', items });
export const at = (x, y, z) => (z === undefined ? { x, y } : { x, y, z });

export const gunSchema = object({ position: marked(), muzzle: marked({ origin: 'position', label: 'Gun' }) });
export const gunner = { position: at(100, 50), muzzle: at(10, -5) };

export const rectSchema = marked(
  { kind: 'rect' },
  object({ center: { ...vec2, default: at(0, 0) }, size: { ...vec2, default: at(200, 100) } }),
);

const line = (kind) => ({ 'x-handle': { kind, origin: '.', label: false } });
const tiledObject = { 'x-handle': { kind: 'point' }, properties: { polyline: line('path'), polygon: line('polygon') } };
export const tiledSchema = object({ layers: list(object({ objects: list(tiledObject) })) });

const polar = (length, degrees) =>
  at(length * Math.cos((degrees * Math.PI) / 180), length * Math.sin((degrees * Math.PI) / 180));

export const cone = {
  kind: 'handle',
  type: 'cone',
  handles: (value) => [
    { key: 'reach', position: at(value.reach, 0), move: ({ x }) => ({ ...value, reach: x }) },
    {
      key: 'spread',
      position: polar(value.reach, value.spread / 2),
      move: ({ x, y }) => ({ ...value, spread: Math.round((Math.atan2(y, x) * 360) / Math.PI) }),
    },
  ],
  shapes: ({ reach, spread }) => [
    { points: [at(0, 0), polar(reach, -spread / 2), at(reach, 0), polar(reach, spread / 2)], closed: true },
  ],
};
