// The themes are held to the manifest, which lists the tokens, parts and states that elements really have.
import { expect } from 'chai';

const textOf = async (url) => (await fetch(url)).text();
const manifest = JSON.parse(await textOf('/custom-elements.json'));
const elements = manifest.modules.flatMap((module) => module.declarations);

const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, capture]) => capture);
const namesIn = (owners, list) => owners.flatMap((owner) => owner[list].map(({ name }) => name));
/** A list of selectors, split at the commas that no brackets enclose. */
function split(list) {
  const selectors = [''];
  let depth = 0;
  for (const character of list) {
    depth += { '(': 1, ')': -1 }[character] ?? 0;
    if (character === ',' && depth === 0) selectors.push('');
    else selectors[selectors.length - 1] += character;
  }
  return selectors.map((selector) => selector.trim());
}

/** Each selector that has declarations, with its nesting written out. */
function rulesIn(group, parent = '') {
  return [...group.cssRules].flatMap((rule) => {
    if (!(rule instanceof CSSStyleRule)) return rulesIn(rule, parent);
    return split(rule.selectorText).flatMap((own) => {
      const selector = own.replace('&', parent);
      return [
        ...(rule.style.length > 0 ? [{ selector, properties: [...rule.style] }] : []),
        ...rulesIn(rule, selector),
      ];
    });
  });
}

for (const theme of ['light', 'pixel', 'fantasy']) {
  const css = await textOf(`/themes/${theme}.css`);
  const rules = rulesIn(await new CSSStyleSheet().replace(css));
  const isRoot = ({ selector }) => selector === ':root' || selector === ':host';

  describe(`${theme}.css`, () => {
    it('loads nothing', () => {
      expect(css).not.to.match(/url\((?!["']?data:)|image-set\(|@import|@font-face/);
    });

    it('names only tokens that exist, and sets nothing else on the page', () => {
      const used = [...captures(css, /(--[\w-]+)/g), ...rules.filter(isRoot).flatMap((rule) => rule.properties)];
      expect(used).to.include('--gz-color-accent');
      expect(namesIn(elements, 'cssProperties')).to.include.members([...new Set(used)]);
    });

    it('sets every token that it reads', () => {
      expect(rules.find(isRoot).properties).to.include.members([...new Set(captures(css, /var\((--[\w-]+)/g))]);
    });

    it('styles only parts and states that its elements have', () => {
      const selectors = rules.filter((rule) => !isRoot(rule)).map((rule) => rule.selector);
      expect(selectors).not.to.be.empty;
      for (const selector of selectors) {
        // A tag inside `:not()` says where the rule does not apply.
        const tags = captures(selector.replace(/:not\(gz-[^)]*\)/g, ''), /(gz-[\w-]+)/g);
        const owners = elements.filter(({ tagName }) => tags.includes(tagName));
        expect(owners, selector).to.have.length(tags.length);
        const [parts] = captures(selector, /::part\((.+?)\)/g);
        expect(parts, selector).to.be.a('string');
        expect(namesIn(owners, 'cssParts'), selector).to.include.members(parts.split(' '));
        expect(namesIn(owners, 'cssStates'), selector).to.include.members(captures(selector, /:state\((.+?)\)/g));
      }
    });
  });
}
