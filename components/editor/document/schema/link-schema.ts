import { sharedByCopies } from '../../../core/model/copies.js';

/** A 2020-12 schema whose `$ref`s have become object references under `allOf`. It may be cyclic. */
export interface LinkedSchema {
  [keyword: string]: unknown;
  allOf?: LinkedSchema[];
  anyOf?: LinkedSchema[];
  oneOf?: LinkedSchema[];
  not?: LinkedSchema;
  if?: LinkedSchema;
  then?: LinkedSchema;
  else?: LinkedSchema;
  properties?: Record<string, LinkedSchema>;
  patternProperties?: Record<string, LinkedSchema>;
  additionalProperties?: LinkedSchema;
  unevaluatedProperties?: LinkedSchema;
  propertyNames?: LinkedSchema;
  dependentRequired?: Record<string, readonly string[]>;
  dependentSchemas?: Record<string, LinkedSchema>;
  prefixItems?: LinkedSchema[];
  items?: LinkedSchema;
  unevaluatedItems?: LinkedSchema;
  contains?: LinkedSchema;
  minContains?: number;
  maxContains?: number;
  /** Schemas that editors brought to children, by key or index. */
  mounted?: Map<string, LinkedSchema>;
  /** Several places use this schema, so its title names a type and not a field. */
  shared?: boolean;
  /** It is one of the kit's formats, or a piece of one, so its words are the kit's to translate. */
  builtIn?: 'format' | 'piece';
}

/** The schema `false`. */
export const FORBIDDEN: LinkedSchema = /* @__PURE__ */ sharedByCopies('false-schema@1', { not: {} });
