/** The parts of the fields, for a composite's `exportparts`. */
export const fieldParts =
  'box, axis, input, unit, icon, popup, option, option-active, option-description, option-group, option-search, error';
