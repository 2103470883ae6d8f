// The built type declarations, cut down to what a user's program can lean on.
import { relative } from 'node:path';
import { LitElement } from 'lit';
import ts from 'typescript';

const printer = ts.createPrinter({ removeComments: true });
const HIDDEN = ts.ModifierFlags.Private | ts.ModifierFlags.Protected;

const isOurs = (node) => relative('.', node.getSourceFile().fileName).startsWith('dist');
const isTopLevel = (node) => ts.isSourceFile(node.parent) || ts.isVariableDeclaration(node);
const nameOf = (member) => member.name?.getText() ?? 'constructor';
const isStatic = (member) => Boolean(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static);

/** What an element overrides of Lit's is Lit's API, not ours. */
const belongsToLit = (member) =>
  isStatic(member) || nameOf(member) in LitElement.prototype || nameOf(member).startsWith('form');

/** For each entry, the names that it exports; and the text of every declaration that those reach, by name. */
export function readDeclarations(entries) {
  const program = ts.createProgram(Object.values(entries), { module: ts.ModuleKind.NodeNext, types: [], noLib: true });
  const checker = program.getTypeChecker();
  const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const reached = new Map();

  const baseOf = (node) => {
    const clause = node.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
    return clause && resolved(checker.getSymbolAtLocation(clause.types[0].expression)).declarations?.[0];
  };

  /** A class with the members of our own base classes folded in, since users never see those. */
  function flatten(node) {
    const family = [node];
    for (let base = baseOf(node); base && isOurs(base); base = baseOf(base)) family.push(base);
    const outerBase = family.at(-1).heritageClauses?.[0].types[0].getText();
    const isElement = /^(Lit|Reactive)Element$/.test(outerBase);
    const owners = new Map();
    const members = family.flatMap((each) =>
      each.members.filter((member) => {
        if (ts.getCombinedModifierFlags(member) & HIDDEN || nameOf(member).startsWith('#')) return false;
        if (!owners.has(nameOf(member))) owners.set(nameOf(member), each);
        return owners.get(nameOf(member)) === each && !(isElement && belongsToLit(member));
      }),
    );
    const generics = node.typeParameters ? `<${node.typeParameters.map(print).join(', ')}>` : '';
    const head = `class ${node.name.text}${generics}${outerBase && !isElement ? ` extends ${outerBase}` : ''}`;
    const body = members.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), 'en')).map(print);
    return `${head} {\n${body.join('\n').replace(/^/gm, '    ')}\n}`;
  }

  function follow(node) {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol) reach(resolved(symbol));
    ts.forEachChild(node, follow);
  }

  function print(node) {
    follow(node);
    const text = printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
    const keyword = ts.isVariableDeclaration(node) ? 'const ' : '';
    // Where a declaration lives is not part of the surface.
    return keyword + text.replace(/^(export )?(declare )?/, '').replace(/import\("\.[^"]*"\)\./g, '');
  }

  function reach(symbol) {
    const nodes = symbol.declarations?.filter((node) => !ts.isSourceFile(node) && isOurs(node) && isTopLevel(node));
    if (reached.has(symbol) || !nodes?.length) return;
    reached.set(symbol, '');
    reached.set(symbol, nodes.map((node) => (ts.isClassDeclaration(node) ? flatten(node) : print(node))).join('\n'));
  }

  const exported = new Set();
  const exports = Object.entries(entries).map(([entry, file]) => {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
    for (const symbol of symbols.map(resolved)) {
      exported.add(symbol);
      reach(symbol);
    }
    const names = symbols.map((symbol) => (resolved(symbol).flags & ts.SymbolFlags.Value ? '' : 'type ') + symbol.name);
    return { entry, names: names.sort() };
  });
  const declarations = [...reached]
    .map(([symbol, text]) => ({ name: symbol.name, text, isExported: exported.has(symbol) }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en') || a.text.localeCompare(b.text, 'en'));
  return { exports, declarations };
}
