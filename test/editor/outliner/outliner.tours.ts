import { create, place } from '../../contract/place.js';
import { press, shown } from '../../manifest/tour-steps.js';
import { keyboard, mouse } from '../../support/user.js';
import { level, schema } from './level.js';
import { rowOf } from './rows.js';

export const tours = {
  async 'an outliner that drags, adds and renames'() {
    const outliner = await place(create('gz-outliner', { value: level, schema }));
    await mouse.hold(rowOf(outliner, 'Gloop'), rowOf(outliner, 'Slime'));
    await shown(outliner, 'drop');
    await mouse.up();
    await press(outliner, 'add');
    await shown(outliner, 'option-active');
    await keyboard.press('Escape');
    await press(outliner, 'rename');
    await shown(outliner, 'input');
  },
};
