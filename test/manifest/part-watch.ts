// Notes which parts each element renders, and which it forwards, from the moment that this module loads.

/** For each tag: the names in `part` attributes, and "inner-tag inner-name outer-name" from `exportparts`. */
const seen = new Map();

const isKit = (element) => element.localName.startsWith('gz-');

function note(root) {
  // A notice has a shadow root of its own, on a plain element.
  const tag = isKit(root.host) ? root.host.localName : 'notice';
  if (!seen.has(tag)) seen.set(tag, { own: new Set(), forwarded: new Set() });
  const { own, forwarded } = seen.get(tag);
  for (const element of root.querySelectorAll('[part], [exportparts]')) {
    for (const name of element.part) own.add(name);
    for (const mapping of element.getAttribute('exportparts')?.split(',') ?? []) {
      const [inner, outer = inner] = mapping.split(':').map((name) => name.trim());
      forwarded.add([isKit(element) ? element.localName : 'notice', inner, outer].join(' '));
    }
  }
}

const { attachShadow } = Element.prototype;
Element.prototype.attachShadow = function (options) {
  const root = attachShadow.call(this, options);
  new MutationObserver(() => note(root)).observe(root, {
    subtree: true,
    childList: true,
    attributeFilter: ['part', 'exportparts'],
  });
  return root;
};

/** Every name that `tag::part(name)` has reached so far, or would have, had an inner element been in another state. */
export function partsRenderedBy(tag) {
  const { own = [], forwarded = [] } = seen.get(tag) ?? {};
  const mappings = [...forwarded].map((mapping) => mapping.split(' '));
  const innerParts = new Map(
    [...new Set(mappings.map(([innerTag]) => innerTag))].map((each) => [each, partsRenderedBy(each)]),
  );
  const reached = mappings.filter(([innerTag, inner]) => innerParts.get(innerTag).has(inner));
  return new Set([...own, ...reached.map(([, , outer]) => outer)]);
}
