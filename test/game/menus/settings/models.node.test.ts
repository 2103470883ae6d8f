import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { z } from 'zod';
import { controlsOf, deviceOf } from '../../../../components/game/input/model/bindings.js';
import { InputMap } from '../../../../components/game/input/model/input-map.js';
import { planRebind, slotsOf } from '../../../../components/game/menus/settings/model/binding-slots.js';
import { SavedSettings } from '../../../../components/game/menus/settings/model/saved-settings.js';
import { readSettings } from '../../../../components/game/menus/settings/model/settings-schema.js';
import { holds } from '../../../support/property.js';
import { controls } from './examples.js';

const readOne = (property, rest) => readSettings({ properties: { a: property }, ...rest })[0];

describe('a settings schema', () => {
  it('may come from zod', () => {
    const shape = { screenShake: z.boolean().default(true), zoom: z.number().gt(0).max(2), fps: z.literal([30, 60]) };
    const settings = readSettings(z.toJSONSchema(z.object(shape)));
    expect(settings.map(({ title, fallback, control }) => [title, fallback, control.kind])).to.eql([
      ['Screen Shake', true, 'toggle'],
      ['Zoom', 0.01, 'slider'],
      ['Fps', 30, 'stepper'],
    ]);
  });

  it('takes titled choices through a $ref', () => {
    const $defs = {
      language: {
        oneOf: [
          { const: 'en', title: 'English' },
          { const: 'ko', title: '한국어' },
        ],
      },
    };
    const { control, fallback } = readOne({ $ref: '#/$defs/language', default: 'ko' }, { $defs });
    expect([control.options.map(({ title }) => title), fallback]).to.eql([['English', '한국어'], 'ko']);
  });

  it('puts the ends of a slider on values that fit', () => {
    const { control, fits } = readOne({ minimum: 0.05, exclusiveMaximum: 0.7, multipleOf: 0.1 });
    expect(control).to.eql({ kind: 'slider', min: 0.1, max: 0.6, step: 0.1 });
    expect([0.3, 0.35, 0.7, '0.3', NaN].map(fits)).to.eql([true, false, false, false, false]);
  });

  for (const [property, cause] of [
    [{ type: 'object', properties: {} }, 'Settings must be flat'],
    [{ type: 'array' }, 'Settings must be flat'],
    [{ properties: {} }, 'Settings must be flat'],
    [{ enum: [[1]] }, 'Settings must be flat'],
    [{ type: 'number', minimum: 0 }, 'A number needs a "minimum" and a "maximum"'],
    [{ enum: [] }, 'An enum needs at least one choice'],
    [{ type: 'bool' }, 'Its "type" must be'],
    [{ type: 'boolean', default: 'yes' }, 'The default "yes" does not fit'],
    [{ $ref: '#/properties/a' }, 'The "$ref" "#/properties/a" names no setting'],
    [true, 'It must be an object'],
  ]) {
    it(`names the fault in ${JSON.stringify(property)}`, () => {
      expect(() => readOne(property)).to.throw(`/properties/a: ${cause}`);
    });
  }
});

describe('saved settings', () => {
  const storageOf = (texts) => ({
    read: () => texts[''] ?? null,
    write: (text, suffix = '') => (texts[suffix] = text),
  });

  it('keep the last change of each key, whichever tab made it and however stale that tab was', () => {
    const change = fc.tuple(fc.nat(2), fc.constantFrom('a', 'b', '__proto__'), fc.option(fc.nat(), { nil: undefined }));
    holds(
      fc.property(fc.array(change), (changes) => {
        const storage = storageOf({});
        const tabs = [0, 1, 2].map(() => new SavedSettings(storage));
        for (const [tab, key, value] of changes) tabs[tab].change(new Map([[key, value]]));
        const reloaded = new SavedSettings(storage);
        for (const [key, value] of new Map(changes.map((each) => each.slice(1))))
          expect(reloaded.get(key)).to.equal(value);
      }),
    );
  });

  for (const [text, cause] of [
    ['{"values":{"a"', 'JSON'],
    ['[]', 'must be an object, not a list'],
    ['{"values":3}', '"values" must be an object'],
    ['{"version":2,"values":{"a":1}}', 'is version 2'],
  ]) {
    it(`name the fault in ${text}, and copy it before the next change replaces it`, () => {
      const texts = { '': text };
      const saved = new SavedSettings(storageOf(texts));
      expect(String(saved.problem)).to.include(cause);
      expect([saved.get('a'), texts]).to.eql([undefined, { '': text }]);
      saved.change(new Map([['b', 1]]));
      expect([texts['/unreadable'], JSON.parse(texts['']).values, saved.problem]).to.eql([text, { b: 1 }, undefined]);
    });
  }

  it('hold a change that a full storage refused, and store it with the next', () => {
    const storage = storageOf({});
    const { write } = storage;
    const saved = new SavedSettings(storage);
    storage.write = () => expect.fail('full');
    saved.change(new Map([['a', 1]]));
    saved.load();
    expect([saved.get('a'), String(saved.problem)]).to.eql([1, 'The settings could not be stored (full).']);
    storage.write = write;
    saved.change(new Map([['b', 2]]));
    expect(JSON.parse(storage.read()).values).to.eql({ a: 1, b: 2 });
  });
});

describe('a rebind', () => {
  it('by a swap never shares a control, and never leaves an action with nothing on a device', () => {
    const pool = {
      keyboard: ['KeyW', 'KeyS', 'KeyA', 'Space', 'KeyX', 'KeyQ'],
      gamepad: ['pad:south', 'pad:start', 'pad:west'],
    };
    let swaps = 0;
    holds(
      fc.property(fc.array(fc.tuple(fc.nat(), fc.nat())), (steps) => {
        const map = new InputMap(controls);
        for (const [where, what] of steps) {
          const slots = map.actions
            .flatMap((action) => ['keyboard', 'gamepad'].flatMap((device) => slotsOf(action, device)))
            .filter(({ control }) => control !== 'pad:leftStick');
          const slot = slots[where % slots.length];
          const control = pool[slot.device][what % pool[slot.device].length];
          const { swap, rivals } = planRebind(map.actions, slot, control);
          if (!swap) continue;
          swaps += rivals.length;
          map.overrides = { actions: { ...map.overrides.actions, ...swap } };
          expect(map.actionsOf(control)).to.eql([slot.action.name]);
          const all = map.actions.flatMap(({ bindings }) => bindings.flatMap(controlsOf));
          expect(new Set(all).size).to.equal(all.length);
          for (const { name, bindings } of map.actions) {
            expect(bindings.map(deviceOf)).to.include.members(controls.actions[name].bindings.map(deviceOf));
          }
        }
      }),
    );
    expect(swaps).to.be.above(100);
  });
});
