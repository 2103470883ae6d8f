import type { ReactiveController } from 'lit';
import { composedContains } from '../../core/dom.js';
import type { GzElement } from '../../core/element.js';
import { say } from '../../core/model/message.js';
import { SIDES, type PanelPlace } from './model/layout.js';

export interface Panel extends PanelPlace {
  readonly element: HTMLElement;
  readonly title: string;
  /** The name of its slot. It stays the same while the element is a panel. */
  readonly slot: string;
}

/** Keeps the list of a workspace's children that have `data-panel`, and gives each a slot of its own. */
export class Panels implements ReactiveController {
  readonly #host: GzElement;
  readonly #observer = new MutationObserver(() => this.#read());
  #all: readonly Panel[] = [];
  #slotCount = 0;

  constructor(host: GzElement) {
    this.#host = host;
    host.addController(this);
  }

  /** The same list until a panel comes, goes or is renamed. */
  get all(): readonly Panel[] {
    return this.#all;
  }

  around(node: Node): Panel | undefined {
    return this.#all.find(({ element }) => composedContains(element, node));
  }

  hostConnected(): void {
    this.#read();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  #read(): void {
    const host = this.#host;
    const children = [...host.children] as HTMLElement[];
    // Not the whole subtree, which holds a game that may change in every frame.
    this.#observer.disconnect();
    this.#observer.observe(host, { childList: true });
    for (const child of children) this.#observer.observe(child, { attributeFilter: ['data-panel', 'data-dock', 'id'] });

    const former = this.#all;
    const panels: Panel[] = [];
    for (const element of children.filter((child) => child.hasAttribute('data-panel'))) {
      const title = element.dataset.panel || element.id || element.localName;
      let id = element.id || title;
      while (panels.some((panel) => panel.id === id)) id += '+';
      const side = SIDES.find((each) => each === element.dataset.dock) ?? 'right';
      const slot = former.find((panel) => panel.element === element)?.slot ?? `panel-${++this.#slotCount}`;
      panels.push({ id, title, side, slot, element });
    }
    const misspelt = panels.map(({ element }) => element.dataset.dock).find((side) => side && !isSide(side));
    if (misspelt)
      host.showError(say('"{side}" is not left, right, top or bottom.', { side: misspelt }), 'data-dock', 'dock');
    else host.clearError('dock');

    if (panels.length === former.length && panels.every((panel, index) => isSame(panel, former[index]!))) return;
    for (const { element, slot } of former)
      if (element.slot === slot && !panels.some((panel) => panel.slot === slot)) element.removeAttribute('slot');
    for (const { element, slot } of panels) element.slot = slot;
    this.#all = panels;
    host.requestUpdate();
  }
}

const isSide = (text: string): boolean => SIDES.some((side) => side === text);

const isSame = (a: Panel, b: Panel): boolean =>
  a.element === b.element && a.id === b.id && a.title === b.title && a.side === b.side;
