import manifest from '../../dist/custom-elements.json';

const elements = manifest.modules.flatMap((module) => module.declarations);

export type ElementDeclaration = (typeof elements)[number];

export const declarationOf = (tag: string): ElementDeclaration => elements.find(({ tagName }) => tagName === tag)!;
