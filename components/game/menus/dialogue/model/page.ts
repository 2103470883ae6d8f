export interface LetterBox {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** A text that is laid out whole, in lines from the top down. */
export interface TextLayout {
  readonly count: number;
  readonly height: number;
  /** Undefined for a letter that is not drawn. */
  boxOf(index: number): LetterBox | undefined;
}

/** Some letters, from `start` to before `end`, and the band of the text that they lie in. */
export interface Band {
  readonly start: number;
  readonly end: number;
  readonly top: number;
  readonly bottom: number;
}

export interface Page extends Band {
  readonly lines: readonly Band[];
}

const middleOf = (box: Pick<LetterBox, 'top' | 'bottom'>): number => (box.top + box.bottom) / 2;

/** Follows a line from one letter to one of its ends. Gives the last letter that way, and the edge to the next line. */
function lineEnd(layout: TextLayout, from: number, step: 1 | -1): [index: number, edge: number] {
  let [top, bottom] = [Infinity, -Infinity];
  let index = from;
  for (; index >= 0 && index < layout.count; index += step) {
    const box = layout.boxOf(index);
    if (!box) continue;
    // Letters of different sizes share a line while either one's middle is level with the other.
    const middle = middleOf({ top, bottom });
    if (step > 0 && middleOf(box) > bottom && box.top > middle) return [index - 1, (bottom + box.top) / 2];
    if (step < 0 && middleOf(box) < top && box.bottom < middle) return [index + 1, (top + box.bottom) / 2];
    top = Math.min(top, box.top);
    bottom = Math.max(bottom, box.bottom);
  }
  return [index - step, step > 0 ? layout.height : 0];
}

/** The page that starts with the line of a letter: as many whole lines as fit the height, and at least one. */
export function pageAt(layout: TextLayout, letter: number, height: number): Page {
  const [start, top] = layout.count > 0 ? lineEnd(layout, letter, -1) : [0, 0];
  const lines: Band[] = [];
  let [end, bottom] = [start, top];
  while (end < layout.count) {
    const [last, edge] = lineEnd(layout, end, 1);
    // The edges between lines are estimates, and the space below a line's letters may be cut off.
    if (lines.length > 0 && edge - top > height + (edge - bottom) / 10) break;
    lines.push({ start: end, end: last + 1, top: bottom, bottom: edge });
    [end, bottom] = [last + 1, edge];
  }
  return { start, end, top, bottom, lines };
}
