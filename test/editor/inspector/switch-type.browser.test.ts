import { expect } from 'chai';
import { html } from 'lit';
import { EditorDocument } from '../../../components/editor/document/model/editor-document.js';
import { object } from '../handles/fixtures.js';
import { mount } from '../../support/page.js';
import { choose, inspect } from './harness.js';

const number = (given) => ({ type: 'number', default: given });
const bat = { title: 'Bat', ...object({ type: { const: 'bat' }, hp: number(5), wings: number(2) }) };
const orc = { title: 'Orc', ...object({ type: { const: 'orc' }, hp: number(20), axes: number(1) }) };

describe('switching a type', () => {
  it('keeps the fields that no type lists, with their comments and digits', async () => {
    const text = `{
  "enemy": {
    "id": 76561197960287930, // from the server
    "type": "bat",
    "hp": 7,
    "wings": 2
  }
}`;
    const store = EditorDocument.fromText(text, { schema: object({ enemy: { oneOf: [bat, orc] } }) });
    const inspector = await mount(html`<gz-inspector .store=${store}></gz-inspector>`);
    const { id } = inspector.value.enemy;
    await choose(inspector, 'Enemy', 'Orc');
    expect(inspector.value.enemy).to.eql({ id, type: 'orc', hp: 7, axes: 1 });
    await choose(inspector, 'Enemy', 'Bat');
    expect(inspector.store.serialize()).to.equal(text);
  });

  it('keeps them between objects that have no tag', async () => {
    const shape = (title, key) => ({ title, type: 'object', properties: { [key]: number(1) }, required: [key] });
    const schema = object({ area: { anyOf: [shape('Circle', 'radius'), shape('Square', 'side')] } });
    const inspector = await inspect({ area: { id: 'a1', radius: 4 } }, schema);
    await choose(inspector, 'Type of Area', 'Square');
    expect(inspector.value.area).to.eql({ id: 'a1', side: 1 });
  });
});
