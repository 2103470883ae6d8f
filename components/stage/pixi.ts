// The lazy chunk: all of pixi that the kit uses. Only `loadPixi` imports this file as a value.
// Each name costs bytes, and meshes and filters are left out because they do not work on every renderer.
export { Container, Graphics, Matrix, Particle, ParticleContainer, Sprite, Texture } from 'pixi.js';
export { leaseRenderer } from './pixi-renderers.js';
export { Textures } from './pixi-textures.js';
