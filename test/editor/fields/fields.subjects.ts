export const subjects = [
  { tag: 'gz-number-field', properties: { label: 'Speed', value: 1 } },
  { tag: 'gz-vector-field', properties: { label: 'Spawn', value: { x: 1, y: 2, z: 3 } } },
  {
    tag: 'gz-curve-field',
    properties: {
      label: 'Size',
      value: [
        { t: 0, value: 0 },
        { t: 1, value: 1 },
      ],
    },
  },
  {
    tag: 'gz-gradient-field',
    properties: {
      label: 'Tint',
      value: [
        { t: 0, color: '#f00' },
        { t: 1, color: '#00f0' },
      ],
    },
  },
  { tag: 'gz-type-select', properties: { label: 'Weapon', value: 'a', options: ['a', 'b'] } },
];
