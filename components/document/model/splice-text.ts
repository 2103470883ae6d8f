// Most saves only replace numbers and texts. That needs no list cut into its items, which may be a million tiles.
import { jsonEqual, type Json } from '../../foundation/model/json.js';
import { childPointer, valueAt } from '../../foundation/model/pointer.js';
import { ancestorsOf } from './ancestors.js';
import type { Edit } from './edit.js';
import type { Piece } from './text-piece.js';
import { childSpans, type Span } from './text-span.js';
import type { TextStyle } from './text-style.js';

/** The edited text, if every edit puts one plain value in the place of another. Otherwise nothing. */
export function spliceText(root: Piece, style: TextStyle, edits: readonly Edit[]): string | undefined {
  const changes = plainChanges(root.value, edits);
  if (!changes) return undefined;
  const above = new Set([...changes.keys()].flatMap(ancestorsOf));
  const parts: string[] = [];
  let copied = 0;

  const splice = (span: Span, path: string): void => {
    if (changes.has(path)) {
      parts.push(span.source.slice(copied, span.start), style.write(changes.get(path)!));
      copied = span.end;
    } else if (above.has(path)) {
      let index = 0;
      for (const child of childSpans(span)) splice(child, childPointer(path, child.key ?? index++));
    }
  };
  splice(root, '');
  return parts.join('') + root.source.slice(copied);
}

function plainChanges(original: Json | undefined, edits: readonly Edit[]): Map<string, Json> | undefined {
  const isPlain = (value: Json | undefined): boolean => value !== undefined && !(value instanceof Object);
  const changes = new Map<string, Json>();
  for (const edit of edits) {
    if (edit.op !== 'set') return undefined;
    const old = valueAt(original, edit.path);
    if (changes.size === 0 && jsonEqual(old, edit.value)) continue;
    if (!isPlain(old) || !isPlain(edit.value)) return undefined;
    if (old === edit.value) changes.delete(edit.path);
    else changes.set(edit.path, edit.value!);
  }
  return changes;
}
