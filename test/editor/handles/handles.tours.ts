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

  async 'a canvas with a selected pose, and then with several'() {
    const value = [0, 100].map((x) => ({ position: { x, y: 0, z: 0 } }));
    const canvas = await place(create('gz-vector-canvas', { value, schema: { 'x-handle': { kind: 'pose' } } }));
    canvas.store.select(['/0']);
    await shown(canvas, 'pose-tools');
    canvas.store.select(['/0', '/1']);
    await shown(canvas, 'arrange');
  },
};
