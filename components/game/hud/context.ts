import { createContext } from '@lit/context';
import type { WorldFrame } from './model/world.js';

/** Something that a HUD keeps on a point of the world. A HUD measures all of them before it places any, so that layout runs once. */
export interface WorldFollower {
  measure(frame: WorldFrame | undefined): void;
  place(frame: WorldFrame | undefined): void;
}

/** What a HUD gives to the anchors inside it. */
export interface HudWorld {
  /** Places the follower soon, and then at the end of every frame. Returns the function that stops. */
  follow(follower: WorldFollower): () => void;
}

export const hudContext = createContext<HudWorld>('gizmokit/hud@1');
