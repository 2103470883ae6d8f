// Writes the JSON Schemas of the kit's formats into dist/schemas/, from the built modules.
import { mkdirSync, writeFileSync } from 'node:fs';
import { namedFormats } from '../dist/formats/named.js';

/** The built-in types of each open set. A field may offer only some of them. */
const builtIn = new Map();

function collectTypes(schema) {
  if (typeof schema !== 'object' || schema === null) return;
  const kind = schema['x-kind'];
  if (kind) {
    const names = schema.anyOf.flatMap((member) => member.properties?.type.const ?? []);
    builtIn.set(kind, [...new Set([...(builtIn.get(kind) ?? []), ...names])]);
  }
  Object.values(schema).forEach(collectTypes);
}

/** A game's own type passes with any fields, while a built-in type still has to have its own. */
function admitUserTypes(key, schema) {
  if (!schema?.['x-kind']) return schema;
  const userType = {
    title: 'A type of your own',
    type: 'object',
    required: ['type'],
    properties: { type: { type: 'string', not: { enum: builtIn.get(schema['x-kind']) } } },
    'x-user-type': true,
  };
  return { ...schema, anyOf: [...schema.anyOf, userType] };
}

collectTypes(namedFormats);
mkdirSync('dist/schemas', { recursive: true });
for (const [$id, format] of Object.entries(namedFormats)) {
  if (format['x-level']) continue;
  const schema = { $schema: 'https://json-schema.org/draft/2020-12/schema', $id, ...format };
  writeFileSync(`dist/schemas/${$id.replace('gizmokit:', '')}.json`, `${JSON.stringify(schema, admitUserTypes, 2)}\n`);
}
