import type { Rect } from '../../../core/model/geometry.js';
import type { Vec2, Vec3 } from '../../../core/model/vector.js';
import type { View } from '../../../core/model/view.js';
import type { StageFrame } from '../../../stage/stage.js';
import { colorNumber } from './css-color.js';
import type { Ink, Site } from '../model/handle.js';
import type { Note } from '../model/view/labels.js';

export type CanvasFrame = StageFrame<Exclude<Ink, 'shadow'>>;

/** The pixels of a dash, and of the gap after it. */
export const DASH = 4;

/** The colour of a handle that is not selected, unless it is the usual one. */
export function colorOfSite({ dimmed, mark }: Site, { theme }: CanvasFrame): number | undefined {
  return dimmed ? theme.colors.muted : colorNumber(mark.color);
}

/** What every pen of one frame knows, whatever it draws on. */
export class FramePen {
  selected = false;
  hot: string | undefined;
  hotAt: Vec3 | undefined;
  /** Takes the place of the ink `handle`. */
  color: number | undefined;
  /** Multiplies the alpha of all that is drawn. */
  opacity = 1;
  readonly notes: Note[] = [];
  readonly area: Rect;

  constructor(
    readonly view: View,
    readonly frame: CanvasFrame,
  ) {
    this.area = { left: 0, top: 0, right: frame.width, bottom: frame.height };
  }

  note(text: string, at: Vec2): void {
    this.notes.push({ text, at });
  }

  protected colorOf(ink: Ink): number {
    if (ink === 'shadow') return 0;
    return (ink === 'handle' ? this.color : undefined) ?? this.frame.theme.colors[ink];
  }
}
