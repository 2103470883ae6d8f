// gizmokit/devtools: the editors of a game's files, from one call.
import './elements/workspace.js';
import { fault, say } from './core/model/message.js';
import { devServer } from './editor/document/model/dev-server.js';
import { loadWorkspace } from './editor/workspace/saved-layout.js';
import type { GzWorkspace } from './editor/workspace/workspace.js';

export type DevtoolsOptions = Partial<Pick<GzWorkspace, 'view' | 'pause' | 'step' | 'open' | 'toggle' | 'persist'>>;

/** Returns the page's `<gz-workspace>`, and makes it if there is none. An option that is left out keeps its value. */
export function devtools(options: DevtoolsOptions = {}): GzWorkspace {
  const workspace = document.querySelector('gz-workspace') ?? create(options.persist);
  const unknown = Object.keys(options).find((name) => !(name in workspace));
  if (unknown) throw fault(TypeError, say('devtools() has no option "{name}".', { name: unknown }));
  Object.assign(workspace, options);
  // Beside the body, where a game that empties or transforms the body does not affect it.
  if (!workspace.isConnected) document.documentElement.append(workspace);
  return workspace;
}

/** Several projects take turns at a dev server's address, and each keeps a layout of its own. */
function create(persist = `devtools ${devServer()?.project ?? location.pathname}`): GzWorkspace {
  const { open = true } = loadWorkspace(persist);
  return Object.assign(document.createElement('gz-workspace'), { overPage: true, persist, open });
}
