// What the schemas of Tiled and LDtk share.

export const HIDDEN = { 'x-hidden': true };
export const FIXED = { readOnly: true };
export const RARE = { 'x-group': 'Advanced' };

/** Describes properties only where a value has them. A declared property would get a row even while it is absent. */
export function whenPresent(properties: Readonly<Record<string, object>>): object[] {
  return Object.entries(properties).map(([key, schema]) => ({
    if: { required: [key] },
    then: { properties: { [key]: schema } },
  }));
}

/** Describes a value whose property `key` has a certain value. */
export function whenEqual(key: string, value: string | number, then: object): object {
  return { if: { required: [key], properties: { [key]: { const: value } } }, then };
}

/** The same schema for each of some keys. */
export function each(keys: readonly string[], schema: object): Record<string, object> {
  return Object.fromEntries(keys.map((key) => [key, { ...schema }]));
}
