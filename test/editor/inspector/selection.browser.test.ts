import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/elements/document.js';
import '../../../components/elements/vector-canvas.js';
import { control, findAll, mount, part, textOf, until } from '../../support/page.js';
import { keyboard, mouse, offset } from '../../support/user.js';
import { choose, labelled, textsOf } from './harness.js';

describe('the selection', () => {
  async function editors(value) {
    const page = await mount(
      html`<gz-document .value=${value}>
        <gz-vector-canvas style="height: 240px"></gz-vector-canvas>
        <gz-inspector style="height: 240px"></gz-inspector>
      </gz-document>`,
    );
    return [page.store, ...page.children];
  }

  it('goes from a row to its handle, and Ctrl adds another', async () => {
    const [store, , inspector] = await editors({ a: { x: 0, y: 0 }, b: { x: 90, y: 40 } });
    await mouse.click(control(inspector, 'B X'));
    expect(store.selection).to.eql(['/b']);
    await keyboard.down('Control');
    await mouse.click(labelled(inspector, 'A'));
    await keyboard.up('Control');
    expect([store.selection, findAll(inspector, '[part~=selected]').length]).to.eql([['/b', '/a'], 2]);
  });

  it('goes from a handle to its row, which unfolds and comes into view', async () => {
    const dots = Array.from({ length: 400 }, (_, index) => ({ x: index % 20, y: index % 7 }));
    dots[300] = { x: 200, y: 100 };
    const [, canvas, inspector] = await editors({ dots });
    expect(textsOf(inspector, 'row')).to.eql([]);
    await mouse.click(canvas.toClient(dots[300]));
    const { top, bottom } = inspector.getBoundingClientRect();
    await until(() => {
      const box = part(inspector, 'selected')?.getBoundingClientRect();
      return box?.top > top && box.bottom < bottom;
    });
    expect(textOf(part(part(inspector, 'selected'), 'label'))).to.equal('300');
  });
});

describe('follow-selection', () => {
  const weapon = (type, fields) => ({ type: 'object', properties: { type: { const: type }, ...fields } });
  const damage = { type: 'number' };
  const items = {
    properties: {
      hp: { type: 'number', maximum: 100 },
      weapon: { oneOf: [weapon('club', { damage }), weapon('sling', { damage, range: { default: 50 } })] },
    },
  };
  const foes = [
    { name: 'Rook', hp: 10, boss: true, at: { x: 1, y: 5 }, weapon: { type: 'club', damage: 1 }, cape: 'red' },
    { name: 'Wren', hp: 95, boss: false, at: { x: 2, y: 5 }, weapon: { type: 'sling', damage: 2, range: 9 } },
  ];

  async function follow(...selection) {
    const inspector = await mount(
      html`<gz-inspector follow-selection .value=${foes} .schema=${{ items }}></gz-inspector>`,
    );
    inspector.store.select(selection);
    await inspector.ready;
    return inspector;
  }
  const column = (inspector, key) => inspector.value.map((foe) => foe[key]);

  it('shows what is selected, or says that nothing is', async () => {
    const inspector = await follow();
    expect(textOf(part(inspector, 'empty'))).to.include('Nothing selected');
    inspector.store.select(['/1']);
    await inspector.ready;
    expect(control(inspector, 'Name').value).to.equal('Wren');
    await keyboard.fill(control(inspector, 'Hp'), '3');
    expect([column(inspector, 'hp'), inspector.store.selection]).to.eql([[10, 3], ['/1']]);
  });

  it('shows the rows that all have, and marks the values that differ', async () => {
    const inspector = await follow('/0', '/1');
    const shown = (name) => control(inspector, name).value || control(inspector, name).placeholder;
    expect(textsOf(inspector, 'label')).to.eql(['Hp', 'Weapon', 'Damage', 'Name', 'Boss', 'At']);
    expect(['Hp', 'Name', 'At X', 'At Y'].map(shown)).to.eql(['Mixed', 'Mixed', 'Mixed', '5']);
    expect([textOf(control(inspector, 'Weapon')), control(inspector, 'Boss').title]).to.eql(['Mixed', 'Mixed']);
    expect(textsOf(inspector, 'subject')).to.eql(['2 selected']);
  });

  it("writes to all in one undo step, even the first one's value, and leaves the other axis", async () => {
    const inspector = await follow('/0', '/1');
    await keyboard.fill(control(inspector, 'At Y'), '7');
    await keyboard.fill(control(inspector, 'Name'), 'Rook');
    await keyboard.fill(control(inspector, 'Hp'), '10');
    expect(inspector.value.map(({ at, name, hp }) => [at.x, at.y, name, hp].join())).to.eql([
      '1,7,Rook,10',
      '2,7,Rook,10',
    ]);
    await keyboard.press('Control+z');
    expect(column(inspector, 'hp')).to.eql([10, 95]);
  });

  it('changes nothing when Tab passes through mixed values', async () => {
    const inspector = await follow('/0', '/1');
    await mouse.click(control(inspector, 'Hp'));
    await keyboard.press('Enter', 'Tab', 'Tab', 'Tab', 'Enter', 'Tab');
    expect(inspector.store.canUndo).to.equal(false);
  });

  it('moves each number by as much in a scrub, within its limits, also after it has met one', async () => {
    const inspector = await follow('/0', '/1');
    const label = labelled(inspector, 'Hp');
    await mouse.hold(label, offset(label, 21, 0));
    expect(column(inspector, 'hp')).to.eql([20, 100]);
    await mouse.move(offset(label, 7, 0), 2);
    await mouse.up();
    expect(column(inspector, 'hp')).to.eql([13, 98]);
  });

  it('switches the type of each, keeping its own fields', async () => {
    const inspector = await follow('/0', '/1');
    await choose(inspector, 'Weapon', 'Sling');
    expect(column(inspector, 'weapon')).to.eql([
      { type: 'sling', damage: 1, range: 50 },
      { type: 'sling', damage: 2, range: 9 },
    ]);
  });

  it('gives half-typed text to what was selected when it was typed', async () => {
    const inspector = await follow('/0');
    await keyboard.fill(control(inspector, 'Name'), 'Lark', null);
    inspector.store.select(['/1']);
    await inspector.ready;
    expect([column(inspector, 'name'), control(inspector, 'Name').value]).to.eql([['Lark', 'Wren'], 'Wren']);
  });
});
