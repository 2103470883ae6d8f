import { create, place } from '../../contract/place.js';
import { shown } from '../../manifest/tour-steps.js';
import { mouse } from '../../support/user.js';

export const tours = {
  async 'a 2.5D canvas with a selected item'() {
    const value = { patrol: [0, 100].map((x) => ({ x, y: 0, z: x })) };
    const canvas = await place(create('gz-vector-canvas', { value, projection: '2.5d' }));
    await mouse.click(canvas.toClient(canvas.handles[0].position));
    await shown(canvas, 'handle-label-selected');
  },
};
