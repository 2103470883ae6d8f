export const subjects = [
  { tag: 'gz-sprite', properties: { src: '/stories/assets/ui.json#potion', alt: 'Potion' } },
  { tag: 'gz-skin', properties: { src: '/stories/assets/ui.json' }, wrapper: true },
];
