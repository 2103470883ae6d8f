import { expect } from 'chai';
import { control, find, findAll, focused, part, record, textOf } from '../../support/page.js';
import { centerOf, keyboard, mouse, offset } from '../../support/user.js';
import { choose, inspect, labelled, textsOf } from './harness.js';

describe('<gz-inspector> rows', () => {
  it("come from the value's shape when there is no schema", async () => {
    const inspector = await inspect({
      max_speed: 3,
      name: 'Rook',
      boss: false,
      spawnPoint: { x: 1, y: 2 },
      stats: { hp: 5 },
      note: null,
    });
    await keyboard.fill(control(inspector, 'Max Speed'), '4.5');
    await keyboard.fill(control(inspector, 'Name'), 'Wren');
    await mouse.click(control(inspector, 'Boss'));
    await keyboard.fill(control(inspector, 'Spawn Point Y'), '9');
    await keyboard.fill(control(inspector, 'Hp'), '6');
    await keyboard.fill(control(inspector, 'Note'), '[1]', 'Tab');
    expect(inspector.value).to.eql({
      max_speed: 4.5,
      name: 'Wren',
      boss: true,
      spawnPoint: { x: 1, y: 9 },
      stats: { hp: 6 },
      note: [1],
    });
  });

  it('take their label, tooltip, unit, group and limits from the schema', async () => {
    const properties = {
      hp: { type: 'integer', title: 'Health', description: 'At the start', maximum: 9, 'x-unit': 'pts' },
      secret: { 'x-hidden': true },
      id: { type: 'string', readOnly: true, 'x-group': 'Identity' },
      seed: { type: 'number', 'x-group': 'Advanced' },
    };
    const inspector = await inspect({ hp: 1, secret: 2, id: 'a', seed: 3 }, { properties });
    expect(textsOf(inspector, 'label')).to.eql(['Health', 'Identity', 'Id', 'Advanced']);
    expect([labelled(inspector, 'Health').title, ...textsOf(inspector, 'unit')]).to.eql(['At the start', 'pts']);
    expect(control(inspector, 'Id').disabled).to.equal(true);
    await keyboard.fill(control(inspector, 'Health'), '20.4');
    await mouse.click(labelled(inspector, 'Advanced'));
    await keyboard.fill(control(inspector, 'Seed'), '4');
    expect(inspector.value).to.eql({ hp: 9, secret: 2, id: 'a', seed: 4 });
  });

  it('offer an enum side by side when it is short, and else in a dropdown', async () => {
    const properties = { side: { enum: ['left', 'right'] }, size: { enum: [1, 2, 4, 800, '800'] } };
    const inspector = await inspect({ side: 'left', size: 1 }, { properties });
    await mouse.click(control(inspector, 'Right'));
    await choose(inspector, 'Size', '800');
    expect(inspector.value).to.eql({ side: 'right', size: 800 });
  });

  it('show a default without storing it, until something in it is edited', async () => {
    const at = {
      type: 'object',
      properties: { x: { type: 'number' }, y: { type: 'number' } },
      default: { x: 5, y: 6 },
    };
    const inspector = await inspect({}, { properties: { at, speed: { type: 'number', default: 2 } } });
    expect([control(inspector, 'Speed').value, inspector.value]).to.eql(['2', {}]);
    await keyboard.fill(control(inspector, 'At X'), '1');
    expect(inspector.value).to.eql({ at: { x: 1, y: 6 } });
    await keyboard.press('Control+z');
    expect(inspector.value).to.eql({});
  });

  it('set and clear an optional value', async () => {
    const at = { type: 'object', properties: { x: { type: 'number' }, y: { type: 'number' } } };
    const inspector = await inspect({ id: 1 }, { properties: { id: {}, at }, required: ['id'] });
    await mouse.click(control(inspector, 'Set At'));
    expect(inspector.value).to.eql({ id: 1, at: { x: 0, y: 0 } });
    await mouse.click(control(inspector, 'Clear At'));
    expect(inspector.value).to.eql({ id: 1 });
  });

  it('keep the line breaks of a text', async () => {
    const inspector = await inspect({ speech: 'Halt!\nWho goes?' });
    await mouse.click(control(inspector, 'Speech'));
    await keyboard.press('Control+End', '!', 'Tab');
    expect(inspector.value.speech).to.equal('Halt!\nWho goes?!');
  });

  it('show a value of the wrong type as it is, beside its issue', async () => {
    const inspector = await inspect({ hp: 'lots' }, { properties: { hp: { type: 'number' } } });
    expect([control(inspector, 'Hp').value, ...textsOf(inspector, 'issue')]).to.eql([
      '"lots"',
      'Must be a number, not "lots"',
    ]);
    await keyboard.fill(control(inspector, 'Hp'), '{', 'Control+Enter');
    expect(textOf(part(inspector, 'error'))).to.include('Hp: At line 1, column 2');
    await keyboard.fill(control(inspector, 'Hp'), '3', 'Control+Enter');
    expect([inspector.value, textsOf(inspector, 'issue'), textsOf(inspector, 'error')]).to.eql([{ hp: 3 }, [], []]);
  });

  it('fold a large branch, and show its issue in the heading', async () => {
    const tiles = [...Array(500).fill(0), 'x'];
    const inspector = await inspect({ tiles }, { properties: { tiles: { items: { type: 'number' } } } });
    expect([textsOf(inspector, 'row'), textsOf(inspector, 'issue')]).to.eql([[], ['Must be a number, not "x"']]);
  });

  it('centre a label on its control, and scrub on all the height beside that', async () => {
    const inspector = await inspect({ speed: 10 });
    const label = labelled(inspector, 'Speed');
    expect(centerOf(label).y).to.be.closeTo(centerOf(control(inspector, 'Speed')).y, 0.5);
    await mouse.drag(offset(label, 0, -10), offset(label, 21, -10));
    expect(inspector.value).to.eql({ speed: 20 });
  });

  it('show markup as text', async () => {
    const markup = '<img src=x>';
    const inspector = await inspect(
      { [markup]: [{ name: markup }] },
      { additionalProperties: { description: markup, maxItems: 0 } },
    );
    expect(textsOf(inspector, 'title')).to.include(markup);
    expect(find(inspector, 'img')).to.equal(undefined);
  });
});

