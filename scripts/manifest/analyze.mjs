// Reads the source with the manifest analyzer, and adds what that does not see.
import { readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';

const tagTexts = (node, name) =>
  ts
    .getJSDocTags(node)
    .filter((tag) => tag.tagName.text === name)
    .map((tag) => ts.getTextOfJSDocComment(tag.comment));

/** What an attribute's text may be, from the type of its property. */
function attributeType(type, declarations) {
  if (declarations.some((each) => /converter: jsonAttribute|: Json\b/.test(each.getText()))) return 'JSON';
  const members = type.getNonNullableType().types ?? [type.getNonNullableType()];
  const words = members.filter((member) => member.isStringLiteral()).map(({ value }) => `'${value}'`);
  if (words.length > 0) return words.join(' | ');
  if (members.some(({ flags }) => flags & ts.TypeFlags.BooleanLike)) return 'boolean';
  return members.some(({ flags }) => flags & ts.TypeFlags.Number) ? 'number' : 'string';
}

/** The type that a setter takes, with the built module of each type that it names. */
function writeType(setter, checker) {
  const [{ type }] = setter.parameters;
  const references = (type.types ?? [type]).filter(ts.isTypeReferenceNode).map(({ typeName }) => {
    const symbol = checker.getSymbolAtLocation(typeName);
    const [declaration] = (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)
      .declarations;
    const file = posix.relative('components', declaration.getSourceFile().fileName);
    return { name: typeName.text, module: `dist/${file.replace(/\.ts$/, '.js')}` };
  });
  return { text: type.getText(), references };
}

function addTypes(element, node, checker) {
  for (const member of element.members) {
    const symbol = checker.getTypeAtLocation(node).getProperty(member.name);
    if (!symbol || member.kind !== 'field') continue;
    const setter = symbol.declarations.find(ts.isSetAccessor);
    if (setter) member.writeType = writeType(setter, checker);
    const attribute = element.attributes?.find(({ fieldName }) => fieldName === member.name);
    if (attribute) attribute.type = { text: attributeType(checker.getTypeOfSymbol(symbol), symbol.declarations) };
  }
}

/**
 * Gives the classes that have a tag, each with the tags that its `@forwards` name; the class of every event; and the
 * description of every token, wherever its `@cssprop` is.
 */
export function analyze() {
  const files = readdirSync('components', { recursive: true })
    .map((file) => `components/${file.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('.ts'))
    .sort();
  // The types of dependencies take seconds to read, and no attribute has one.
  const program = ts.createProgram(files, { noResolve: true, strict: true, lib: ['lib.es2023.d.ts'], types: [] });
  const checker = program.getTypeChecker();
  const classes = new Map();
  const eventClasses = new Map();
  const tokens = new Map();

  const collect = {
    name: 'collect',
    collectPhase({ node }) {
      if (ts.isClassDeclaration(node)) classes.set(node.name.text, node);
      if (ts.isInterfaceDeclaration(node) && node.name.text === 'GlobalEventHandlersEventMap')
        for (const { name, type } of node.members) eventClasses.set(name.text, type.getText());
      if (ts.isClassDeclaration(node) || ts.isVariableStatement(node))
        for (const text of tagTexts(node, 'cssprop')) tokens.set(...text.split(/ - (.*)/s));
    },
  };
  const modules = files.filter((file) => !/\/(model|vite)\//.test(file)).map((file) => program.getSourceFile(file));
  const elements = create({ modules, plugins: [...litPlugin(), collect] })
    .modules.flatMap((module) => module.declarations)
    .filter((declaration) => declaration.tagName);
  for (const element of elements) {
    addTypes(element, classes.get(element.name), checker);
    element.forwards = tagTexts(classes.get(element.name), 'forwards');
  }
  return { elements, eventClasses, tokens };
}
