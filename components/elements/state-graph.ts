import { GzStateGraph } from '../editor/state-graph/state-graph.js';
import { define } from '../core/define.js';
import './inspector.js';

define('gz-state-graph', GzStateGraph);

export { GzStateGraph };

declare global {
  interface HTMLElementTagNameMap {
    'gz-state-graph': GzStateGraph;
  }
}
