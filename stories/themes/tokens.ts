// The kit's tokens: their rows in the inspector, which values they take, and the CSS that sets them.
import themes from 'virtual:themes';
import * as kit from '../../components/index.js';

export type Tokens = Record<string, string>;

/** Every token that the elements' styles read, with its default where that is a plain value. */
function kitTokens(): Map<string, string | undefined> {
  const styles = Object.values(kit).flatMap((each) => ('elementStyles' in each ? each.elementStyles : []));
  const tokens = new Map<string, string | undefined>();
  for (const [, name, plain] of styles.join('').matchAll(/var\(--gz-([\w-]+)(?:,\s*([^()]+)\))?/g)) {
    tokens.set(name, tokens.get(name) ?? plain);
  }
  return tokens;
}

const groups = {
  'Type and size': /^(?!color-)/,
  Panels: /surface|text|accent|control|border/,
  Messages: /warning|danger/,
  Canvas: /stage|selection|handle|axis/,
  Animation: /event|hitbox|onion/,
  'Game UI': /./,
};

/** A token takes what a CSS property of its kind takes. The first kind whose pattern matches its name applies. */
const kinds = [
  { names: /^--gz-color-/, property: 'color', expected: 'a colour, such as #8aa4ff' },
  { names: /font$/, property: 'font-family', expected: 'a list of fonts, such as Georgia, serif' },
  { names: /(lines|scale)$/, property: 'flex-grow', expected: 'a number' },
  { names: /icon$/, property: 'mask-image', expected: 'a picture, such as url(star.svg)' },
  { names: /./, property: 'padding-top', expected: 'a length with its unit, such as 8px' },
];

function faultOf(name: string, value: string): string | undefined {
  const { property, expected } = kinds.find(({ names }) => names.test(name))!;
  return !value || CSS.supports(property, value) ? undefined : `Must be ${expected}`;
}

function tokenRows() {
  const theme = getComputedStyle(document.documentElement);
  const tokens = [...kitTokens()];
  const properties: Record<string, object> = {};
  for (const [group, pattern] of Object.entries(groups)) {
    for (const [name, plain] of tokens.filter(([name]) => pattern.test(name))) {
      const value = theme.getPropertyValue(`--gz-${name}`) || plain;
      properties[`--gz-${name}`] ??= {
        type: 'string',
        title: name.replace('color-', ''),
        description: `--gz-${name}${value ? '' : ', which is derived until it is set'}`,
        'x-group': group,
        ...(value && { default: value }),
        ...(name.startsWith('color-') && { 'x-widget': 'color' }),
      };
    }
  }
  return { type: 'object', properties };
}

/** A Standard Schema with a row for each token. A row's default is the theme's value, so the data holds only changes. */
export const tokenSchema = () => ({
  '~standard': {
    version: 1,
    vendor: 'gizmokit',
    jsonSchema: { input: tokenRows },
    validate: (tokens: Tokens) => ({
      issues: Object.entries(tokens)
        .map(([name, value]) => ({ path: [name], message: faultOf(name, value), code: 'custom' }))
        .filter(({ message }) => message),
    }),
  },
});

/** A value that CSS would not take is left out. */
export const declarationsOf = (tokens: Tokens): string =>
  Object.entries(tokens)
    .filter(([name, value]) => value && !faultOf(name, value))
    .map(([name, value]) => `  ${name}: ${value};\n`)
    .join('');

/** It holds the theme itself, so that it works with or without a bundler. The theme's layer lets the tokens come first. */
export function cssOf(theme: string, tokens: Tokens): string {
  const own = `:root {\n${declarationsOf(tokens) || '  /* Change a token above. */\n'}}\n`;
  return theme === 'default' ? own : `${own}\n${themes[theme]}`;
}
