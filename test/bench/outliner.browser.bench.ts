import { expect } from 'chai';
import '../../components/elements/outliner.js';
import { EditorDocument } from '../../components/runtime.js';

const schema = { properties: { things: { items: { properties: { at: { 'x-handle': true } } } } } };

function mounting(size) {
  const things = Array.from({ length: size }, (_, index) => ({ name: `Coin ${index}`, at: { x: index, y: 0 } }));
  const store = new EditorDocument({ things }, { schema });
  const outliner = Object.assign(document.createElement('gz-outliner'), { store });
  outliner.style.cssText = 'width: 280px; height: 800px';
  return {
    frame: () => document.body.appendChild(outliner).ready,
    check: () => void expect(outliner.shadowRoot.querySelector('#row-20').ariaSetSize).to.equal(String(size)),
  };
}

export default [
  {
    name: 'mount an outliner of things',
    size: 10_000,
    frames: 1,
    peerName: 'one of a tenth as many',
    limit: 3,
    ours: mounting,
    peer: (size) => mounting(size / 10),
  },
];
