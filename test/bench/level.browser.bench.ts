import { expect } from 'chai';
import '../../components/elements/vector-canvas.js';

const [WIDTH, HEIGHT] = [1200, 700];
/** In pixels for each frame. The whole pan brings a new row of patches into view. */
const STEP = 12;

/** Every cell has a tile of floor, rock, water or rug. */
function mapOf(side) {
  const data = Array.from({ length: side * side }, (_, index) => 1 + ((index * 7 + Math.floor(index / side)) % 8));
  return {
    orientation: 'orthogonal',
    ...{ width: side, height: side, tilewidth: 16, tileheight: 16 },
    tilesets: [{ firstgid: 1, image: 'assets/cellar.png', tilewidth: 16, tileheight: 16 }],
    layers: [{ type: 'tilelayer', width: side, height: side, data }],
  };
}

async function panOver(side) {
  const canvas = Object.assign(document.createElement('gz-vector-canvas'), { value: mapOf(side), noDrafts: true });
  canvas.style.cssText = `width: ${WIDTH}px; height: ${HEIGHT}px`;
  await document.body.appendChild(canvas).ready;
  canvas.shadowRoot.querySelector('[part~=zoom-reset]').click();
  await canvas.ready;
  const view = canvas.shadowRoot.querySelector('[part~=view]');
  const send = (type, y, more) => {
    const init = { clientX: 600, clientY: y, pointerType: 'mouse', isPrimary: true, bubbles: true, composed: true };
    view.dispatchEvent(new PointerEvent(type, { ...init, buttons: 4, ...more }));
  };
  const start = canvas.toClient({ x: 0, y: 0 });
  send('pointerdown', 100, { button: 1 });
  const frame = (index) => send('pointermove', 100 + STEP * (index + 1), {});
  const check = async () => {
    expect(canvas.toClient({ x: 1, y: 0 })).to.eql({ x: start.x + 1, y: start.y + 40 * STEP });
    // WebGL's picture can be read only in the frame that draws it, so this takes one more step.
    frame(40);
    await canvas.updateComplete;
    await new Promise(requestAnimationFrame);
    const brush = new OffscreenCanvas(1, 1).getContext('2d');
    brush.drawImage(canvas.shadowRoot.querySelector('canvas'), -601, -101);
    expect(brush.getImageData(0, 0, 1, 1).data[3]).to.equal(255);
  };
  return { frame, check };
}

export default [
  {
    name: 'pan over 1,000 by 1,000 tiles',
    size: 1_000_000,
    // A file of more would pass the limit on a file's size.
    maxSize: 4_000_000,
    peerName: '100 by 100 tiles',
    limit: 2,
    ours: (size) => panOver(Math.round(Math.sqrt(size))),
    peer: () => panOver(100),
  },
];
