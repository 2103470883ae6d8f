const vector = { type: 'object', properties: { x: { type: 'number' }, y: { type: 'number' } }, 'x-handle': true };
const foe = (type, description) => ({
  type: 'object',
  description,
  required: ['type', 'at'],
  properties: { type: { const: type }, name: { type: 'string' }, at: vector, patrol: { type: 'array', items: vector } },
});

export const schema = {
  properties: {
    hero: { properties: { at: vector } },
    foes: { type: 'array', items: { anyOf: [foe('slime', 'Hops.'), { ...foe('bat', 'Flies.'), 'x-group': 'Air' }] } },
    torches: { type: 'array', items: vector },
  },
};

export const at = (x, y = 0) => ({ x, y });

export const level = {
  gravity: 9,
  music: { volume: 1 },
  hero: { at: at(0) },
  foes: [
    { type: 'slime', name: 'Gloop', at: at(10), patrol: [at(1), at(2)] },
    { type: 'bat', name: 'Flap', at: at(20) },
    { type: 'slime', at: at(30) },
  ],
  torches: [],
};
