import type { InspectorField } from '../row-context.js';
import { booleanField } from './choices/boolean.js';
import { choiceField } from './choices/choice.js';
import { colorNumberField } from './colors/color-number.js';
import { curveField, gradientField } from './keys.js';
import { flagsField } from './choices/flags.js';
import { inputControlField } from './texts/input-control.js';
import { jsonField } from './texts/json.js';
import { numberField } from './numbers/number.js';
import { referenceField } from './choices/reference.js';
import { textField } from './texts/text.js';
import { tupleField } from './numbers/tuple.js';
import { unsetField } from './unset.js';
import { variantField } from './choices/variant.js';
import { vectorField } from './numbers/vector.js';

/** The first field that accepts a value edits it, so a special case goes before the general one. */
export const builtInFields: readonly InspectorField[] = [
  curveField,
  gradientField,
  flagsField,
  colorNumberField,
  numberField,
  inputControlField,
  referenceField,
  textField,
  booleanField,
  choiceField,
  variantField,
  vectorField,
  tupleField,
  unsetField,
  jsonField,
];
