import type { CameraProfile } from '../../../formats/camera-profile.js';
import { modelState } from '../../../core/model/shared-state.js';
import type { CameraRig } from './camera-rig.js';

export interface SceneEntry {
  /** The highest is active. */
  readonly rank: number;
  /** Nothing while its file is on the way, and then the scene before it stays active. */
  profile?: CameraProfile;
  /** The edited profile that an editor has set. It is used instead of `profile`. */
  tuned?: CameraProfile;
}

/** The scenes of one rig. It gives the rig the profile of the last, and the rig's own back when none is left. */
class SceneStack {
  /** By rank. */
  entries: readonly SceneEntry[] = [];
  /** The active scene's profile. */
  applied?: CameraProfile;
  readonly #rig: CameraRig;
  #ownProfile: CameraProfile = {};

  constructor(rig: CameraRig) {
    this.#rig = rig;
  }

  /** The last one that has a profile. */
  get active(): SceneEntry | undefined {
    return this.entries.findLast((entry) => entry.tuned ?? entry.profile);
  }

  /** Returns the function that removes the scene. */
  add(entry: SceneEntry): () => void {
    this.entries = [...this.entries, entry].sort((a, b) => a.rank - b.rank);
    this.update();
    return () => {
      this.entries = this.entries.filter((other) => other !== entry);
      this.update();
    };
  }

  /** Follows a change in an entry. */
  update(): void {
    const { active } = this;
    const profile = active?.tuned ?? active?.profile;
    if (profile === this.applied) return;
    if (!this.applied) this.#ownProfile = this.#rig.profile;
    this.applied = profile;
    this.#rig.setProfile(profile ?? this.#ownProfile);
  }
}

export const scenesOf = /* @__PURE__ */ modelState('camera-scenes@2', (rig: CameraRig) => new SceneStack(rig));
