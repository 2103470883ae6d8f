// The Rollup plugin that turns the source into JavaScript. It is TypeScript's own compiler, because esbuild rewrites
// the private members of a decorated class as WeakMaps, which are larger and slower.
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { transformSync } from 'esbuild';
import ts from 'typescript';

const { options } = ts.convertCompilerOptionsFromJson(
  ts.readConfigFile('tsconfig.json', ts.sys.readFile).config.compilerOptions,
  '.',
);
const compilerOptions = {
  ...options,
  module: ts.ModuleKind.ESNext,
  emitDeclarationOnly: false,
  declaration: false,
  sourceMap: true,
};

/** A game's minifier leaves the text of templates alone, so their comments and indentation are taken out here. */
function shrinkTemplates(context) {
  const { factory } = context;
  const withText = (piece, text) => factory.createTemplateLiteralLikeNode(piece.kind, text, text);
  const visit = (node, tag) => {
    if (ts.isTaggedTemplateExpression(node))
      return ts.visitEachChild(node, (child) => visit(child, node.tag.text), context);
    if (tag === 'css' && ts.isNoSubstitutionTemplateLiteral(node) && !node.rawText.includes('\\')) {
      return withText(node, transformSync(node.text, { loader: 'css', minifyWhitespace: true }).code.trim());
    }
    const isText = ts.isTemplateLiteralToken(node) && /^(css|html|svg)$/.test(tag) && !node.rawText.includes('\\');
    if (isText) return withText(node, node.text.replace(/\n\s+/g, '\n'));
    const inTemplate = ts.isTemplateExpression(node) || ts.isTemplateSpan(node);
    return ts.visitEachChild(
      node,
      (child) => visit(child, inTemplate && child !== node.expression ? tag : undefined),
      context,
    );
  };
  return (file) => visit(file);
}

export const compile = {
  name: 'compile',
  resolveId(source, importer) {
    if (!source.startsWith('.') || !importer?.endsWith('.ts')) return null;
    const file = resolve(dirname(importer), source.replace(/\.js$/, '.ts'));
    return existsSync(file) ? file : null;
  },
  transform(source, fileName) {
    if (!fileName.endsWith('.ts')) return null;
    const transformers = { before: [shrinkTemplates] };
    const { outputText, sourceMapText } = ts.transpileModule(source, { fileName, compilerOptions, transformers });
    // Rollup warns of the top-level `this` in TypeScript's decorator helper.
    const code = outputText.replace('(this && this.__decorate) || ', '').replace(/\/\/# sourceMappingURL=.*$/, '');
    return { code, map: sourceMapText };
  },
};
