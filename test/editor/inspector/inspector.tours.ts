import { create, place } from '../../contract/place.js';
import { shown } from '../../manifest/tour-steps.js';
import { part } from '../../support/page.js';
import { keyboard, mouse } from '../../support/user.js';

const number = { type: 'number' };

export const tours = {
  async 'an inspector with every kind of row'() {
    const properties = {
      volume: { ...number, minimum: 0, maximum: 1, 'x-widget': 'slider', 'x-group': 'Sound' },
      aim: { ...number, 'x-widget': 'angle' },
      tint: { type: 'integer', 'x-widget': 'color' },
      hits: { type: 'integer', 'x-flags': ['hero', 'walls'] },
      temper: { enum: ['calm', 'angry'] },
      weapon: { enum: ['club', 'spear', 'sling', 'bow', 'staff', 'whip', 'flail'] },
      home: { type: 'object', properties: { town: { type: 'string' } } },
      hp: number,
      motto: { type: ['string', 'null'] },
      size: {
        $ref: 'gizmokit:curve',
        default: [
          { t: 0, value: 0 },
          { t: 1, value: 1 },
        ],
      },
      glow: { $ref: 'gizmokit:gradient', default: [{ t: 0, color: '#fff' }] },
      fps: { ...number, 'x-widget': 'graph' },
      prices: { type: 'object', additionalProperties: number },
    };
    const value = {
      ...{ volume: 0.5, aim: 0, tint: 0, hits: 1, temper: 'calm', weapon: 'club', hp: 'lots', prices: { key: 1 } },
      ...{ motto: 'Onward', boss: true, spawn: { x: 0, y: 0 }, tags: ['a'], drops: [{ name: 'Gold' }] },
    };
    const inspector = await place(
      create('gz-inspector', { value, schema: { properties, 'x-actions': ['respawn'] }, search: 'on' }),
    );
    await mouse.click(part(inspector, 'label'), { button: 'right' });
    await shown(inspector, 'menu');
    await keyboard.press('Escape');
    inspector.store.select(['/drops/0']);
    await shown(inspector, 'selected');
    await place(create('gz-inspector', { store: inspector.store, followSelection: true }));
  },
};
