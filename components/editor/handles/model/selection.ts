import { isWithin, parentPointer } from '../../../core/model/pointer.js';
import type { HandleTree } from './handle-tree.js';
import type { Handle } from './handle.js';

/**
 * The handles that a document's selection means. An inspector may select a list, which means all that are in it, or
 * one coordinate, which means its vector.
 */
export function handlesSelected(tree: HandleTree, selection: readonly string[]): Set<Handle> {
  const holderOf = (path: string): Handle[] => {
    const own = tree.at(path);
    if (own && !own.members) return [own];
    return path === '' ? [] : holderOf(parentPointer(path));
  };
  const handlesOf = (path: string): Handle[] => {
    const own = tree.at(path);
    if (own && !own.members) return [own];
    if (!isWithin(path, tree.options.path)) return [];
    const below = tree.below(path).filter(({ minor }) => !minor);
    return below.length > 0 ? below : holderOf(path);
  };
  return new Set(selection.flatMap(handlesOf));
}

/** Tells whether a handle counts from one of these, and so goes wherever that goes. */
export function carriedBy(origins: readonly Handle[]): (handle: Handle) => boolean {
  const paths = new Set(origins.flatMap(({ path, vectorPath = path }) => [path, vectorPath]));
  return ({ site }) => site.basis.sources.some((source) => paths.has(source));
}

/** Those of some handles that a move has to write to. One whose origin moves would otherwise move twice. */
export function moversOf(handles: readonly Handle[]): Handle[] {
  const free = handles.filter(({ axes, adjusts }) => axes.length > 0 && (!adjusts || handles.length === 1));
  const isCarried = carriedBy(free);
  return free.filter((handle) => !isCarried(handle));
}
