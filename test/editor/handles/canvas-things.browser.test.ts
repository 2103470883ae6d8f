import { expect } from 'chai';
import { thingLinkOf } from '../../../components/editor/handles/model/thing-link.js';
import { control, part, textOf, until } from '../../support/page.js';
import { centerOf, colorAt, keyboard, mouse, offset } from '../../support/user.js';
import { announced, COLORS, labelsOf, mountCanvas, showsColor, spotOf, viewOf, zoomOf } from './canvas-harness.js';
import { at, list, marked, object } from './fixtures.js';

const box = (name, x, y) => ({ name, x, y, width: 60, height: 40 });
const schema = object({ walls: marked({ kind: 'box', rotation: 'angle' }, list({})) });
const walls = [box('Door', 0, 0), box('Gate', 100, 30), box('Arch', 260, 120)];
const mountWalls = (items = walls) => mountCanvas({ walls: items }, schema);

describe('boxes on the vector canvas', () => {
  it('turn by their grip and by keys, each as one undo step', async () => {
    const canvas = await mountWalls();
    await mouse.click(canvas.toClient(at(130, 50)));
    await mouse.drag(canvas.toClient(at(130, 4)), canvas.toClient(at(100 + 52, 30 + 60)));
    expect(canvas.value.walls[1].angle).to.equal(90);
    await keyboard.press('.', 'Control+ArrowDown');
    expect(canvas.value.walls[1]).to.include({ angle: 91, x: 100, y: 30, width: 61 });
    await keyboard.press('Control+z', 'Control+z', 'Control+z');
    expect(canvas.value.walls).to.eql(walls);
  });

  it('line up by a button', async () => {
    const canvas = await mountWalls();
    viewOf(canvas).focus();
    await keyboard.press('Control+a');
    await mouse.click(await until(() => control(canvas, 'Spread horizontally')));
    await mouse.click(control(canvas, 'Align bottom'));
    expect(canvas.value.walls.map(({ x, y }) => [x, y].join())).to.eql(['0,120', '130,120', '260,120']);
  });

  it('are copied beside the original, and are cut and pasted in place, even the last one', async () => {
    const canvas = await mountWalls([walls[0]]);
    viewOf(canvas).focus();
    await keyboard.press('Home', 'Control+x');
    await until(() => canvas.matches(':state(empty)'));
    await keyboard.press('Control+v');
    await until(() => canvas.value.walls.length === 1);
    await keyboard.press('Control+v', 'Control+v');
    await until(() => canvas.value.walls.length === 3);
    const [first, second, third] = canvas.value.walls;
    expect([first, second.x > 0, third.x]).to.eql([walls[0], true, 2 * second.x]);
    expect(canvas.store.selection).to.eql(['/walls/2']);
  });

  it('keep the end of a label that is too long', async () => {
    const canvas = await mountWalls([box(`${'Very long '.repeat(20)}name 7`, 0, 0), walls[2]]);
    await until(() => labelsOf(canvas).some((label) => /^….*name 7$/.test(label)));
  });

  it('are outlined even when they are many', async () => {
    const many = Array.from({ length: 400 }, (_, index) => box('', (index % 2) * 300, 0));
    const canvas = await mountWalls([...many, box('', 100, 150)]);
    const edge = canvas.toClient(at(130, 190));
    await until(async () => (await colorAt(edge))[2] > 90 || (await colorAt(offset(edge, 0, -1)))[2] > 90);
  });
});

describe('things that an outliner flags', () => {
  it('are gone while hidden, let the pointer through while locked, and are framed on request', async () => {
    const canvas = await mountWalls();
    const link = thingLinkOf(canvas.store);
    link.set('hidden', ['/walls/0'], true);
    link.set('locked', ['/walls/1'], true);
    await until(() => labelsOf(canvas).join() === 'Gate,Arch');
    await mouse.drag(spotOf(canvas, '/walls/1'), offset(spotOf(canvas, '/walls/1'), 30, 30));
    expect([canvas.store.selection, canvas.store.dirty]).to.eql([[], false]);
    link.frameRequests.emit(['/walls/2']);
    await until(() => Math.abs(canvas.toClient(at(290, 140)).x - centerOf(viewOf(canvas)).x) <= 1);
  });
});

describe('a marked list with no item', () => {
  it('offers to add one, which shows at 100%', async () => {
    const canvas = await mountWalls([]);
    await mouse.click(control(canvas, 'Add to Walls'));
    await until(() => viewOf(canvas));
    await canvas.ready;
    expect([canvas.handles.length, zoomOf(canvas)]).to.eql([1, 1]);
  });

  it('is told apart from a mark that does not fit', async () => {
    const canvas = await mountCanvas({ range: 'far' }, object({ range: marked({ kind: 'radius' }, {}) }));
    expect(textOf(part(canvas, 'empty'))).to.include('/range: The handle kind "radius" needs a number.');
  });
});

describe('a pose on the vector canvas', () => {
  it('switches its gizmo by keys and by buttons', async () => {
    const pose = { position: at(0, 0, 0), rotation: at(0, 0, 0), scale: at(1, 1, 1) };
    const canvas = await mountCanvas(pose, marked({ kind: 'pose' }, {}), 'front');
    const center = spotOf(canvas, '');
    await mouse.click(center);
    await keyboard.press('e');
    await until(() => announced(canvas) === 'Rotate, World');
    await mouse.drag(offset(center, 48, -48), offset(center, -48, -48));
    expect(canvas.value.rotation).to.eql(at(0, 0, 1.570796));
    await mouse.click(control(canvas, 'Scale'));
    // Its own x now points up.
    await showsColor(offset(center, 0, -64), COLORS.x);
    await mouse.drag(offset(center, 0, -64), offset(center, 0, -96));
    expect(canvas.value.scale).to.eql(at(1.5, 1, 1));
  });
});

describe('a street on the vector canvas', () => {
  it('draws a locked pool over a hero behind it, until the pool is flat', async () => {
    const value = [{ position: at(0, 0, 120) }, { position: at(0, 0, 100), floorLocked: true, scale: 2 }];
    const canvas = await mountCanvas(value, list({ $ref: 'gizmokit:transform' }), '2.5d');
    const coat = canvas.toClient(at(6, 12, 120));
    await until(async () => {
      const [red, , blue] = await colorAt(coat);
      return red > 150 && red < COLORS.handle[0] - 8 && blue > 240;
    });
    canvas.store.set('/1/flat', true);
    await showsColor(coat, COLORS.handle);
  });
});
