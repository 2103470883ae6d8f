// An example is plain HTML, so the markup that a reader copies is all that it takes.
import type { Args, ArgTypes, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import '../../components/index.js';
import { declarationOf, entryOf, tagsIn, type ElementDeclaration } from './manifest.js';

type Attribute = ElementDeclaration['attributes'][number];

async function tidy(markup: string): Promise<string> {
  const [{ format }, ...plugins] = await Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/html'),
    import('prettier/plugins/babel'),
    import('prettier/plugins/estree'),
  ]);
  return format(markup, {
    parser: 'html',
    plugins,
    printWidth: 90,
    singleQuote: true,
    htmlWhitespaceSensitivity: 'ignore',
  });
}

/** No bundler sees an example's script, so it imports the built files. */
const unbundled = (markup: string): string =>
  markup.replace(/'gizmokit(?:\/(adapters|devtools|runtime))?'/g, (_, entry = 'runtime') =>
    entry === 'runtime' ? "'./cdn/gizmokit.js'" : `'./cdn/${entry}.js'`,
  );

/** Unlike `innerHTML`, this lets an example's script run. */
const nodesOf = (markup: string): DocumentFragment =>
  document.createRange().createContextualFragment(unbundled(markup));

export const scriptTagOf = (tag: string): string => `<script type="module" src="./cdn/${entryOf(tag)}.js"></script>`;

/** What a reader copies: the example, after a script tag for each element that it uses. */
const plainPageOf = (markup: string): string => `${tagsIn(markup).map(scriptTagOf).join('\n')}\n\n${unbundled(markup)}`;

function storyOf(markupFor: (args: Args) => string): StoryObj {
  const transform = (_: string, { args }: { args: Args }) => tidy(plainPageOf(markupFor(args)));
  return {
    // Storybook renders a template twice, and a fragment's nodes can be placed only once.
    render: (args) => html`<div ${ref((box) => box?.replaceChildren(nodesOf(markupFor(args))))}></div>`,
    parameters: { docs: { source: { type: 'dynamic', language: 'html', transform } } },
  };
}

export const example = (markup: string): StoryObj => storyOf(() => markup);

function controlOf({ type: { text } }: Attribute): ArgTypes[string] {
  const options = text.match(/(?<=')[^' ]+(?=')/g);
  if (options) return { control: 'select', options };
  return { control: ({ boolean: 'boolean', number: 'number', JSON: 'object' } as const)[text] ?? 'text' };
}

function argOf({ type, default: initial }: Attribute, text: string | null): unknown {
  if (type.text === 'boolean') return text === null ? initial === 'true' : text !== 'false';
  if (text === null) return type.text === 'string' ? '' : undefined;
  return type.text === 'JSON' || type.text === 'number' ? JSON.parse(text) : text;
}

/** The attribute's text, or null to leave it out. */
function textOf({ type, default: initial }: Attribute, arg: unknown): string | null {
  if (arg === undefined || arg === '') return null;
  if (type.text === 'boolean') return arg === (initial === 'true') ? null : arg ? '' : 'false';
  return type.text === 'JSON' ? JSON.stringify(arg) : String(arg);
}

/** An example with a control for each attribute of the first `tag` in it. The markup on show follows the controls. */
export function playground(tag: string, markup: string): StoryObj {
  const { attributes } = declarationOf(tag);
  const template = Object.assign(document.createElement('template'), { innerHTML: markup });
  const element = template.content.querySelector(tag)!;
  const byAttribute = <Value>(valueOf: (attribute: Attribute) => Value): Record<string, Value> =>
    Object.fromEntries(attributes.map((attribute) => [attribute.name, valueOf(attribute)]));

  function markupFor(args: Args): string {
    for (const attribute of attributes) {
      const text = textOf(attribute, args[attribute.name]);
      if (text === null) element.removeAttribute(attribute.name);
      else element.setAttribute(attribute.name, text);
    }
    return template.innerHTML.replace(/(\s[\w-]+)=""/g, '$1');
  }

  return {
    ...storyOf(markupFor),
    args: byAttribute((attribute) => argOf(attribute, element.getAttribute(attribute.name))),
    argTypes: byAttribute(controlOf),
  };
}
