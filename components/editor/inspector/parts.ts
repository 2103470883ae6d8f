import { fieldParts, keysParts } from '../fields/parts.js';

/** The parts of the inspector but `base`, for a composite's `exportparts`. */
export const inspectorParts = [
  'rows, row, label, control, issue, section, group, fields, item, card, heading, fold, title, summary',
  'button, grip, add, duplicate, delete, clear, set, switch, segments, segment, segment-chosen, empty',
  'button-filled, button-primary, switch-on',
  'selected, more, menu, rename, slider, angle, swatch, flag, flag-on, graph, action, search, subject',
  fieldParts,
  keysParts,
].join(', ');
