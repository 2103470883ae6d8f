import { Container, LabelGroup, NumericInput } from '@playcanvas/pcui';
import '@playcanvas/pcui/styles';
import { expect } from 'chai';
import GUI from 'lil-gui';
import '../../components/elements/inspector.js';

const numbers = (size) => Object.fromEntries(Array.from({ length: size }, (_, index) => [`value${index}`, index]));

function panel() {
  const element = document.body.appendChild(document.createElement('div'));
  element.style.cssText = 'display: grid; width: 320px; height: 800px; overflow: auto';
  return element;
}

const inputsOf = (root) =>
  [...(root.shadowRoot ?? root).querySelectorAll('*')].flatMap((each) =>
    each.shadowRoot ? inputsOf(each) : each.matches('input:not([role=searchbox])') ? each : [],
  );
const shows = (root, index, value) => expect(inputsOf(root)[index].value).to.equal(String(value));

const schemaOf = (value) => ({
  properties: Object.fromEntries(Object.keys(value).map((key) => [key, { type: 'number' }])),
});

const inspect = (parent, value, schema) =>
  parent.appendChild(Object.assign(document.createElement('gz-inspector'), { value, schema }));

const mounting = (name, describe) => ({
  name,
  size: 1000,
  frames: 1,
  peerName: 'lil-gui',
  limit: 0.5,
  async ours(size) {
    const [parent, value] = [panel(), numbers(size)];
    const schema = describe?.(value);
    return { frame: () => inspect(parent, value, schema).ready, check: () => void shows(parent, 20, 20) };
  },
  peer(size) {
    const [container, value] = [panel(), numbers(size)];
    const frame = () => {
      const gui = new GUI({ container });
      for (const key of Object.keys(value)) gui.add(value, key);
    };
    return { frame, check: () => void shows(container, 20, 20) };
  },
});

export default [
  mounting('mount and paint an inspector of numbers'),
  mounting('the same with a schema, once the code for schemas has loaded', schemaOf),
  {
    name: 'change one of those',
    size: 1000,
    peerName: 'PCUI',
    limit: 0.5,
    async ours(size) {
      const inspector = inspect(panel(), numbers(size), schemaOf(numbers(size)));
      await inspector.ready;
      return {
        frame: (index) => inspector.store.set('/value5', 100 + index),
        check: () => void shows(inspector, 5, 139),
      };
    },
    peer(size) {
      const container = new Container();
      const fields = Object.entries(numbers(size)).map(([text, value]) => {
        const field = new NumericInput({ value });
        container.append(new LabelGroup({ text, field }));
        return field;
      });
      panel().append(container.dom);
      return { frame: (index) => void (fields[5].value = 100 + index), check: () => void shows(container.dom, 5, 139) };
    },
  },
];
