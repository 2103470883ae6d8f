// Writes dist/types/: the properties and events of every tag, and the files that hand them to each framework.
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { generateJsxTypes } from '@wc-toolkit/jsx-types';

const GENERATED = 'dist/types/elements.d.ts';

/** `Class['name']` is the type that a getter gives, and a template calls the setter, which often takes more. */
function templateType(element, { name, writeType }) {
  const members = (writeType?.text.split(/ \| (?![^<]*>)/) ?? []).map((member) => {
    const reference = writeType.references.find((each) => member.startsWith(each.name));
    return reference ? `import('${reference.module.replace('dist', '..')}').${member}` : member;
  });
  return { text: members.join(' | ') || `${element.name}['${name}']` };
}

export function writeFrameworkTypes(manifest) {
  const copy = structuredClone(manifest);
  const elements = copy.modules.flatMap((module) => module.declarations);
  for (const element of elements) {
    for (const member of element.members) member.type = templateType(element, member);
    for (const event of element.events)
      event.type = { text: `HTMLElementEventMap['${event.name}'] & { currentTarget: ${element.name} }` };
  }
  generateJsxTypes(copy, {
    outdir: 'dist/types',
    fileName: 'elements.d.ts',
    globalTypePath: '../index.js',
    useCemTypes: true,
  });

  // The generator goes on to augment nine libraries at once, and gives React none of its own attributes.
  const [shared] = readFileSync(GENERATED, 'utf8').split('export type CustomElementsSolidJs');
  writeFileSync(GENERATED, shared);
  const entries = elements.map(({ tagName, name }) => `  '${tagName}': ${name}Props;\n`);
  appendFileSync(GENERATED, `export interface OwnProps {\n${entries.join('')}}\n`);
  cpSync('scripts/manifest/frameworks', 'dist/types', { recursive: true });
}
