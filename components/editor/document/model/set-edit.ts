import { isArray } from '../../../core/model/json.js';
import { isContainer } from '../../../core/model/snapshot/identity.js';
import { contentOf, type ExactJson } from '../../../core/model/snapshot/long-integers.js';
import { editsBetween } from '../text/text-edits.js';
import type { Edit } from './edit.js';

/** The edit that replaces one version of a value with another. */
export function setEdit(path: string, before: ExactJson | undefined, value: ExactJson | undefined): Edit {
  const isSameKind = isContainer(before) && isContainer(value) && isArray(before) === isArray(value);
  return { op: 'set', path, ...(isSameKind ? { value, parts: editsBetween(path, before, value) } : contentOf(value)) };
}