describe('<gz-inspector> gestures', () => {
  it('makes one undo step of a scrub, with input during it and one change', async () => {
    const inspector = await inspect({ speed: 10 });
    const events = record(document, 'input', 'change');
    const label = labelled(inspector, 'Speed');
    await mouse.drag(label, offset(label, 41, 0));
    expect(inspector.value).to.eql({ speed: 30 });
    expect(events.map((event) => event.type).join(' ')).to.match(/^(input )+change$/);
    await keyboard.press('Control+z');
    expect([inspector.value, inspector.store.canUndo]).to.eql([{ speed: 10 }, false]);
  });

  it('restores an absent value on Escape', async () => {
    const inspector = await inspect({}, { properties: { speed: { type: 'number', default: 1 } } });
    const label = labelled(inspector, 'Speed');
    await mouse.hold(label, offset(label, 41, 0));
    await keyboard.press('Escape');
    expect([inspector.value, inspector.store.canUndo, control(inspector, 'Speed').value]).to.eql([{}, false, '1']);
  });

  it('goes on when a framework writes back a value of the gesture, and stops for any other', async () => {
    const inspector = await inspect({ speed: 10 });
    const label = labelled(inspector, 'Speed');
    await mouse.hold(label, offset(label, 21, 0));
    const stale = structuredClone(inspector.value);
    await mouse.move(offset(label, 41, 0));
    inspector.value = stale;
    expect(inspector.value).to.eql({ speed: 30 });
    const events = record(inspector, 'input', 'change');
    inspector.value = { speed: -1 };
    await mouse.move(offset(label, 61, 0));
    await mouse.up();
    expect([inspector.value, control(inspector, 'Speed').value, inspector.store.canUndo, events]).to.eql([
      { speed: -1 },
      '-1',
      false,
      [],
    ]);
  });

  it('keeps the focus, the caret and what is typed through outside changes', async () => {
    const inspector = await inspect({ foes: [{ name: 'Rook' }, { name: 'Wren' }] });
    const input = findAll(inspector, 'input')[1];
    await mouse.click(input);
    await keyboard.press('Home', 'ArrowRight');
    inspector.store.set('/foes/1/name', 'Warden');
    await inspector.ready;
    expect([focused(), input.value, input.selectionStart]).to.eql([input, 'Warden', 1]);
    await keyboard.type('X');
    inspector.store.move('/foes/1', '/foes/0');
    inspector.store.insert('/foes/0', { name: 'New' });
    await inspector.ready;
    await keyboard.type('Y');
    await keyboard.press('Enter');
    expect(inspector.value.foes.map((foe) => foe.name)).to.eql(['New', 'WXYarden', 'Rook']);
  });

  it('leaves Ctrl+Z to the browser while text is being typed', async () => {
    const inspector = await inspect({ a: 1, name: 'Rook' });
    await keyboard.fill(control(inspector, 'A'), '2');
    await keyboard.fill(control(inspector, 'Name'), 'W', 'Control+z');
    expect(inspector.value).to.eql({ a: 2, name: 'Rook' });
  });

  it('keeps typing from the game behind, but never a keyup', async () => {
    const inspector = await inspect({ name: '' });
    await mouse.click(control(inspector, 'Name'));
    const events = record(window, 'keydown', 'keyup');
    await keyboard.press('w', 'Enter');
    expect(events.map((event) => event.type)).to.eql(['keyup', 'keyup']);
  });
});

