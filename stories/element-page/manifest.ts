import manifest from '../../dist/custom-elements.json';

const elements = manifest.modules.flatMap((module) => module.declarations);

export type ElementDeclaration = (typeof elements)[number];

export const declarationOf = (tag: string): ElementDeclaration => elements.find(({ tagName }) => tagName === tag)!;

/** The tags of the kit that some markup or code names, each once. */
export const tagsIn = (code: string): string[] =>
  [...new Set(code.match(/(?<![\w-])gz-[a-z-]+/g))].filter((tag) => declarationOf(tag));

export const entryOf = (tag: string): string => tag.replace('gz-', '');
