export * from '../elements/skin.js';
export * from '../elements/sprite.js';
