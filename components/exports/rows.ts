export { GzCurveField } from '../elements/curve-field.js';
export { GzGradientField } from '../elements/gradient-field.js';
export { GzOutliner } from '../elements/outliner.js';
export { GzRowActionEvent } from '../editor/inspector/events.js';
