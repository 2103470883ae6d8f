import { expect } from 'chai';
import { partsRenderedBy } from './part-watch.js';
import { tours } from './tours.js';

const manifest = await (await fetch('/custom-elements.json')).json();

describe('a tour of the parts visits', () => {
  for (const [name, tour] of tours) it(name, tour);
});

describe('the parts in the manifest', () => {
  for (const { tagName, cssParts } of manifest.modules.flatMap((module) => module.declarations)) {
    it(`are those that <${tagName}> renders`, () => {
      const documented = cssParts.map(({ name }) => name);
      const rendered = partsRenderedBy(tagName);
      // The camera editor writes this name on the cards of its own inspector.
      if (tagName === 'gz-inspector') rendered.delete('lit');
      expect({
        'rendered, but with no @csspart': [...rendered].filter((name) => !documented.includes(name)),
        'documented, but not rendered or forwarded in a tour': documented.filter((name) => !rendered.has(name)),
      }).to.eql({ 'rendered, but with no @csspart': [], 'documented, but not rendered or forwarded in a tour': [] });
    });
  }
});
