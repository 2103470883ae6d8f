export const subjects = [
  { tag: 'gz-hud', properties: { width: 320, height: 180 } },
  { tag: 'gz-meter', properties: { value: 5, max: 6, label: 'Life' } },
  { tag: 'gz-anchor', properties: { point: { x: 10, y: 20 }, textContent: 'Rook' }, wrapper: true },
  { tag: 'gz-toasts', properties: {} },
];
