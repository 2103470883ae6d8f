import { defineStrings } from '../../core/strings.js';

export const strings = defineStrings({
  section: 'transform',
  en: {
    transform: 'Transform',
    gizmo: 'Gizmo',
    plane: 'Drag Plane',
    onScreen: 'On Screen',
    sortingOrder: 'Sorting Order',
    emptyHeading: 'No transform yet',
    emptyHint: 'A transform places a thing in a street: x along it, z into it, y above it.',
    create: 'Create a transform',
  },
});
