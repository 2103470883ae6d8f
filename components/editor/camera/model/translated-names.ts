import type { CameraProfile } from '../../../formats/camera-profile.js';
import type { Translation } from '../../../core/model/translation.js';

/** One of the kit's own profiles, with its name and those of its units in the user's language. No code reads these. */
export function withNamesIn(translation: Translation, profile: CameraProfile): CameraProfile {
  const renamed = <Named extends { name?: string }>(named: Named): Named =>
    named.name ? { ...named, name: translation.label(named.name) } : named;
  return { ...renamed(profile), units: profile.units?.map(renamed) };
}
