import { expect } from 'chai';
import '../../components/elements/toolbar.js';
import '../../components/elements/workspace.js';

const keys = Array.from({ length: 200 }, (_, index) => `value${index}`);
const value = Object.fromEntries(keys.map((key, index) => [key, index]));
const schema = { properties: Object.fromEntries(keys.map((key) => [key, { type: 'number', minimum: 0 }])) };

/** Each document has an unsaved edit. The first one's inspector is on show, at 300 by 700 px. */
async function editing(page, inspectors) {
  document.body.append(page);
  await Promise.all([page, ...inspectors].map(({ ready }) => ready));
  for (const { store } of inspectors) store.set('/value1', 7);
  const [first] = inspectors;
  return {
    frame: (index) => first.store.set('/value0', 100 + index),
    check: () => {
      const box = first.shadowRoot.querySelector('gz-number-field').shadowRoot.querySelector('input');
      expect([box.value, box.checkVisibility()]).to.eql(['139', true]);
    },
  };
}

const inspector = () => Object.assign(document.createElement('gz-inspector'), { value, schema, noDrafts: true });

export default [
  {
    name: 'an edit, with documents open in a workspace',
    size: 10,
    peerName: 'the same document alone, with its toolbar',
    limit: 1.2,
    ours(size) {
      const workspace = Object.assign(document.createElement('gz-workspace'), { open: true, style: 'height: 700px' });
      const inspectors = Array.from({ length: size }, inspector);
      inspectors.forEach((each, index) => (workspace.appendChild(each).dataset.panel = `File ${index}`));
      return editing(workspace, inspectors);
    },
    peer() {
      const [page, alone] = [document.createElement('div'), inspector()];
      page.style.cssText = 'display: grid; grid-template: auto 1fr / 300px; height: 700px';
      page.append(Object.assign(document.createElement('gz-toolbar'), { store: alone.store }), alone);
      return editing(page, [alone]);
    },
  },
];
