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
