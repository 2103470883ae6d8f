import type { ReactiveController, ReactiveElement } from 'lit';
import { consume, isTextEntry } from '../../core/dom.js';
import { isComposing, type Shortcut } from '../../core/keys.js';
import { documentShortcutOf, isEditor } from '../document/editor-events.js';

interface Host extends ReactiveElement {
  readonly open: boolean;
  readonly toggle: string;
}

/** Hears a workspace's keys on their way down from the window, before a game can stop them. */
export class WorkspaceShortcuts implements ReactiveController, EventListenerObject {
  readonly #host: Host;
  readonly #run: (command: Shortcut | 'toggle') => void;

  constructor(host: Host, run: (command: Shortcut | 'toggle') => void) {
    this.#host = host;
    this.#run = run;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('keydown', this, true);
  }

  hostDisconnected(): void {
    removeEventListener('keydown', this, true);
  }

  handleEvent(event: KeyboardEvent): void {
    const command = this.#commandOf(event);
    if (!command || !isRendered(this.#host)) return;
    consume(event);
    if (!event.repeat || command === 'undo' || command === 'redo') this.#run(command);
  }

  #commandOf(event: KeyboardEvent): Shortcut | 'toggle' | undefined {
    const host = this.#host;
    const path = event.composedPath();
    const around = path.find((target) => (target as Element).localName === host.localName);
    if (event.defaultPrevented || (around && around !== host)) return undefined;
    if (host.toggle && event.code === host.toggle) {
      const hasModifier = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
      const types = isTextEntry(path[0]) && !/^F\d+$/.test(event.code);
      if (!hasModifier && !types && !isComposing(event)) return 'toggle';
    }
    // An editor elsewhere on the page keeps the shortcuts of its own document.
    const editor = path.find(isEditor);
    const isOurs = around || !editor || editor.documentSession.workspace === host;
    return host.open && isOurs ? documentShortcutOf(event) : undefined;
  }
}

const isRendered = (element: Element): boolean =>
  element.checkVisibility() || getComputedStyle(element).display === 'contents';
