// Each is one literal, so that a bundler leaves out those that a game does not import.
import type { CameraProfile } from '../../../formats/camera-profile.js';

/** Seen from above: pans by drag, keys and the view's edge, and zooms about the pointer. */
export const strategyMapProfile: CameraProfile = {
  format: 'gizmokit/camera-profile',
  version: 1,
  name: 'Strategy map',
  area: { type: 'rect', center: { x: 0, y: 0 }, size: { x: 4000, y: 3000 } },
  units: [
    { name: 'Pan', input: { type: 'drag' }, action: { type: 'move' } },
    { name: 'Middle pan', input: { type: 'drag', button: 'middle' }, action: { type: 'move' } },
    { name: 'Keys', input: { type: 'keys', speed: 800 }, action: { type: 'move', duration: 0.15, easing: 'smooth' } },
    { name: 'Edge', input: { type: 'edge' }, action: { type: 'move', duration: 0.25, easing: 'smooth' } },
    {
      name: 'Zoom',
      input: { type: 'wheel' },
      action: { type: 'zoom', min: 0.5, max: 3, duration: 0.15, easing: 'smooth' },
    },
    { name: 'Pinch', input: { type: 'pinch' }, action: { type: 'zoom', min: 0.5, max: 3 } },
    {
      name: 'Zoom keys',
      input: { type: 'keys', left: [], right: [], up: ['KeyE', 'Equal'], down: ['KeyQ', 'Minus'], speed: 1000 },
      action: { type: 'zoom', min: 0.5, max: 3, duration: 0.15, easing: 'smooth' },
    },
    { name: 'Look', input: { type: 'doubleClick' }, action: { type: 'moveTo', duration: 0.4, easing: 'smooth' } },
  ],
};

/** Follows `player`, looks where it runs and lets it jump. The call `shake` shakes it. */
export const platformerProfile: CameraProfile = {
  format: 'gizmokit/camera-profile',
  version: 1,
  name: 'Platformer',
  area: { type: 'rect', center: { x: 0, y: 0 }, size: { x: 3000, y: 1000 } },
  units: [
    {
      name: 'Follow',
      input: { type: 'always' },
      action: { type: 'follow', target: 'player', deadZone: { x: 80, y: 160 }, lookAhead: { x: 0.5, y: 0 } },
    },
    { name: 'Shake', input: { type: 'call', name: 'shake' }, action: { type: 'shake', ignoreArea: true } },
  ],
};

/** Follows `player` within its room, and glides from room to room. The call `shake` shakes it. */
export const roomsProfile: CameraProfile = {
  format: 'gizmokit/camera-profile',
  version: 1,
  name: 'Rooms',
  area: {
    type: 'rooms',
    target: 'player',
    duration: 0.6,
    rooms: [
      { name: 'Hall', center: { x: 128, y: 112 }, size: { x: 256, y: 224 } },
      { name: 'Vault', center: { x: 384, y: 112 }, size: { x: 256, y: 224 } },
    ],
  },
  units: [
    {
      name: 'Follow',
      input: { type: 'always' },
      action: { type: 'follow', target: 'player', deadZone: { x: 32, y: 32 } },
    },
    {
      name: 'Shake',
      input: { type: 'call', name: 'shake' },
      action: { type: 'shake', amplitude: 6, ignoreArea: true },
    },
  ],
};

/** Frames the ground points of all the targets. The call `hit` shakes it. */
export const brawlerProfile: CameraProfile = {
  format: 'gizmokit/camera-profile',
  version: 1,
  name: 'Brawler',
  area: { type: 'rect', center: { x: 0, y: 0 }, size: { x: 1920, y: 720 } },
  units: [
    {
      name: 'Frame the fight',
      input: { type: 'always' },
      action: { type: 'fit', ground: true, offset: { x: 0, y: -80 }, padding: 140, min: 0.6, max: 1.2 },
    },
    {
      name: 'Hit',
      input: { type: 'call', name: 'hit' },
      action: { type: 'shake', amplitude: 12, duration: 0.3, ignoreArea: true },
    },
  ],
};

/** Like a phone's map: glides on after a flick, pinches, and zooms in on a double tap. */
export const touchMapProfile: CameraProfile = {
  format: 'gizmokit/camera-profile',
  version: 1,
  name: 'Touch map',
  area: { type: 'rect', center: { x: 0, y: 0 }, size: { x: 4000, y: 3000 } },
  units: [
    { name: 'Pan', input: { type: 'drag' }, action: { type: 'move' } },
    { name: 'Glide', input: { type: 'release' }, action: { type: 'inertia' } },
    { name: 'Pinch', input: { type: 'pinch' }, action: { type: 'zoom', min: 0.5, max: 4 } },
    {
      name: 'Double tap',
      input: { type: 'doubleClick' },
      action: { type: 'zoom', factor: 2, min: 0.5, max: 4, duration: 0.25, easing: 'smooth' },
    },
    {
      name: 'Wheel',
      input: { type: 'wheel' },
      action: { type: 'zoom', min: 0.5, max: 4, duration: 0.15, easing: 'smooth' },
    },
    { name: 'Keys', input: { type: 'keys' }, action: { type: 'move', duration: 0.15, easing: 'smooth' } },
  ],
};
