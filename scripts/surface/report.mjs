// The public surface of the built kit, as text files in which any change shows as a short diff.
import { readdirSync, readFileSync } from 'node:fs';
import { readDeclarations } from './declarations.mjs';

export const REPORT_FOLDER = 'test/surface/report';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const filesIn = (folder, ending) => readdirSync(folder).filter((file) => file.endsWith(ending));
const section = (heading, lines) => [`# ${heading}`, ...lines, ''].join('\n');

/** The entries of package.json that have both code and types, each with its declaration file. */
function codeEntries() {
  const typed = Object.entries(readJson('package.json').exports).filter(([, target]) => target.default);
  const expanded = typed.flatMap(([path, { types }]) =>
    path.endsWith('*')
      ? filesIn('dist/elements', '.d.ts').map((file) =>
          [path, types].map((each) => each.replace('*', file.slice(0, -5))),
        )
      : [[path, types]],
  );
  return Object.fromEntries(expanded.map(([path, types]) => [path.replace('.', 'gizmokit'), types]));
}

function files() {
  const named = Object.keys(readJson('package.json').exports).filter((path) => !path.includes('*'));
  const found = { 'dist/cdn': '.js', 'dist/schemas': '.json', 'dist/themes': '.css' };
  const listed = Object.entries(found).flatMap(([folder, ending]) =>
    filesIn(folder, ending).map((file) => `${folder}/${file}`),
  );
  return [...named.map((path) => path.replace('.', 'gizmokit')), ...listed];
}

function elementLines({ attributes, members, events, slots, cssParts, cssStates, cssProperties }) {
  const lists = {
    attribute: attributes,
    property: members.filter(({ kind }) => kind === 'field'),
    method: members.filter(({ kind }) => kind === 'method'),
    event: events,
    slot: slots,
    part: cssParts,
    state: cssStates,
    token: cssProperties,
  };
  const detail = (kind, item) =>
    kind === 'event' ? `: ${item.type.text}` : kind === 'attribute' && item.default ? ` = ${item.default}` : '';
  return Object.entries(lists).flatMap(([kind, items]) =>
    items.map((item) => `${kind} ${item.name || '(default)'}${detail(kind, item)}`).sort(),
  );
}

/** A user's language is written against these keys. */
function textKeys({ labels, messages, ...sections }) {
  const keysOf = (texts) =>
    Object.entries(texts)
      .map(([key, text]) => (typeof text === 'function' ? `${key}, a function` : key))
      .sort();
  return Object.entries({ ...sections, labels, messages }).map(([name, texts]) => section(name, keysOf(texts)));
}

export const readExports = () => readDeclarations(codeEntries());

/** The text of each file of the report, by its name. */
export async function surfaceReport() {
  const { exports, declarations } = readExports();
  const elements = readJson('dist/custom-elements.json').modules.flatMap((module) => module.declarations);
  const { korean } = await import('../../dist/languages/korean/korean.js');
  const textsOf = (wanted) => declarations.filter(({ isExported }) => isExported === wanted).map(({ text }) => text);
  return {
    'exports.txt': [section('files', files()), ...exports.map(({ entry, names }) => section(entry, names))].join('\n'),
    'types.txt': [section('exported', textsOf(true)), section('reached through those', textsOf(false))].join('\n'),
    'elements.txt': elements
      .toSorted((a, b) => a.tagName.localeCompare(b.tagName, 'en'))
      .map((element) => section(`<${element.tagName}>`, elementLines(element)))
      .join('\n'),
    'texts.txt': textKeys(korean).join('\n'),
  };
}
