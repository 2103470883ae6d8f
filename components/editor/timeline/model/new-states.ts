import type { AnimatorData, AnimatorMotionData, AnimatorStateData } from '../../../formats/animator.js';
import { isObject, jsonEqual } from '../../../core/model/json.js';
import { unusedName } from '../../../core/model/unused-name.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { objectOf, objectsIn, textOf } from '../../../stage/model/sprite-sheet-fields.js';
import type { SpriteSheet } from '../../../stage/model/sprite-sheet.js';
import { finiteOr, listOf, MAX_CHILDREN } from '../../../game/animator/model/motion.js';
import { childrenLike, nextChild, type DirectionalChild } from './clips/directions.js';
import { clipsPlayedBy } from './clips/played-clips.js';

/** A new file. `reference` is the URL of its sheet, relative to the file, or a grid. */
export function newAnimator(states: readonly AnimatorStateData[], reference?: AnimatorData['sheet']): AnimatorData {
  return { format: 'gizmokit/animator', version: 1, ...(reference && { sheet: reference }), states };
}

/** One state for each clip that none of `existing` plays. They loop, as a tag does in Aseprite. */
export function statesFromClips(sheet: SpriteSheet, existing: readonly AnimatorStateData[] = []): AnimatorStateData[] {
  const names = new Set(existing.map((state) => state?.name));
  const played = new Set(
    existing
      .flatMap(clipsPlayedBy)
      .flatMap(({ clip, path, direction }) => (direction || path === 'motion/clip' ? clip : [])),
  );
  const unplayed = sheet.clips.map(({ name }) => name).filter((clip) => !played.has(clip));
  return unplayed.map((clip) => {
    const name = unusedName(clip || 'state', names);
    names.add(name);
    return { name, motion: { type: 'clip', clip }, loop: true, events: [] };
  });
}

/** The state that "add" makes: one for the first clip that has none, or else a timed one. */
export function newState(existing: readonly AnimatorStateData[], sheet: SpriteSheet | null): AnimatorStateData {
  const name = unusedName('state', new Set(existing.map((state) => state?.name)));
  const timed = { name, motion: { type: 'timed', duration: 1 }, events: [] };
  return (sheet && statesFromClips(sheet, existing)[0]) ?? timed;
}

type Child = { readonly clip: string; readonly at: number | Vec2 };

/** Where the children of a new 2D blend go. */
const COMPASS = [[0, 0], [1, 0], [0, -1], [-1, 0], [0, 1], [1, -1], [-1, -1], [-1, 1], [1, 1]] as const; // prettier-ignore

/** The clip of each child of a blend, or an empty name. */
export function childClipsOf(motion: unknown): string[] {
  return objectsIn(objectOf(motion).children).map(({ clip }) => textOf(clip));
}

/** The clips that a motion plays. */
function clipsOf(motion: unknown): string[] {
  return [textOf(objectOf(motion).clip), ...childClipsOf(motion)].filter(Boolean);
}

/** A motion's next child: the sheet's next clip that it lacks, in a free place or direction. */
export function newChild(
  motion: AnimatorMotionData,
  sheet: SpriteSheet | null,
  clip?: string,
): Child | DirectionalChild {
  const children = listOf((motion as { children?: readonly Child[] }).children);
  const used = clipsOf(motion);
  const names = sheet?.clips.map(({ name }) => name) ?? [];
  clip ??=
    [...names.slice(names.indexOf(used.at(-1)!) + 1), ...names].find((name) => !used.includes(name)) ?? names[0] ?? '';
  if (motion.type === 'directional') return nextChild(children as unknown as DirectionalChild[], names, clip);
  if (motion.type === 'blend1d')
    return { clip, at: children.reduce((most, child) => Math.max(most, finiteOr(child?.at, 0)), -1) + 1 };
  const free = COMPASS.map(([x, y]) => ({ x, y })).find((at) => !children.some((child) => jsonEqual(child?.at, at)));
  return { clip, at: free ?? { x: children.length, y: 0 } };
}

/** A motion whose type was just chosen. It takes over the clips of the one before, so that it plays at once. */
export function filledMotion(chosen: AnimatorMotionData, old: unknown, sheet: SpriteSheet | null): AnimatorMotionData {
  const clips = clipsOf(old).slice(0, MAX_CHILDREN);
  if (!isObject(chosen as unknown) || chosen.type === (old as AnimatorMotionData | undefined)?.type) return chosen;
  if (chosen.type === 'clip') return { ...chosen, clip: clips[0] ?? sheet?.clips[0]?.name ?? '' };
  if (chosen.type === 'directional') {
    const names = sheet?.clips.map(({ name }) => name) ?? [];
    return { ...chosen, children: childrenLike(clips[0] ?? names[0] ?? '', names) } as AnimatorMotionData;
  }
  if (chosen.type !== 'blend1d' && chosen.type !== 'blend2d') return chosen;
  const children: object[] = [];
  const motion = { ...chosen, children } as AnimatorMotionData;
  while (children.length < Math.max(2, clips.length)) children.push(newChild(motion, sheet, clips[children.length]));
  return motion;
}

/** How a file at `fileUrl` names its sheet. A file that has no URL yet is taken to be saved beside the sheet. */
export function sheetReference(sheetUrl: string, fileUrl = sheetUrl): string {
  const [sheet, file] = [new URL(sheetUrl), new URL(fileUrl)];
  if (sheet.origin !== file.origin || !sheet.pathname.startsWith('/') || !file.pathname.startsWith('/'))
    return sheetUrl;
  const steps = sheet.pathname.split('/');
  const folders = file.pathname.split('/').slice(0, -1);
  let shared = 0;
  while (shared < folders.length && shared < steps.length - 1 && folders[shared] === steps[shared]) shared++;
  return '../'.repeat(folders.length - shared) + steps.slice(shared).join('/');
}
