import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/elements/transform-inspector.js';
import { COLORS, hasColor, showsColor, spotOf } from '../handles/canvas-harness.js';
import { at, list } from '../handles/fixtures.js';
import { control, find, findAll, mount, part, record, settled, textOf, until } from '../../support/page.js';
import { keyboard, mouse, offset } from '../../support/user.js';

const hero = { position: at(0, 60, 100) };
const stageOf = (inspector) => find(inspector, 'gz-vector-canvas');
const readOutsOf = (inspector) => findAll(inspector, '[part~="readout"]').map(textOf);
const mountAlone = (value = hero, space?) =>
  mount(html`<gz-transform-inspector .value=${value} .space=${space}></gz-transform-inspector>`);

/** Drags by the coat, clear of the arrows. */
const dragBody = (canvas, path, x, y) =>
  mouse.drag(offset(spotOf(canvas, path), -10, -12), offset(spotOf(canvas, path), x - 10, y - 12));

async function mountStreet(value = { hero, space: { maxZ: 200 } }) {
  const page = await mount(
    html`<gz-document .value=${value} style="display: grid; grid-template-columns: 480px 280px">
      <gz-vector-canvas projection="2.5d" space-path="/space"></gz-vector-canvas>
      <gz-transform-inspector path="/hero" space-path="/space"></gz-transform-inspector>
    </gz-document>`,
  );
  await settled(page);
  return [page, ...page.children];
}

describe('a transform inspector alone', () => {
  it('reads out the projected position and the sorting order, as fields are edited', async () => {
    const inspector = await mountAlone({ position: at(3, 2, 4) }, { maxZ: 100 });
    expect(readOutsOf(inspector)[0]).to.equal('3, -4');
    const changes = record(inspector, 'change');
    await keyboard.fill(findAll(inspector, 'input')[2], '25');
    expect([readOutsOf(inspector), changes.length]).to.eql([['3, -14.5', '16383'], 1]);
  });

  it('moves the body in the chosen plane, and the shadow on the floor', async () => {
    const inspector = await mountAlone();
    const stage = stageOf(inspector);
    const changes = record(inspector, 'change');
    await dragBody(stage, '', 10, -10);
    expect(inspector.value.position).to.eql(at(10, 60, 120));
    await mouse.click(control(inspector, 'XY'));
    await dragBody(stage, '', 10, -10);
    expect([inspector.plane, inspector.value.position]).to.eql(['xy', at(20, 70, 120)]);
    const shadow = stage.toClient(at(20, 0, 120));
    await mouse.drag(shadow, offset(shadow, -5, 15));
    expect([inspector.value.position, changes.length]).to.eql([at(15, 70, 90), 3]);
  });

  it('puts a thing on the floor when it is locked, in one undo step, and then has no height to edit', async () => {
    const inspector = await mountAlone();
    await mouse.click(control(inspector, 'Floor Locked'));
    await inspector.ready;
    expect(inspector.value).to.eql({ position: at(0, 0, 100), floorLocked: true });
    expect(findAll(inspector, 'input').map((input) => input.disabled)).to.eql([false, true, false, false]);
    await keyboard.press('Control+z');
    expect(inspector.value).to.eql(hero);
  });

  it('keeps the thing on its stage when a field sends it far away', async () => {
    const inspector = await mountAlone();
    await keyboard.fill(find(inspector, 'input'), '5000');
    const { left, right } = stageOf(inspector).getBoundingClientRect();
    expect(spotOf(stageOf(inspector), '').x).to.be.within(left, right);
  });

  it('has its gizmo again when the attribute that turned it off goes', async () => {
    const inspector = await mount('<gz-transform-inspector gizmo="false"></gz-transform-inspector>');
    const before = inspector.gizmo;
    inspector.removeAttribute('gizmo');
    expect([before, inspector.gizmo]).to.eql([false, true]);
  });

  it('offers to create a transform', async () => {
    const inspector = await mount('<gz-transform-inspector></gz-transform-inspector>');
    await mouse.click(control(inspector, 'Create a transform'));
    expect(inspector.value).to.eql({ position: at(0, 0, 0), scale: 1, facing: 'right', floorLocked: false });
  });

  it('names what is wrong with a space, and keeps the last good one', async () => {
    const inspector = await mountAlone({ position: at(0, 0, 25) }, { maxZ: 100 });
    const errors = record(inspector, 'gz-error');
    inspector.setAttribute('space', '{ "minZ": 5, "maxZ": 5 }');
    await inspector.ready;
    expect(errors.map(({ message }) => message)).to.eql([
      'space: The space has no depth range: maxZ (5) must be more than minZ (5).',
    ]);
    expect(readOutsOf(inspector)[1]).to.equal('16383');
  });
});