describe('<gz-inspector> lists', () => {
  const names = (inspector) => inspector.value.foes.map((foe) => foe.name).join('');
  const foes = () => ({ foes: ['a', 'b', 'c'].map((name) => ({ name, at: { x: 0, y: 0 } })) });

  it("add an item from the schema's defaults, and respect its limits", async () => {
    const items = { type: 'object', properties: { name: { type: 'string', default: 'n' } } };
    const inspector = await inspect({}, { properties: { foes: { type: 'array', items, minItems: 2, maxItems: 2 } } });
    for (let press = 0; press < 3; press++) await mouse.click(control(inspector, 'Add to Foes'));
    await mouse.click(control(inspector, 'Delete Foes [0]'));
    expect(inspector.value).to.eql({ foes: [{ name: 'n' }, { name: 'n' }] });
  });

  it('duplicate into an independent copy', async () => {
    const inspector = await inspect(foes());
    await mouse.click(control(inspector, 'Duplicate Foes [0]'));
    await keyboard.fill(findAll(inspector, '[aria-label="At X"]')[1], '7');
    expect([names(inspector), inspector.value.foes.map((foe) => foe.at.x)]).to.eql(['aabc', [0, 7, 0, 0]]);
  });

  it('delete by keyboard, with the focus going to the next item and undo still at hand', async () => {
    const inspector = await inspect(foes());
    control(inspector, 'Delete Foes [1]').focus();
    await keyboard.press('Enter', 'Enter', 'Enter');
    expect([names(inspector), focused()]).to.eql(['', control(inspector, 'Add to Foes')]);
    await keyboard.press('Control+z', 'Control+z');
    expect(names(inspector)).to.equal('ac');
  });

  it('reorder by keyboard, and announce it', async () => {
    const inspector = await inspect(foes());
    control(inspector, 'Reorder Foes [0]').focus();
    await keyboard.press('ArrowDown', 'ArrowDown', 'ArrowDown');
    expect([names(inspector), textOf(find(inspector, '[role=status]'))]).to.eql(['bca', 'Moved to place 3 of 3']);
    await keyboard.press('Home');
    expect(names(inspector)).to.equal('abc');
  });

  it('reorder by pointer in one step, and not after Escape', async () => {
    const inspector = await inspect(foes());
    const grips = findAll(inspector, '[part=grip]').map(centerOf);
    await mouse.hold(grips[0], grips[1]);
    await keyboard.press('Escape');
    await mouse.up();
    expect(names(inspector)).to.equal('abc');
    await mouse.drag(grips[2], grips[0]);
    expect(names(inspector)).to.equal('cab');
    await keyboard.press('Control+z');
    expect([names(inspector), inspector.store.canUndo]).to.eql(['abc', false]);
  });
});

describe('<gz-inspector> polymorphic fields', () => {
  const type = (name, properties) => ({ type: 'object', properties: { type: { const: name }, ...properties } });
  const weapon = {
    oneOf: [
      type('club', { damage: { type: 'number' }, stun: { type: 'boolean' } }),
      type('sling', { damage: { type: 'number', minimum: 1 }, range: { type: 'number', default: 200 } }),
      { type: 'null' },
    ],
  };

  it('switch type, keeping the fields that still fit, and offer None', async () => {
    const inspector = await inspect({ weapon: { type: 'club', damage: 12, stun: true } }, { properties: { weapon } });
    await choose(inspector, 'Weapon', 'Sling');
    expect(inspector.value.weapon).to.eql({ type: 'sling', damage: 12, range: 200 });
    expect(textsOf(inspector, 'label')).to.eql(['Weapon', 'Damage', 'Range']);
    await keyboard.press('Enter', 'Home', 'Enter');
    expect(inspector.value.weapon).to.equal(null);
  });

  it("show only the chosen type's issues, in a list too", async () => {
    const inspector = await inspect([{ type: 'sling', damage: 0 }], { items: weapon });
    expect([...textsOf(inspector, 'summary'), ...textsOf(inspector, 'issue')]).to.eql([
      '1 item',
      'Sling',
      'Must be at least 1',
    ]);
  });

  it('show an unknown type with its raw data, which survives a save', async () => {
    const laser = { type: 'laser', heat: [9] };
    const inspector = await inspect({ weapon: laser, hp: 1 }, { properties: { weapon } });
    expect([textOf(control(inspector, 'Weapon')), JSON.parse(control(inspector, 'Data').value)]).to.eql([
      'Unknown: "laser"',
      laser,
    ]);
    await keyboard.fill(control(inspector, 'Hp'), '2');
    expect(JSON.parse(inspector.store.serialize())).to.eql({ weapon: laser, hp: 2 });
  });
});

describe('<gz-inspector> with no data', () => {
  it("starts from the schema's defaults", async () => {
    const inspector = await inspect(undefined, { properties: { speed: { type: 'number', default: 4 } } });
    await mouse.click(control(inspector, 'Start with defaults'));
    expect(inspector.value).to.eql({ speed: 4 });
  });
});
