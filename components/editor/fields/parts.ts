/** The parts of the fields, for a composite's `exportparts`. */
export const fieldParts =
  'box, axis, input, unit, icon, popup, option, option-active, option-description, option-group, option-search, error';

/** The parts that only the curve field and the gradient field have. */
export const keysParts = 'plot, curve, key, key-selected, tangent, preset, gradient, stop, stop-selected';
