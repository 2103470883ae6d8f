// A level that has every kind of handle and every key of a mark, for the fuzz tests to break.
import { at, list, marked, object, rectSchema, vec2 } from './fixtures.js';

const number = { type: 'number' };

export const richSchema = {
  ...object({
    hero: marked({ image: 'sprite', pivot: [0.5, 1] }, { $ref: 'gizmokit:transform' }),
    fist: marked({ origin: 'hero', label: 'Fist', color: 0xff0000 }),
    aim: marked({ kind: 'direction', origin: 'fist', length: 40 }),
    angle: marked({ kind: 'direction', origin: 'fist', plane: 'xy' }, { ...number, minimum: 0, maximum: 360 }),
    reach: marked({ kind: 'radius', origin: 'hero' }, { ...number, multipleOf: 0.5, default: 30 }),
    area: rectSchema,
    fence: marked({ kind: 'polygon' }, { ...list(list({ type: 'integer', maximum: 500 })), minItems: 3, maxItems: 9 }),
    sight: marked({ kind: 'cone', origin: 'fist' }, {}),
    root: { $ref: '#/$defs/node' },
  }),
  $defs: {
    node: object({
      position: marked({ origin: 'position' }, { ...vec2, default: at(1, 1) }),
      route: marked({ kind: 'path', origin: 'position' }, list(vec2)),
      children: list({ $ref: '#/$defs/node' }),
      next: { $ref: '#/$defs/node', 'x-handle': true, default: {} },
    }),
  },
};

export const richLevel = {
  position: at(0, 0),
  hero: { position: at(40, 20, 60), scale: 2, facing: 'left', floorLocked: false },
  fist: at(10, 5),
  aim: at(0, 2),
  angle: 90,
  reach: 50,
  area: { center: at(200, 100), size: at(40, 30) },
  fence: [
    [0, 0],
    [300, 0],
    [300, 200],
  ],
  sight: { reach: 100, spread: 40 },
  root: { position: at(5, 5), route: [at(0, 0), at(50, 50)], children: [{ position: at(7, 7) }] },
};

export const richSpace = { origin: at(10, 300), pixelsPerUnit: 2, depthRatio: 0.25, minZ: -10, maxZ: 400 };
