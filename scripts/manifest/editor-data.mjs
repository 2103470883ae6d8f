// Writes the completion data for HTML and CSS, in the format of VS Code's custom data.
import { generateVsCodeCustomElementData } from 'custom-element-vs-code-integration';

export function writeEditorData(manifest) {
  const copy = structuredClone(manifest);
  const elements = copy.modules.flatMap((module) => module.declarations);
  // The generator would offer the name of a type that it does not know as a value.
  for (const { type } of elements.flatMap((element) => element.attributes))
    if (type.text === 'JSON') type.text = 'string';
  generateVsCodeCustomElementData(copy, { outdir: 'dist', htmlFileName: 'html-data.json', cssFileName: null });

  // A stylesheet's completions know no tag, so each name is offered once, and a part tells of all its meanings.
  const meanings = new Map();
  for (const { tagName, cssParts } of elements) {
    for (const { name, description } of cssParts.filter((part) => !part.forwardedFrom))
      meanings.set(name, [...(meanings.get(name) ?? []), `- \`<${tagName}>\`: ${description}`]);
  }
  const tokens = new Map(elements.flatMap((element) => element.cssProperties).map((token) => [token.name, token]));
  const all = {
    ...elements[0],
    cssProperties: [...tokens.values()],
    cssParts: [...meanings].map(([name, lines]) => ({ name, description: lines.join('\n') })),
  };
  generateVsCodeCustomElementData(
    { modules: [{ declarations: [all] }] },
    { outdir: 'dist', htmlFileName: null, cssFileName: 'css-data.json' },
  );
}