describe('a transform inspector beside a 2.5D canvas', () => {
  it('needs only its path to put the thing there, and has a stage only while the canvas is away', async () => {
    const [page, canvas, inspector] = await mountStreet({ hero, space: { origin: at(0, 0) } });
    expect(canvas.handles).to.eql([{ path: '/hero', label: 'Hero', position: hero.position }]);
    expect(Boolean(stageOf(inspector))).to.equal(false);
    canvas.remove();
    await until(() => stageOf(inspector));
    page.prepend(canvas);
    await until(() => !stageOf(inspector));
  });

  it('drives the gizmo and the plane there, and follows the switch there', async () => {
    const [page, canvas, inspector] = await mountStreet();
    const tip = offset(spotOf(canvas, '/hero'), 0, -63);
    await showsColor(tip, COLORS.z);
    await mouse.click(control(inspector, 'XY'));
    await showsColor(tip, COLORS.y);
    await mouse.click(control(canvas, 'XZ'));
    expect(inspector.plane).to.equal('xz');
    await showsColor(tip, COLORS.z);
    await mouse.click(control(inspector, 'Gizmo'));
    await until(async () => !(await hasColor(tip, COLORS.z)));
    expect([inspector.gizmo, page.store.canUndo]).to.eql([false, false]);
  });

  it('shares the space in the document', async () => {
    const [page, canvas, inspector] = await mountStreet();
    page.store.set('/space/depthRatio', 0.25);
    await settled(page);
    expect(readOutsOf(inspector)).to.eql(['0, -85', '0']);
    await dragBody(canvas, '/hero', 0, -10);
    expect(page.value.hero.position).to.eql(at(0, 60, 140));
  });

  it('says when space-path leads nowhere', async () => {
    const [, canvas] = await mountStreet({ hero });
    expect(textOf(part(canvas, 'error'))).to.equal('space-path: There is nothing at /space.');
  });
});

describe('things on a 2.5D canvas', () => {
  const VISOR = [29, 32, 41];
  const mountThings = (value) =>
    mount(
      html`<gz-vector-canvas
        projection="2.5d"
        style="width: 600px"
        .value=${value}
        .schema=${list({ $ref: 'gizmokit:transform' })}
      ></gz-vector-canvas>`,
    );

  it('show their scale and facing', async () => {
    const canvas = await mountThings([{ position: at(0, 0, 0), scale: 3 }]);
    const [ahead, behind] = [canvas.toClient(at(16.5, 111, 0)), canvas.toClient(at(-16.5, 111, 0))];
    expect([await hasColor(ahead, VISOR), await hasColor(behind, COLORS.handle)]).to.eql([true, true]);
    canvas.store.set('/0/facing', 'left');
    await showsColor(ahead, COLORS.handle);
    await showsColor(behind, VISOR);
  });

  it('are drawn in depth order, and on a tie the later one is in front', async () => {
    const canvas = await mountThings(['left', 'right'].map((facing) => ({ position: at(0, 0, 2), scale: 3, facing })));
    const right = canvas.toClient(at(16.5, 111, 2));
    expect(await hasColor(right, VISOR)).to.equal(true);
    canvas.store.set('/0/position/z', 1);
    await showsColor(right, COLORS.handle);
  });
});
