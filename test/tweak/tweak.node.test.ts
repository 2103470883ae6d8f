import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { EditorDocument } from '../../components/runtime.js';
import { tweak } from '../../components/tweak.js';
import { tweakWith } from '../../components/tweak/built.js';
import { LiveTweaks } from '../../components/tweak/live.js';
import { LiveTweak } from '../../components/tweak/model/live-tweak.js';
import { withSaved } from '../../components/tweak/model/saved-values.js';
import { droppedKeys, pathsOfDefaults, schemaOf } from '../../components/tweak/model/tweak-file.js';
import { holds } from '../support/property.js';

function developing(files = {}) {
  const listeners = {};
  const tweaks = new LiveTweaks({
    files,
    folder: '/',
    hot: { on: (event, listener) => (listeners[event] = listener) },
  });
  return {
    from: (module) => tweaks.forModule(module),
    change: (module) => listeners['gizmokit:module-changed'](module),
  };
}
const withPlugin = { 'a build': tweakWith, development: (files) => developing(files).from('a.js') };

it('tweak returns the defaults without the plugin', () => {
  const defaults = { speed: 80 };
  expect(tweak('player', defaults)).to.equal(defaults);
});

it('a name that is no file in the folder of tweaks is refused, and so are defaults that are no object', () => {
  for (const call of [tweak, ...Object.values(withPlugin).map((make) => make({}))]) {
    for (const name of ['../a', 'a/../../b', '/a', 'a/', '', '.a', 'a\\b', 'C:a', 'a?b', 'a%2Fb', 'a\n', undefined])
      expect(() => call(name, {}), name).to.throw('needs a name like');
    for (const defaults of [undefined, 3, [], new Map()]) expect(() => call('a', defaults)).to.throw('plain object');
  }
  expect(() => developing().from('a.js')('package', {})).to.throw('needs another name');
});

for (const [mode, make] of Object.entries(withPlugin)) {
  describe(`tweak in ${mode}`, () => {
    const over = (saved, defaults, schemas?) => make({ a: saved })('A', defaults, schemas);

    it('takes objects key by key, and lists whole', () => {
      const defaults = Object.freeze({ hop: Object.freeze({ height: 5, pause: 1 }), path: [1, 2, 3] });
      expect(over({ hop: { height: 6 }, path: [9] }, defaults)).to.eql({ hop: { height: 6, pause: 1 }, path: [9] });
    });

    it('leaves out what the code has dropped or given another type', () => {
      const saved = { gone: 1, size: 2, name: null, rope: 'abc', target: 'boss' };
      const defaults = { size: { x: 1 }, name: 'a', rope: { length: 9 }, target: null };
      expect(over(saved, defaults)).to.eql({ ...defaults, target: 'boss' });
    });

    it('takes a value whole if its schema allows other keys or types', () => {
      const saved = { loot: { gems: 2 }, limit: null };
      const schemas = { loot: { additionalProperties: { type: 'number' } }, limit: { type: ['number', 'null'] } };
      expect(over(saved, { loot: { gold: 1 }, limit: 3 }, schemas)).to.eql(saved);
    });

    it('passes through what JSON cannot hold', () => {
      const defaults = { ease: Math.sqrt, seen: new Map(), fall: Infinity };
      const values = over({ seen: {} }, defaults);
      for (const key in defaults) expect(values[key]).to.equal(defaults[key]);
    });
  });
}

describe('one name', () => {
  it('gives the same object to a call that runs again, and is refused to other calls', () => {
    const { from } = developing();
    expect(from('a.js')('hero', { hp: 1 })).to.equal(from('a.js')('hero', { hp: 1 }));
    expect(() => from('b.js')('Hero', { hp: 1 })).to.throw('in both a.js and b.js');
    expect(() => from('a.js')('hero', { speed: 1 })).to.throw('twice in a.js');
  });

  it('may change its keys or its module in a hot reload', () => {
    const { from, change } = developing({ hero: { hp: 5 } });
    const hero = from('a.js')('hero', { hp: 1, old: 1 });
    change('defaults.js');
    expect(() => from('b.js')('hero', { hp: 1 })).to.throw('in both');
    from('a.js')('hero', { hp: 1, speed: 2 });
    change('a.js');
    expect(from('b.js')('hero', { hp: 1, speed: 3 })).to.equal(hero);
    expect(hero).to.eql({ hp: 5, speed: 3 });
  });
});

describe("a tweak's file", () => {
  it('is written into the objects and lists that the game holds, and only where it has changed', () => {
    const defaults = { hop: { height: 5 }, path: [{ x: 1 }, { x: 2 }], hp: 3 };
    const live = new LiveTweak('a', { defaults, given: {} }, {});
    const { hop, path } = live.object;
    live.object.hp = 2;
    live.file = { hop: { height: 6 }, path: [{ x: 7 }] };
    expect([hop, path, live.object.hp]).to.eql([{ height: 6 }, [{ x: 7 }], 2]);
    live.file = {};
    expect([hop, path]).to.eql([{ height: 5 }, [{ x: 1 }, { x: 2 }]]);
  });

  it('has an issue for each value that the game does not get', () => {
    const defaults = { hp: 1, hop: { height: 5 }, ease: Math.sqrt, fall: Infinity };
    const file = { hp: 'x', hop: { gone: 1 }, ease: 1, fall: 9 };
    const issues = [...new EditorDocument(file, { schema: schemaOf(defaults) }).issues, ...droppedKeys(file, defaults)];
    expect(issues.map(({ path }) => path)).to.have.members(['/hp', '/hop/gone', '/ease']);
  });

  it('gives the game the same values live, in a build, and without what it repeats of the defaults', () => {
    const { object } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(0, 1, 'a', null),
        fc.array(tie('value'), { maxLength: 2 }),
        tie('object'),
      ),
      object: fc.dictionary(fc.constantFrom('a', 'b', 'c/d'), tie('value'), { noNullPrototype: true }),
    }));
    holds(
      fc.property(object, fc.array(object, { minLength: 1, maxLength: 4 }), (defaults, files) => {
        const live = new LiveTweak('a', { defaults, given: {} }, {});
        for (const file of files) {
          const store = new EditorDocument(file);
          live.file = store.value;
          for (const path of pathsOfDefaults(store.value, defaults)) store.remove(path);
          expect(live.object).to.eql(withSaved(defaults, file)).and.eql(withSaved(defaults, store.value));
          expect(pathsOfDefaults(store.value, defaults)).to.eql([]);
        }
      }),
    );
  });
});
