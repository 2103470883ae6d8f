import { html } from 'lit';
import '../../../components/elements/inspector.js';
import { control, findAll, mount, textOf } from '../../support/page.js';
import { keyboard } from '../../support/user.js';

/** The button gives Tab somewhere to go. Past the last control it would leave the page, each browser in its own way. */
export const inspect = (value, schema, types = []) =>
  mount(
    html`<gz-inspector style="width: 340px" .value=${value} .schema=${schema} .types=${types}></gz-inspector>
      <button>Next</button>`,
  );

export const textsOf = (root, name) => findAll(root, `[part~="${name}"]`).map(textOf);

export const labelled = (root, text) => findAll(root, '[part~=label]').find((label) => textOf(label) === text);

/** Picks from a dropdown by typing the start of an option. */
export async function choose(root, name, option) {
  control(root, name).focus();
  await keyboard.type(option.slice(0, 3));
  await keyboard.press('Enter');
  await root.ready;
}
