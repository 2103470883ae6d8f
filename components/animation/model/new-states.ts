import type { AnimatorData, AnimatorStateData } from '../../formats/animator.js';
import { unusedName } from '../../foundation/model/unused-name.js';
import type { SpriteSheet } from '../../stage/model/sprite-sheet.js';

/** A new file. `reference` is the URL of its sheet, relative to the file. */
export function newAnimator(states: readonly AnimatorStateData[], reference?: string): AnimatorData {
  return { format: 'gizmokit/animator', version: 1, ...(reference && { sheet: reference }), states };
}

/** One state for each clip that none of `existing` plays. They loop, as a tag does in Aseprite. */
export function statesFromClips(sheet: SpriteSheet, existing: readonly AnimatorStateData[] = []): AnimatorStateData[] {
  const names = new Set(existing.map((state) => state?.name));
  const played = new Set(existing.map((state) => (state?.motion as { clip?: string } | undefined)?.clip));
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
