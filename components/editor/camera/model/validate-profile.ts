import { DocumentSchema } from '../../document/schema/document-schema.js';
import { cameraProfileSchema } from '../../../formats/camera-profile.js';
import type { Issue, Json } from '../../../core/model/json.js';
import type { KitType } from '../../../core/model/kit-type.js';
import type { Size } from '../../../core/model/vector.js';
import type { InputMap } from '../../../game/input/model/input-map.js';
import { gameIssues } from './game-issues.js';
import { profileIssues } from './profile-issues.js';

/** What is wrong with a profile, each with a JSON Pointer to its place. These are the warnings that the editor shows. */
export function validateProfile(
  profile: unknown,
  { types = [], viewport, inputMap }: { types?: readonly KitType[]; viewport?: Size; inputMap?: InputMap } = {},
): Issue[] {
  const schema = new DocumentSchema(undefined, () => {});
  schema.replace(undefined, {
    path: '',
    format: cameraProfileSchema,
    types,
    check: (value) => [...profileIssues(value, types), ...gameIssues(value, { types, viewport, inputMap })],
  });
  let saved: Json;
  try {
    // Checked as it would be saved: an undefined field is absent, and NaN is null.
    saved = JSON.parse(JSON.stringify(profile) ?? 'null');
  } catch {
    return [{ path: '', message: 'Has a cycle, or something else that JSON cannot hold' }];
  }
  return [...schema.issuesOf(saved, 'now')];
}
