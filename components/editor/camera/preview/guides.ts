import type { Graphics } from 'pixi.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { StageFrame } from '../../../stage/stage.js';
import { deadZones, goalOf } from '../model/activity.js';
import type { CameraRig } from '../../../game/camera/model/camera-rig.js';
import { areaOutlines, cornersOf } from '../model/outlines.js';
import type { Trail } from '../../../game/camera/model/trail.js';

type GuideColor = 'stage' | 'accent' | 'selection' | 'text' | 'x';

/** Draws an area that the game has put in force with `setArea`. The profile's own area has handles instead. */
export function drawGameArea(
  pen: Graphics,
  { theme: { colors } }: StageFrame<GuideColor>,
  rig: CameraRig,
  toPixels: (world: Vec2) => Vec2,
): void {
  if (!rig.internals.areaOverride) return;
  for (const rim of areaOutlines(rig)) pen.poly(rim.map(toPixels), true).stroke({ color: colors.accent, width: 4 });
}

/** Draws the dead zones, the camera's path and goal, and under `debug` the goals that were given up on the way. */
export function drawGuides(
  pen: Graphics,
  { theme: { colors } }: StageFrame<GuideColor>,
  rig: CameraRig,
  { points: trail, traced }: Trail,
  toPixels: (world: Vec2) => Vec2,
): void {
  /** Strokes a line over a dark outline, so that it shows on any ground. */
  const stroke = (color: GuideColor, shape: () => unknown): void => {
    shape();
    pen.stroke({ color: colors.stage, alpha: 0.55, width: 4, join: 'round', cap: 'round' });
    shape();
    pen.stroke({ color: colors[color], width: 2, join: 'round', cap: 'round' });
  };
  const line = (color: GuideColor, points: readonly Vec2[]): void =>
    stroke(color, () => pen.poly(points.map(toPixels), false));
  const ring = (color: GuideColor, at: Vec2, radius: number): void => {
    const { x, y } = toPixels(at);
    stroke(color, () => pen.circle(x, y, radius));
  };

  for (const zone of deadZones(rig)) {
    if (zone.width + zone.height === 0) continue;
    const corners = cornersOf(zone).map(toPixels);
    pen.poly(corners).fill({ color: colors.selection, alpha: 0.16 });
    // The canvas renderer closes a polygon only when it is told to.
    stroke('selection', () => pen.poly(corners, true));
  }

  trail.map(toPixels).forEach(({ x, y }, index) => {
    pen.circle(x, y, 2).fill({ color: colors.text, alpha: (0.9 * (index + 1)) / trail.length });
  });

  const { wanted, filtered, goal } = (rig.profile.debug && traced) || {};
  if (wanted && filtered && goal) {
    line('x', [wanted, filtered, goal]);
    ring('x', wanted, 3);
    ring('x', filtered, 5);
  }

  const { steady } = rig.internals.steering.motion;
  const heading = goalOf(rig);
  line('accent', [steady, heading]);
  ring('accent', heading, 8);
  const { x, y } = toPixels(steady);
  stroke('text', () =>
    pen
      .moveTo(x - 4, y)
      .lineTo(x + 4, y)
      .moveTo(x, y - 4)
      .lineTo(x, y + 4),
  );
}
