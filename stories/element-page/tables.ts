import type { ElementDeclaration } from './manifest.js';

/** Its cells are Markdown. */
export interface Table {
  title: string;
  columns: string[];
  rows: string[][];
}

const code = (text?: string): string => (text && text !== "''" ? `\`${text}\`` : '');

const pageOf = (tag: string): string => `[${code(`<${tag}>`)}](?path=/docs/elements-${tag}--docs)`;

export function tablesOf(element: ElementDeclaration): Table[] {
  const { attributes, members, events, slots, cssParts, cssStates, cssProperties } = element;
  const ownParts = cssParts.filter((part) => !part.forwardedFrom);
  const forwarded = cssParts.filter((part) => part.forwardedFrom);
  const signatureOf = ({ name, parameters = [] }: (typeof members)[number]): string =>
    `${name}(${parameters.map((each) => `${each.name}${each.optional ? '?' : ''}: ${each.type.text}`).join(', ')})`;

  return [
    {
      title: 'Attributes',
      columns: ['Name', 'Description', 'Type', 'Default'],
      rows: attributes.map((each) => [code(each.name), each.description, code(each.type.text), code(each.default)]),
    },
    {
      title: 'Properties',
      columns: ['Name', 'Description', 'Type', 'Default'],
      rows: members
        .filter(({ kind }) => kind === 'field')
        .map((each) => [
          code(each.name),
          `${each.description}${each.readonly ? ' Read-only.' : ''}`,
          code(each.type.text.replace(' | undefined', '')),
          code(each.default),
        ]),
    },
    {
      title: 'Methods',
      columns: ['Call', 'Description', 'Gives'],
      rows: members
        .filter(({ kind }) => kind === 'method')
        .map((each) => [code(signatureOf(each)), each.description, code(each.return?.type.text)]),
    },
    {
      title: 'Events',
      columns: ['Name', 'Description', 'Class'],
      rows: events.map((each) => [code(each.name), each.description, code(each.type.text)]),
    },
    {
      title: 'Slots',
      columns: ['Name', 'Description'],
      rows: slots.map((each) => [code(each.name) || '(default)', each.description]),
    },
    {
      title: 'Parts',
      columns: ['Name', 'Description'],
      rows: ownParts.map((each) => [code(each.name), each.description]),
    },
    {
      title: 'Forwarded parts',
      columns: ['From', 'Names'],
      rows: [...new Set(forwarded.map((part) => part.forwardedFrom))].map((tag) => [
        pageOf(tag),
        forwarded.flatMap((part) => (part.forwardedFrom === tag ? code(part.name) : [])).join(' '),
      ]),
    },
    {
      title: 'States',
      columns: ['Selector', 'Description'],
      rows: cssStates.map((each) => [code(`:state(${each.name})`), each.description]),
    },
    {
      title: 'Tokens',
      columns: ['Name', 'Description', 'Default'],
      rows: cssProperties.map((each) => [code(each.name), each.description, code(each.default)]),
    },
  ].filter(({ rows }) => rows.length > 0);
}
