import { jsonEqual, type Issue, type Json } from '../../../core/model/json.js';
import type { KitType } from '../../../core/model/kit-type.js';
import { childOf } from '../../../core/model/pointer.js';
import { cameraProfileSchema } from '../../../formats/camera-profile.js';
import type { CameraRig } from '../../../game/camera/model/camera-rig.js';
import type { Attachment } from '../../document/schema/attachment.js';
import { factsOf, gameIssues, type GameFacts } from './game-issues.js';
import { profileIssues } from './profile-issues.js';

type Format = Pick<Attachment, 'format' | 'check' | 'types'>;

/** The schema and the checks of an edited profile. A new object makes the document check again, so there is one only when the game's state changes an issue. */
export class ProfileFormat {
  #facts: GameFacts = { types: [] };
  #last?: { readonly types: readonly KitType[]; readonly issues: readonly Issue[]; readonly format: Format };

  /** @param isGame Whether the rig is a game's, and not the editor's own. */
  of(data: Json | undefined, ownTypes: readonly KitType[], rig: CameraRig, isGame: boolean): Format {
    const lendsTypes = isGame && ownTypes.length === 0;
    const types = lendsTypes ? rig.types : ownTypes;
    const facts = factsOf(rig);
    this.#facts = {
      ...facts,
      types,
      // The size of the editor's own preview says nothing of the game's.
      viewport: isGame ? facts.viewport : undefined,
      inputMap: facts.inputMap ?? (isGame ? null : undefined),
      strayTarget: jsonEqual(childOf(data, 'area'), rig.profile.area) ? facts.strayTarget : undefined,
    };
    const issues = gameIssues(data, this.#facts);
    if (!this.#last || !jsonEqual([this.#last.types, this.#last.issues], [types, issues])) {
      const check = (profile: Json): Issue[] => [...profileIssues(profile, types), ...gameIssues(profile, this.#facts)];
      this.#last = { types, issues, format: { format: cameraProfileSchema, check, ...(lendsTypes && { types }) } };
    }
    return this.#last.format;
  }
}
