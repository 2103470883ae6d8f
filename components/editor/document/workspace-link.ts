import { ContextConsumer, createContext } from '@lit/context';
import type { ReactiveController } from 'lit';
import { Subscription } from '../../core/subscription.js';
import type { DocumentElement } from './document-element.js';
import { isPartOfEditor } from './editor-events.js';

export type WorkspaceEditor = DocumentElement & { save(): Promise<void> };

/** Adds the document that an editor shows now to a workspace. Returns the function that takes it out again. */
export type JoinWorkspace = (editor: WorkspaceEditor) => () => void;

export const workspaceContext = createContext<JoinWorkspace>('gizmokit/workspace@1');

/** Keeps an editor's document in the `<gz-workspace>` around the editor, if there is one. */
export class WorkspaceLink implements ReactiveController {
  #join?: JoinWorkspace;

  constructor(host: WorkspaceEditor) {
    host.addController(this);
    const joined = new Subscription(
      host,
      () => this.#join && host.store,
      () => this.#join!(host),
    );
    const callback = (join: JoinWorkspace): void => {
      // The context root replays old requests, also for an element that has since left.
      if (!host.isConnected || join === this.#join || isPartOfEditor(host)) return;
      joined.hostDisconnected();
      this.#join = join;
      joined.sync();
    };
    new ContextConsumer(host, { context: workspaceContext, subscribe: true, callback });
  }

  hostDisconnected(): void {
    this.#join = undefined;
  }
}
