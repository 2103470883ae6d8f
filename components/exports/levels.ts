export type { PlaceObject } from '../editor/levels/placer.js';
