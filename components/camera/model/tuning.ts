import type { EditorDocument } from '../../document/model/editor-document.js';
import type { CameraProfile } from '../../formats/camera-profile.js';
import { jsonEqual, type Json } from '../../foundation/model/json.js';
import { checkProfile, type CameraRig } from './camera-rig.js';
import { scenesOf } from './scene-stack.js';

/** Keeps an editor's data and a rig's profile alike. */
export class Tuning {
  #rig?: CameraRig;
  /** The data and the rig's profile when they were last compared. */
  #data?: Json;
  #profile?: CameraProfile;
  /** Whether the data came from the rig, and so follows it from scene to scene. */
  #borrowed = false;

  /** The editor's document has been replaced, so its data is its own. */
  release(): void {
    this.#borrowed = false;
  }

  /** Whether `push` has anything to do. */
  isBehind(rig: CameraRig, data: Json | undefined): boolean {
    return rig !== this.#rig || data !== this.#data;
  }

  /** Gives the rig data that has changed. It throws for what is not a profile, and the rig keeps the last good one. */
  push(rig: CameraRig, data: Json | undefined): void {
    const isNewData = data !== this.#data;
    if (data === undefined && isNewData) scenesOf(rig).withdraw(this.#data as CameraProfile);
    this.#rig = rig;
    this.#data = data;
    if (data === undefined || (!isNewData && this.#borrowed)) return;
    checkProfile(data);
    scenesOf(rig).tune(data as CameraProfile);
    this.#profile = rig.profile;
  }

  /** Fills a document that has no data of its own with the rig's profile. */
  borrow(rig: CameraRig, store: EditorDocument): void {
    const { profile } = rig;
    if (profile === this.#profile || (store.value !== undefined && !this.#borrowed)) return;
    this.#profile = profile;
    const value = Object.keys(profile).length > 0 ? profile : undefined;
    if (!jsonEqual(value, store.value)) store.reset(value);
    this.#data = store.value;
    this.#borrowed = value !== undefined;
  }
}
