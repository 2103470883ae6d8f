import type { InspectorField } from '../row-context.js';
import { booleanField } from './boolean.js';
import { choiceField } from './choice.js';
import { colorNumberField } from './color-number.js';
import { flagsField } from './flags.js';
import { inputControlField } from './input-control.js';
import { jsonField } from './json.js';
import { numberField } from './number.js';
import { textField } from './text.js';
import { tupleField } from './tuple.js';
import { unsetField } from './unset.js';
import { variantField } from './variant.js';
import { vectorField } from './vector.js';

/** The first field that accepts a value edits it, so a special case goes before the general one. */
export const builtInFields: readonly InspectorField[] = [
  flagsField,
  colorNumberField,
  numberField,
  inputControlField,
  textField,
  booleanField,
  choiceField,
  variantField,
  vectorField,
  tupleField,
  unsetField,
  jsonField,
];
