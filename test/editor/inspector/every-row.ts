const type = (name, properties) => ({ type: 'object', properties: { type: { const: name }, ...properties } });

/** A schema and a value that have every kind of row. */
export const everyRow = {
  schema: {
    $defs: { talk: { properties: { says: { type: 'string' }, next: { $ref: '#/$defs/talk', default: {} } } } },
    required: ['hp'],
    properties: {
      hp: { type: 'integer', minimum: 0, maximum: 9, default: 3, 'x-widget': 'slider', 'x-group': 'Life' },
      aim: { type: ['number', 'null'], multipleOf: 0.5, 'x-widget': 'angle', 'x-unit': 'rad' },
      tint: { type: 'integer', 'x-widget': 'color' },
      sky: { type: 'string', format: 'color', readOnly: true },
      hits: { 'x-flags': ['hero', null, 'walls'] },
      masks: { type: 'integer', 'x-flags': { low: 3, high: 12 } },
      marks: { items: { enum: ['fire', 'ice'] }, uniqueItems: true },
      side: { oneOf: [{ const: 'left', title: 'Port' }, { const: 2 }] },
      size: { anyOf: [{ const: 'auto' }, { type: 'number' }, { type: 'string' }] },
      range: { prefixItems: [{ title: 'Least' }, { maximum: 9 }] },
      at: { properties: { x: { type: 'number' }, y: { type: 'number' } }, default: { x: 1, y: 2 } },
      prices: { additionalProperties: { type: 'integer' }, propertyNames: { enum: ['key', 'map'] } },
      foes: { items: { oneOf: [type('club', { stun: { type: 'boolean' } }), type('sling', {}), { type: 'null' }] } },
      talk: { $ref: '#/$defs/talk' },
    },
  },
  value: {
    hp: 1,
    aim: 0.5,
    tint: 255,
    sky: '#aabbcc80',
    hits: 5,
    masks: 3,
    marks: ['ice'],
    side: 'left',
    size: 4,
    range: [1, 2],
    prices: { key: 9 },
    foes: [{ type: 'club', name: 'Rook', stun: true }, null, { type: 'laser' }],
    talk: { says: 'Halt!' },
    loose: [[1], { x: 0, y: 0 }],
  },
};
