export { GzStateGraph } from '../elements/state-graph.js';
