// Joins the theme files of the package from their sources:
// - components/themes/<name>.css holds a theme's shared tokens, and its rules for the controls of every editor.
// - A `*.themes.css` file beside an element holds that element's tokens and rules, in a `@theme <name>` block for each theme.
// In both, `:root` holds tokens. `:--editors` selects every element of components/editor/. Any other `:--group` selects
// the elements that have joined it with `@custom-selector :--group gz-tag;`.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import postcss from 'postcss';

const read = (file) => readFileSync(file, 'utf8');
const parse = (file) => postcss.parse(read(file), { from: file });
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => join(folder, file))
    .sort();

const editorTags = (source) =>
  filesIn(join(source, 'editor'), '.ts').flatMap((file) => read(file).match(/(?<=\* @element )gz-[\w-]+/g) ?? []);

/** Each theme's opening comment, tokens and rules, by its name. */
function readThemes(source) {
  const themes = new Map();
  const groups = new Map([[':--editors', editorTags(source)]]);
  const addTo = ({ tokens, rules }, nodes) => {
    for (const node of nodes) {
      if (node.selector === ':root') tokens.push(...node.nodes);
      else rules.append(node.clone());
    }
  };

  for (const file of filesIn(join(source, 'themes'), '.css')) {
    const [comment, ...nodes] = parse(file).nodes;
    if (comment.type !== 'comment') throw comment.error('A theme opens with a comment that describes it.');
    const theme = { comment, tokens: [], rules: postcss.root() };
    addTo(theme, nodes);
    themes.set(basename(file, '.css'), theme);
  }
  for (const node of filesIn(source, '.themes.css').flatMap((file) => parse(file).nodes)) {
    if (node.name === 'theme' && themes.has(node.params)) {
      addTo(themes.get(node.params), node.nodes);
    } else if (node.name === 'custom-selector') {
      const [group, ...selector] = postcss.list.space(node.params);
      groups.set(group, [...(groups.get(group) ?? []), selector.join(' ')]);
    } else if (node.type !== 'comment') {
      throw node.error(`Put this inside one of: ${[...themes.keys()].map((name) => `@theme ${name}`).join(', ')}.`);
    }
  }
  for (const { rules } of themes.values()) {
    rules.walkRules((rule) => expandGroups(rule, groups));
    rules.walkRules(splitStateSelectors);
  }
  return themes;
}

function expandGroups(rule, groups) {
  rule.selector = rule.selector.replace(/:--[\w-]+/g, (group) => {
    if (!groups.has(group)) throw rule.error(`No element has joined ${group}.`);
    if (groups.get(group).join().includes('::')) throw rule.error(`${group} can hold only elements, and no parts.`);
    return `:is(${groups.get(group).join(', ')})`;
  });
}

/** A bundler wraps a list of selectors in `:is()` if one has `:state()`, and `::part()` is invalid in there. */
function splitStateSelectors(rule) {
  if (rule.selectors.length > 1 && hasState(rule))
    rule.replaceWith(rule.selectors.map((selector) => rule.clone({ selector })));
}

const hasState = (node) => Boolean(node) && (node.selector?.includes(':state(') || hasState(node.parent));

const isNested = ({ parent }) => Boolean(parent) && (parent.type === 'rule' || isNested(parent));

/**
 * Limits rules to the elements whose nearest `data-gz-theme` names this theme. That may be the element's own.
 * `@scope` would be shorter, but Firefox does not apply its rules to the parts of the element that starts the scope.
 * Without it, a page can leave a theme and come back to it once: pixel, light, pixel.
 */
function scoped(name, rules) {
  const own = `[data-gz-theme='${name}']`;
  const left = `${own} [data-gz-theme]:not(${own})`;
  const within = (selector) => `${selector}, ${selector} *`;
  const condition = `:where(${within(own)}):where(:not(${within(left)}), ${within(`${left} ${own}`)})`;
  const copy = rules.clone();
  copy.walkRules((rule) => {
    if (isNested(rule) || rule.parent.name === 'keyframes') return;
    rule.selectors = rule.selectors.map((selector) => selector.replace(/(?=::)|$/, condition));
  });
  return copy;
}

const tokenRule = (selector, tokens) =>
  `${selector} {\n${tokens.map((token) => (token.type === 'comment' ? token : `${token};`)).join('\n')}\n}`;

const onOneLine = (text) => text.replace(/\s*\n\s*/g, ' ');

/** Users copy a theme to start their own, so the joined text is indented afresh. */
function themeFile(comment, tokenRules, rules) {
  const root = postcss.parse(
    `${comment}\n@layer gizmokit {\n${tokenRules.join('\n')}\n@media (forced-colors: none) {\n${rules}\n}\n}\n`,
  );
  root.cleanRaws();
  root.walkRules((rule) => void (rule.selector = onOneLine(rule.selector)));
  root.walkDecls((declaration) => void (declaration.value = onOneLine(declaration.value)));
  root.raws = { indent: '  ', semicolon: true, after: '\n' };
  return root.toString();
}

function allThemesFile(themes) {
  const names = new Set([...themes.values()].flatMap(({ tokens }) => tokens.flatMap(({ prop }) => prop ?? [])));
  // A theme inside another one must not inherit the tokens that only the outer one sets.
  const resets = [...names].map((name) => `${name}: initial`);
  return themeFile(
    `/* All of Gizmokit's themes. Choose one for an element and its content with data-gz-theme="pixel". */`,
    [
      tokenRule(':where([data-gz-theme] [data-gz-theme])', resets),
      ...[...themes].map(([name, { tokens }]) => tokenRule(`[data-gz-theme='${name}']`, tokens)),
    ],
    [...themes].map(([name, { rules }]) => scoped(name, rules)).join('\n'),
  );
}

/** The text of each theme file by its name, such as `pixel`, and of `all`. */
export function buildThemes(source = 'components') {
  const themes = readThemes(source);
  const files = [...themes].map(([name, { comment, tokens, rules }]) => [
    name,
    themeFile(comment, [tokenRule(':root, :host', tokens)], rules),
  ]);
  return { ...Object.fromEntries(files), all: allThemesFile(themes) };
}

export function writeThemes(...folders) {
  const files = Object.entries(buildThemes());
  for (const folder of folders) {
    mkdirSync(folder, { recursive: true });
    for (const [name, css] of files) writeFileSync(join(folder, `${name}.css`), css);
  }
}
