import { expect } from 'chai';
import fc from 'fast-check';
import { html } from 'lit';
import '../../../components/elements/transform-inspector.js';
import { findAll, mount, record, settled, textOf } from '../../support/page.js';
import { holds } from '../../support/property.js';
import { COLORS, showsColor, spotOf } from './canvas-harness.js';
import { cone } from './fixtures.js';
import { richLevel, richSchema } from './rich-level.js';

const NUMBERS = ['0', '-1', '16', '1e-9', '5e-324', '1e6', '1e308', 'NaN', 'Infinity'];
const WORDS = [null, '', ' ', 'false', '__proto__', '<b>', '/', '/hero', '/fence/0', 'hero', '/~'];
const SPACES = [
  'null',
  '[]',
  '{',
  '{"pixelsPerUnit":5e-324}',
  '{"pixelsPerUnit":1e6,"depthRatio":-1e6}',
  '{"origin":null}',
  '{"maxZ":1e15,"depthRatio":0}',
];
const TEXTS = {
  projection: ['screen', 'top', '2.5d', 'isometric', '3d'],
  plane: ['xy', 'xz', 'yz'],
  snap: NUMBERS,
  space: SPACES,
  'space-path': [],
  'background-path': [],
  'background-scale': NUMBERS,
  path: [],
  gizmo: [],
};
const settings = fc.oneof(
  ...Object.entries(TEXTS).map(([name, texts]) =>
    fc.tuple(fc.constant(name), fc.constantFrom(...texts, ...texts, ...WORDS)),
  ),
);

describe('odd attributes on the canvas and the transform inspector', () => {
  it('give a picture or a clear message, and leave no trace once they are gone', async () => {
    const page = await mount(
      html`<gz-document .value=${richLevel} .schema=${richSchema} .types=${[cone]}>
        <gz-vector-canvas background=${document.createElement('canvas').toDataURL()}></gz-vector-canvas>
        <gz-transform-inspector path="/hero"></gz-transform-inspector>
      </gz-document>`,
    );
    const [canvas] = page.children;
    const accidents = record(window, 'error', 'unhandledrejection');
    const use = async (changes) => {
      for (const element of page.children) {
        for (const [name, text] of changes) {
          if (text === null) element.removeAttribute(name);
          else element.setAttribute(name, text);
        }
      }
      await Promise.all([...page.children].map(({ updateComplete }) => updateComplete));
      await settled(page);
      expect(accidents.map((event) => event.message ?? event.reason)).to.eql([]);
      expect(findAll(page, '[part~="error"]').map(textOf).join()).not.to.match(
        /Cannot |can't |is not a function|is (null|undefined)/,
      );
      for (const { position } of canvas.handles) expect(canvas.toClient(position).x).to.be.finite;
    };
    await holds(fc.asyncProperty(fc.array(settings, { minLength: 2, maxLength: 4 }), use), 20);

    page.lastElementChild.remove();
    await use(Object.keys(TEXTS).map((name) => [name, null]));
    expect(canvas.matches(':state(error)')).to.equal(false);
    await showsColor(spotOf(canvas, '/fence/2'), COLORS.handle);
  });
});
