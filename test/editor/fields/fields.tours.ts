import { create, place } from '../../contract/place.js';
import { press, shown } from '../../manifest/tour-steps.js';
import { mount } from '../../support/page.js';

export const tours = {
  async 'fields with a unit, and an open list of types'() {
    await mount('<gz-number-field label="Speed" unit="px/s" value="1"></gz-number-field>');
    const options = [{ value: 'club', group: 'Melee', description: 'Blunt.' }];
    const select = await place(create('gz-type-select', { label: 'Weapon', value: 'club', options }));
    await press(select, 'box');
    await shown(select, 'option-active');
  },
};
