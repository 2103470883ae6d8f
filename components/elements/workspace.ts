import './camera-profile-editor.js';
import './event-timeline.js';
import './inspector.js';
import './outliner.js';
import './state-graph.js';
import './vector-canvas.js';
import { GzWorkspace } from '../editor/workspace/workspace.js';
import { define } from '../core/define.js';

define('gz-workspace', GzWorkspace);

export { GzWorkspace };

declare global {
  interface HTMLElementTagNameMap {
    'gz-workspace': GzWorkspace;
  }
}
