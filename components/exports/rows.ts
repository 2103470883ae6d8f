export { GzOutliner } from '../elements/outliner.js';
export { GzRowActionEvent } from '../editor/inspector/events.js';
