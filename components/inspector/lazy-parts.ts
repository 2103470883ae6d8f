// What few documents need comes in chunks of its own.
import { lazyPart } from '../foundation/lazy-parts.js';

export const choiceControls = lazyPart(() => import('./choice-controls.js'));
export const rareControls = lazyPart(() => import('./rare-controls.js'));
export const colorControls = lazyPart(() => import('./color-controls.js'));
export const listTools = lazyPart(() => import('./list-tools.js'));
export const mapTools = lazyPart(() => import('./map-tools.js'));
export const rowMenu = lazyPart(() => import('./row-menu.js'));
export const rowSearch = lazyPart(() => import('./model/search.js'));
