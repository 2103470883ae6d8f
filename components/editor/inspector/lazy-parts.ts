// What few documents need comes in chunks of its own.
import { LazyModule } from '../../core/load/model/lazy-module.js';

export const choiceControls = new LazyModule(() => import('./controls/choice-controls.js'));
export const rareControls = new LazyModule(() => import('./controls/rare-controls.js'));
export const colorControls = new LazyModule(() => import('./controls/color-controls.js'));
export const listTools = new LazyModule(() => import('./lists/list-tools.js'));
export const mapTools = new LazyModule(() => import('./lists/map-tools.js'));
export const rowMenu = new LazyModule(() => import('./row-menu.js'));
export const rowSearch = new LazyModule(() => import('./model/search.js'));
