export const subjects = [
  { tag: 'gz-number-field', properties: { label: 'Speed', value: 1 } },
  { tag: 'gz-vector-field', properties: { label: 'Spawn', value: { x: 1, y: 2, z: 3 } } },
  { tag: 'gz-type-select', properties: { label: 'Weapon', value: 'a', options: ['a', 'b'] } },
];
