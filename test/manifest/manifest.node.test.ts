import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import * as kit from '../../components/index.js';
import { createManifest } from '../../scripts/manifest/manifest.mjs';

const elements = createManifest(kit).modules.flatMap((module) => module.declarations);
const namesOf = (items) => items.map(({ name }) => name);
const documented = (list) => new Set(elements.flatMap((element) => namesOf(element[list])));

/** All the source, less its comments. */
const source = readdirSync('components', { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => readFileSync(`components/${file}`, 'utf8').replace(/^\s*(\/\*[^]*?\*\/|\/\/.*)/gm, ''))
  .join('\n');
const inSource = (pattern) => [...new Set([...source.matchAll(pattern)].map((match) => match[1]))];

describe('the manifest', () => {
  it('has every tag, with the class that is registered and that HTMLElementTagNameMap gives', () => {
    const files = readdirSync('components/elements');
    expect(elements.map(({ tagName }) => `${tagName.replace('gz-', '')}.ts`)).to.have.members(files);
    for (const { tagName, name } of elements) {
      expect(customElements.get(tagName)).to.equal(kit[name]);
      expect(source).to.match(new RegExp(`interface HTMLElementTagNameMap {\\s+'${tagName}': ${name};`));
    }
  });

  it('has the attributes that each element observes, but for those that only the kit sets', () => {
    const internal = ['axis', 'bare', 'mixed'];
    for (const { name, attributes } of elements) {
      const observed = kit[name].observedAttributes.filter((attribute) => !internal.includes(attribute));
      expect(namesOf(attributes), name).to.have.members(observed);
    }
  });

  it('has no internal member', () => {
    const inspector = elements.find(({ tagName }) => tagName === 'gz-inspector');
    const own = 'followSelection search';
    const ofEveryEditor =
      'for liveObject liveOptions noDrafts open path persist ready save schema schemaSrc src store types value';
    expect(namesOf(inspector.members)).to.have.members(`${own} ${ofEveryEditor}`.split(' '));
    expect(namesOf(inspector.events)).to.have.members([
      'input',
      'change',
      'gz-error',
      'gz-save',
      'gz-apply',
      'gz-action',
    ]);
    expect(JSON.stringify(elements)).to.not.match(/@internal|"name":"#|components\//);
  });

  it('describes all that it lists', () => {
    const lists = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssStates', 'cssProperties'];
    const bare = elements.flatMap((element) =>
      lists.flatMap((list) =>
        element[list].flatMap((item) => (item.description ? [] : `${element.tagName} ${item.name}`)),
      ),
    );
    expect(bare).to.eql([]);
  });

  it('has the tokens that the source reads, and no others', () => {
    expect([...documented('cssProperties')]).to.have.members(inSource(/var\(\s*(--gz-[\w-]+)/g));
  });

  it('has the events that the source declares, and no others', () => {
    const declared = inSource(/'(gz-[\w-]+)': Gz\w+Event;/g);
    expect([...documented('events')]).to.have.members(['input', 'change', ...declared]);
  });

  // The tours of parts.browser.test.ts see only the states that they reach.
  it('has every part and state that the source spells out', () => {
    const parts = [...inSource(/\bpart="([^"$]*)/g), ...inSource(/(?<!readonly )\bpart: '([^']+)'/g)]
      .flatMap((names) => names.split(' '))
      .filter((name) => /\w$/.test(name));
    expect(parts).to.include('playhead');
    expect(parts.filter((name) => !documented('cssParts').has(name))).to.eql([]);
    expect([...documented('cssStates')]).to.include.members(inSource(/setState\('([\w-]+)'/g));
  });
});
