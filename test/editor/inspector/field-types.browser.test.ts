import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/elements/inspector.js';
import { control, mount } from '../../support/page.js';
import { mouse } from '../../support/user.js';

it("lets a user's field accept by a keyword, render a template and write", async () => {
  const stars = {
    kind: 'field',
    type: 'stars',
    accepts: (value, path, { keyword }) => keyword('maximum') === 5,
    render: ({ value, write }) => html`<button aria-label="More" @click=${() => write(value + 1)}>${value}</button>`,
  };
  const schema = { properties: { rank: { maximum: 5 } } };
  const inspector = await mount(
    html`<gz-inspector .value=${{ hp: 1, rank: 2 }} .schema=${schema} .types=${[stars]}></gz-inspector>`,
  );
  await mouse.click(control(inspector, 'More'));
  expect([inspector.value, control(inspector, 'More').textContent]).to.eql([{ hp: 1, rank: 3 }, '3']);
});
