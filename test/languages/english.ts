// Finds the English that the kit can show, so that a test can ask for its Korean.
import { readdirSync } from 'node:fs';
import ts from 'typescript';
import { PLACEHOLDER } from '../../components/core/model/message.js';
import { wordsOf } from '../../components/core/model/words.js';
import { constantLabel } from '../../components/editor/document/schema/labels.js';

export const sourceFiles = readdirSync('components', { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => file.endsWith('.ts') && !file.startsWith('languages/'));

const typesOf = ({ anyOf }) => anyOf.flatMap(({ properties }) => properties?.type.const ?? []);

/** All that an inspector shows of a schema, and the names of types in a camera's trace. */
export function wordsOfSchema(schema) {
  if (typeof schema !== 'object' || schema === null) return [];
  const untitled = Object.entries(schema.properties ?? {}).filter(([, each]) => !each.title && !each['x-hidden']);
  return [
    ...[schema.title, schema.description, schema['x-group']].filter((text) => typeof text === 'string'),
    ...(/^camera-(input|action)$/.test(schema['x-kind']) ? typesOf(schema) : []),
    ...untitled.map(([key]) => wordsOf(key)),
    ...(schema.enum ?? []).map(constantLabel),
    ...Object.entries(schema).flatMap(([keyword, inner]) => (keyword === 'default' ? [] : wordsOfSchema(inner))),
  ].filter((text) => !/^X?Y?Z?$/.test(text));
}

const isProse = (text) =>
  /^[A-Z][a-z]+ [a-z7"%]|(^| )[a-z]+ [a-z]+ [a-z]+( |$)| [a-z7"]+\.$/.test(text) && !/[;{] *\n/.test(text);

const isCallOf = (node, name) => node && ts.isCallExpression(node) && node.expression.getText() === name;

/**
 * The messages among a file's strings: each id that is given to `say`, and each other sentence. One that is built from a
 * template literal has 7 for whatever is filled in. Markup, styles and part names are left out.
 */
export function messagesIn(source) {
  const messages = [];
  const visit = (node) => {
    if (ts.isTaggedTemplateExpression(node)) return node.template.templateSpans?.forEach(visit);
    const pieces = ts.isTemplateExpression(node) && [node.head, ...node.templateSpans.map((span) => span.literal)];
    const text = pieces ? pieces.map((piece) => piece.text).join('7') : ts.isStringLiteralLike(node) && node.text;
    const isId = isCallOf(node.parent, 'say') && node.parent.arguments[0] === node;
    if (text && (isId || isProse(text.replace(PLACEHOLDER, '7')))) messages.push({ text, isTemplate: Boolean(pieces) });
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true));
  return messages;
}
