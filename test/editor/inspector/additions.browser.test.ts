import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/elements/camera-profile-editor.js';
import '../../../components/elements/document.js';
import { spotOf, viewOf } from '../handles/canvas-harness.js';
import { at, list, marked, object, vec2 } from '../handles/fixtures.js';
import { control, find, focused, mount, part, settled, textOf } from '../../support/page.js';
import { keyboard, mouse, offset } from '../../support/user.js';
import { inspect } from './harness.js';

const points = [at(100, 0), at(200, 120)];

async function mountLevel(
  follows = false,
  value: object = { points },
  schema = object({ points: marked(true, list(vec2)) }),
) {
  const level = await mount(
    html`<gz-document .value=${value} .schema=${schema} style="display: flex">
      <gz-vector-canvas style="width: 420px"></gz-vector-canvas>
      <gz-inspector style="width: 340px" ?follow-selection=${follows}></gz-inspector>
    </gz-document>`,
  );
  const [canvas, inspector] = level.children;
  const press = async (name) => {
    await settled(level);
    await mouse.click(control(inspector, name));
    await settled(level);
  };
  return { store: level.store, canvas, inspector, press };
}

describe('a new item', () => {
  it('is selected by Add, so that a drag moves it alone', async () => {
    const { store, canvas, press } = await mountLevel();
    await press('Add to Points');
    expect(store.selection).to.eql(['/points/2']);
    await mouse.drag(spotOf(canvas, '/points/2'), canvas.toClient(at(20, 30)));
    expect(store.value.points).to.eql([...points, at(20, 30)]);
  });

  it('is all that Delete on the canvas takes, also after the window had lost the focus', async () => {
    const { store, canvas, press } = await mountLevel();
    await press('Add to Points');
    const add = focused();
    add.blur();
    add.focus();
    viewOf(canvas).focus();
    await keyboard.press('Delete');
    expect(store.value.points).to.eql(points);
  });

  it('is selected by Duplicate and by a redo, and is dragged off its original', async () => {
    const { store, canvas, press } = await mountLevel();
    await press('Duplicate Points [0]');
    await keyboard.press('Control+z', 'Control+Shift+z');
    expect(store.selection).to.eql(['/points/1']);
    await mouse.drag(spotOf(canvas, '/points/1'), offset(spotOf(canvas, '/points/1'), 20, 30));
    expect(store.value.points).to.eql([at(100, 0), at(120, 30), at(200, 120)]);
  });

  it('is selected in a map', async () => {
    const inspector = await inspect({ loot: {} }, object({ loot: { additionalProperties: { type: 'number' } } }));
    await mouse.click(part(inspector, 'add'));
    expect(inspector.store.selection).to.eql(['/loot/key1']);
  });

  it('is selected in every list that is edited together, while the inspector stays on their holders', async () => {
    const guards = [{ points }, { points: [at(0, 60), at(60, 60)] }];
    const schema = object({ guards: list(object({ points: marked(true, list(vec2)) })) });
    const { store, inspector, press } = await mountLevel(true, { guards }, schema);
    store.select(['/guards/0', '/guards/1']);
    await press('Add to Points');
    await press('Duplicate Points [0]');
    expect(store.selection).to.eql(['/guards/0/points/1', '/guards/1/points/1']);
    expect(textOf(part(inspector, 'subject'))).to.equal('2 selected');
    await press('Delete Points [1]');
    expect(store.selection).to.eql(['/guards/0', '/guards/1']);
    await press('Add to Points');
    store.select(['/guards/1/points/0']);
    await inspector.ready;
    expect(textOf(part(inspector, 'subject'))).to.match(/Points.*0/);
  });

  it("is selected in the camera editor, where the map's whole area was", async () => {
    const area = { type: 'polygon', points: [...points, at(0, 120)] };
    const editor = await mount(
      html`<gz-camera-profile-editor .value=${{ units: [], area }}></gz-camera-profile-editor>`,
    );
    editor.store.select(['/area/points']);
    await mouse.click(control(find(editor, 'gz-inspector'), 'Add to Points'));
    expect(editor.store.selection).to.eql(['/area/points/3']);
  });
});
