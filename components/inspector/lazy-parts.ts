// What few documents need comes in chunks of its own.
import { LazyModule } from '../foundation/model/lazy-module.js';

export const choiceControls = new LazyModule(() => import('./choice-controls.js'));
export const rareControls = new LazyModule(() => import('./rare-controls.js'));
export const colorControls = new LazyModule(() => import('./color-controls.js'));
export const listTools = new LazyModule(() => import('./list-tools.js'));
export const mapTools = new LazyModule(() => import('./map-tools.js'));
export const rowMenu = new LazyModule(() => import('./row-menu.js'));
export const rowSearch = new LazyModule(() => import('./model/search.js'));
