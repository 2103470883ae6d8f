// The Custom Elements Manifest, as a user sees the kit: one module for each tag, with no base class or private member.
import { analyze } from './analyze.mjs';

const byName = (a, b) => a.name.localeCompare(b.name);
const firstOfEachName = (items) => items.filter((item, at) => items.findIndex(({ name }) => name === item.name) === at);
const isPublic = (member) => !member.static && (member.privacy ?? 'public') === 'public';

/** The tokens that a class's styles read. A default is given where it is a plain value. */
function tokensReadBy(elementClass) {
  const css = [elementClass.styles].flat(Infinity).join('');
  return [...css.matchAll(/var\((--gz-[\w-]+)(?:,\s*([^()]+)\))?/g)].map(([, name, plain]) => ({
    name,
    default: plain,
  }));
}

/** `kit` is the module `gizmokit`. */
export function createManifest(kit) {
  const { elements, eventClasses, tokens } = analyze();

  /** An element, and those whose parts it forwards, to any depth. */
  const withInner = (element) => [
    element,
    ...element.forwards.flatMap((tag) => withInner(elements.find(({ tagName }) => tagName === tag))),
  ];

  function declarationOf(element) {
    const { name, tagName, description, attributes = [], members, events = [], slots = [], cssStates = [] } = element;
    const family = withInner(element);
    const read = family.flatMap((each) => [...tokensReadBy(kit[each.name]), ...(each.cssProperties ?? [])]);
    return {
      kind: 'class',
      customElement: true,
      name,
      tagName,
      description,
      superclass: { name: 'ReactiveElement', package: 'lit' },
      attributes: attributes.toSorted(byName),
      members: members.filter(isPublic).sort(byName),
      // The analyzer takes the first argument of any event's constructor for a name. Only those of `@fires` are real.
      events: events
        .filter((event) => event.description)
        .map((event) => ({ ...event, type: { text: eventClasses.get(event.name) ?? 'Event' } })),
      slots,
      cssParts: firstOfEachName(
        family.flatMap((each) =>
          each.cssParts.map((part) => (each === element ? part : { ...part, forwardedFrom: each.tagName })),
        ),
      ),
      cssStates,
      cssProperties: firstOfEachName(read)
        .map((token) => ({ ...token, description: tokens.get(token.name) }))
        .sort(byName),
    };
  }

  const modules = elements.map((element) => {
    const path = `dist/elements/${element.tagName.replace('gz-', '')}.js`;
    const declaration = { name: element.name, module: path };
    return {
      kind: 'javascript-module',
      path,
      declarations: [declarationOf(element)],
      exports: [
        { kind: 'js', name: element.name, declaration },
        { kind: 'custom-element-definition', name: element.tagName, declaration },
      ],
    };
  });
  const text = JSON.stringify({ schemaVersion: '2.1.0', modules }, (key, value) => {
    if (key === 'inheritedFrom') return undefined;
    return key === 'description' ? value?.replace(/(?<!\n)\n(?!\n)\s*/g, ' ') : value;
  });
  return JSON.parse(text);
}
