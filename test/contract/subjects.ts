// Every element, with what the contract needs to know in order to use it.
import { Animator, CameraRig, EditorDocument, Wallet } from '../../components/index.js';
import { findAll, mount, part, textOf } from '../support/page.js';
import { centerOf } from '../support/user.js';

const label = (text) => (element) => centerOf(findAll(element, '[part~=label]').find((each) => textOf(each) === text));

const transform = (x) => ({ position: { x, y: 10, z: 20 }, scale: 1 });
const profile = (name) => ({
  format: 'gizmokit/camera-profile',
  version: 1,
  area: { type: 'rect', center: { x: 0, y: 0 }, size: { x: 2000, y: 1000 } },
  units: [{ name, input: { type: 'drag' }, action: { type: 'move' } }],
});
const animator = (name) => ({
  format: 'gizmokit/animator',
  version: 1,
  states: [{ name, motion: { type: 'timed', duration: 1 }, events: [{ name, progress: 0.25 }] }],
});

/** `data(name)` is a value that shows the name. `grab` finds a point from which a drag to the right edits it. */
const editors = [
  { tag: 'gz-inspector', data: (name) => ({ speed: 1, [name]: name }), grab: label('Speed') },
  {
    tag: 'gz-vector-canvas',
    data: (name) => ({ [name]: { x: 10, y: 20 }, other: { x: 200, y: 120 } }),
    grab: (canvas) => canvas.toClient(canvas.handles[0].position),
  },
  { tag: 'gz-transform-inspector', data: (name) => ({ ...transform(0), name }), grab: label('Scale') },
  { tag: 'gz-camera-profile-editor', data: profile, grab: (editor) => centerOf(findAll(editor, '[part~=axis]')[0]) },
  { tag: 'gz-event-timeline', data: animator, grab: (timeline) => centerOf(part(timeline, 'marker')) },
];

/** They read a document as an editor does, and have no drag of their own. */
const readers = [
  { tag: 'gz-document', data: (name) => ({ name }) },
  { tag: 'gz-toolbar', data: (name) => ({ name }) },
  { tag: 'gz-animator', data: animator },
  { tag: 'gz-animation-preview', data: animator },
];

const documentModel = { property: 'store', provider: 'gz-document', create: () => new EditorDocument() };
const walletModel = { property: 'wallet', provider: 'gz-wallet', create: () => new Wallet() };
const rigModel = { property: 'rig', provider: 'gz-camera', create: () => new CameraRig() };
const animatorModel = { property: 'animator', provider: 'gz-animator', create: () => new Animator(animator('a')) };

export const documentSubjects = [...editors, ...readers].map((subject) => ({
  ...subject,
  properties: { value: subject.data('first') },
  models: [documentModel, ...(/timeline|preview/.test(subject.tag) ? [animatorModel] : [])],
}));

export const editorSubjects = documentSubjects.filter((subject) => subject.grab);

export const subjects = [
  ...documentSubjects,
  { tag: 'gz-number-field', properties: { label: 'Speed', value: 1 } },
  { tag: 'gz-vector-field', properties: { label: 'Spawn', value: { x: 1, y: 2, z: 3 } } },
  { tag: 'gz-type-select', properties: { label: 'Weapon', value: 'a', options: ['a', 'b'] } },
  { tag: 'gz-camera', properties: {} },
  { tag: 'gz-camera-scene', properties: { value: profile('first') }, models: [rigModel] },
  { tag: 'gz-wallet', properties: { balances: 'gold:5' }, models: [walletModel] },
  { tag: 'gz-currency-counter', properties: { value: 5 }, models: [walletModel] },
  { tag: 'gz-buy-button', properties: { reward: 'gold:5', textContent: 'Claim' }, models: [walletModel] },
  { tag: 'gz-shop-item', properties: { heading: 'Pouch', badge: 'New', reward: 'gold:500' }, models: [walletModel] },
];

export const create = (tag, properties = {}) => Object.assign(document.createElement(tag), properties);

/** Puts an element on the page, in a `div` with this style, and returns it once it is ready. */
export async function place(element, style = '') {
  (await mount(`<div style="${style}"></div>`)).append(element);
  await element.ready;
  return element;
}
