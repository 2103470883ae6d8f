import type { EditorDocument } from '../../document/model/editor-document.js';
import type { CameraProfile } from '../../../formats/camera-profile.js';
import { jsonEqual, type Json } from '../../../core/model/json.js';
import type { CameraRig } from '../../../game/camera/model/camera-rig.js';
import { checkProfile } from '../../../game/camera/model/check-profile.js';
import { scenesOf, type SceneEntry } from '../../../game/camera/model/scene-stack.js';

/** Puts an edited profile in place of a scene's, by default the last one's. A scene that reads the same document needs no telling. */
function tune(rig: CameraRig, profile: CameraProfile, scene = scenesOf(rig).entries.at(-1)): void {
  const scenes = scenesOf(rig);
  if (scenes.entries.some((entry) => entry.profile === profile && !entry.tuned)) return;
  if (!scene) return rig.setProfile(profile);
  scene.tuned = profile;
  scenes.update();
}

/** Takes back a profile that `tune` was given. */
function withdraw(rig: CameraRig, profile: CameraProfile): void {
  const scenes = scenesOf(rig);
  for (const entry of scenes.entries) if (entry.tuned === profile) entry.tuned = undefined;
  scenes.update();
  if (!scenes.applied && rig.profile === profile) rig.setProfile({});
}

/** Keeps an editor's data and a rig's profile alike. */
export class ProfileSync {
  #rig?: CameraRig;
  /** The data and the rig's profile when they were last compared. */
  #data?: Json;
  #profile?: CameraProfile;
  /** Whether the data came from the rig, and so follows it from scene to scene. */
  #borrowed = false;
  /** The scene that the data came from. An edit goes to it, even if another scene has been attached since. */
  #scene?: SceneEntry;
  /** The scenes whose edits were not saved when the editor left them. */
  readonly #unsaved = new WeakSet<SceneEntry>();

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
    if (data === undefined && isNewData) withdraw(rig, this.#data as CameraProfile);
    if (rig !== this.#rig) this.#scene = undefined;
    this.#rig = rig;
    this.#data = data;
    if (data === undefined || (!isNewData && this.#borrowed)) return;
    checkProfile(data);
    const scene = this.#borrowed ? this.#scene : undefined;
    tune(rig, data, scene);
    // If another scene has taken over meanwhile, `borrow` has yet to follow it.
    this.#profile = scene ? data : rig.profile;
  }

  /** Fills a document that has no data of its own with the rig's profile. */
  borrow(rig: CameraRig, store: EditorDocument): void {
    const { profile } = rig;
    const [left, scene] = [this.#scene, scenesOf(rig).active];
    if ((profile === this.#profile && scene === left) || (store.value !== undefined && !this.#borrowed)) return;
    if (left && store.dirty) this.#unsaved.add(left);
    else if (left) this.#unsaved.delete(left);
    this.#profile = profile;
    this.#scene = scene;
    const value = Object.keys(profile).length > 0 ? profile : undefined;
    if (scene?.tuned && scene.profile && this.#unsaved.has(scene)) {
      // As an edit, so that the work still counts as unsaved.
      store.reset(scene.profile);
      store.set('', value);
    } else if (!jsonEqual(value, store.value)) store.reset(value);
    this.#data = store.value;
    this.#borrowed = value !== undefined;
  }
}
