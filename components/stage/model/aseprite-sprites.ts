// A sheet of several sprites lists the tags of one sprite after those of another, and does not say where they change.

interface Range {
  readonly from: number;
  readonly to: number;
}

/** No real sheet takes this many steps to share out. */
const MAX_STEPS = 2e6;

/** Up to two ways to share out the first tags, and the sprite of each tag in the first of them, as a chain. */
interface Ways {
  readonly count: number;
  readonly sprite: number;
  readonly tagCount: number;
  readonly before?: Ways;
}

/**
 * The sprite of each tag, or undefined unless only one answer is likely. `lasts` has each sprite's last frame. An answer
 * is likely if it is the only one that fits, or else the only one in which tags span their sprites from end to end.
 */
export function spritesOfTags(tags: readonly Range[], lasts: readonly number[]): number[] | undefined {
  let steps = 0;
  const share = (mustSpan: boolean, mustTagAll: boolean): Ways | undefined => {
    let reached = new Map<number, Ways>([[0, { count: 1, sprite: -1, tagCount: 0 }]]);
    lasts.forEach((last, sprite) => {
      if ((steps += reached.size) > MAX_STEPS) return reached.clear();
      const next = new Map(mustTagAll ? [] : reached);
      for (const [first, before] of reached) {
        let end = 0;
        for (let index = first; index < tags.length && steps++ < MAX_STEPS; index++) {
          const { from, to } = tags[index]!;
          // Aseprite sorts a sprite's tags by their first frame, and puts the longer of two first.
          const above = index > first ? tags[index - 1]! : undefined;
          if (to > last || (above && (from - above.from || above.to - to) <= 0)) break;
          end = Math.max(end, to);
          if (mustSpan && (tags[first]!.from > 0 || end < last)) continue;
          const count = Math.min(2, before.count + (next.get(index + 1)?.count ?? 0));
          next.set(index + 1, { count, sprite, tagCount: index + 1, before });
        }
      }
      reached = next;
    });
    const ways = reached.get(tags.length);
    return ways?.count === 1 && steps < MAX_STEPS ? ways : undefined;
  };
  const found = share(false, false) ?? share(true, true) ?? share(true, false);
  const sprites = tags.map(() => 0);
  for (let ways = found; ways?.before; ways = ways.before)
    sprites.fill(ways.sprite, ways.before.tagCount, ways.tagCount);
  return found && sprites;
}
