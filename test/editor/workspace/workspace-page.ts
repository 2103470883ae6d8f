import '../../../components/elements/document.js';
import '../../../components/elements/workspace.js';
import { afterTest, mount, textOf } from '../../support/page.js';

export const inspector = (title, attributes = '') =>
  `<gz-inspector data-panel="${title}" value='{"${title.toLowerCase()}": 1}' ${attributes}></gz-inspector>`;

export const THREE_PANELS = inspector('Hero') + inspector('Enemy') + inspector('Shop', 'data-dock="left"');

let draftCount = 0;

/** Each inspector keeps its drafts apart, so that no test is asked about the work of another. */
const withOwnDrafts = (markup) => markup.replace(/<gz-inspector /g, (tag) => `${tag}persist="draft-${++draftCount}" `);

/** A workspace of 780 by 560 px around a game. */
export function mountWorkspace(children = THREE_PANELS, attributes = 'open') {
  afterTest(() => localStorage.clear());
  return mount(`<gz-workspace ${attributes} style="width: 780px; height: 560px">
    <canvas tabindex="0" style="display: block; width: 100%; height: 100%"></canvas>${withOwnDrafts(children)}
  </gz-workspace>`);
}

export const own = (workspace, name) => workspace.shadowRoot.querySelector(`[part~="${name}"]`);
export const allOwn = (workspace, name) => [...workspace.shadowRoot.querySelectorAll(`[part~="${name}"]`)];
export const tabOf = (workspace, title) => allOwn(workspace, 'tab').find((tab) => textOf(tab) === title);
export const panelOf = (workspace, title) => workspace.querySelector(`[data-panel="${title}"]`);

/** The button of this part name in the dock that holds a tab. */
export const dockButton = (workspace, title, name) =>
  tabOf(workspace, title).closest('[part~=dock]').querySelector(`[part~=${name}]`);

/** The titles in each dock, from the left. */
export function docksOf(workspace) {
  const docks = allOwn(workspace, 'dock').sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x);
  return docks.map((dock) => [...dock.querySelectorAll('[part~=tab]')].map(textOf).join('+')).join(' ');
}

/** An element's left, top, width and height inside the workspace. */
export function boxIn(workspace, element) {
  const [outer, { x, y, width, height }] = [workspace, element].map((each) => each.getBoundingClientRect());
  return [x - outer.x, y - outer.y, width, height].map(Math.round);
}

/** Takes every save, and lists its name and value. `answer` may delay or fail it. */
export function takeSaves(target, answer = () => undefined) {
  const saved = [];
  target.addEventListener('gz-save', (event) =>
    event.waitUntil((async () => (await answer(event), saved.push([event.name, event.value])))()),
  );
  return saved;
}
