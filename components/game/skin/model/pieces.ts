/** The names of the frames or slices that a skin takes from its sheet. */
export const PIECES = [
  'panel',
  'button',
  'button-focus',
  'button-pressed',
  'button-disabled',
  'meter',
  'meter-fill',
  'slot',
  'slot-selected',
  'icon-full',
  'icon-empty',
  'cursor',
] as const;

export type Piece = (typeof PIECES)[number];

/** Whether a piece is a 9-patch, which stretches. The others keep their proportions. */
export const isPatch = (piece: Piece): boolean => piece !== 'cursor' && !piece.startsWith('icon');
