import { beforeEach, describe, it } from 'node:test';
import { expect } from 'chai';
import { scenesOf } from '../../../components/game/camera/model/scene-stack.js';
import { ProfileSync } from '../../../components/editor/camera/model/profile-sync.js';
import { CameraRig, EditorDocument } from '../../../components/runtime.js';

describe("an editor that shows the active scene's profile", () => {
  let rig, store, sync;
  /** What the editor does on each of its updates. */
  function update() {
    if (sync.isBehind(rig, store.value)) sync.push(rig, store.value);
    sync.borrow(rig, store);
  }
  const shown = () => (update(), [store.get('/name'), store.dirty, rig.profile.name]);
  const enterCave = () => scenesOf(rig).add({ rank: 2, profile: { name: 'Cave' } });
  beforeEach(() => {
    [rig, store, sync] = [new CameraRig(), new EditorDocument(), new ProfileSync()];
    scenesOf(rig).add({ rank: 1, profile: { name: 'Town' } });
    update();
    store.set('/name', 'Village');
  });

  it('still counts an edit as unsaved each time its scene returns, and can undo it', () => {
    update();
    for (let visit = 0; visit < 2; visit++) {
      const leave = enterCave();
      expect(shown()).to.eql(['Cave', false, 'Cave']);
      leave();
      expect(shown()).to.eql(['Village', true, 'Village']);
    }
    store.undo();
    expect(shown()).to.eql(['Town', false, 'Town']);
  });

  it('counts an edit that was saved as saved when its scene returns', () => {
    update();
    store.markSaved();
    const leave = enterCave();
    update();
    leave();
    expect(shown()).to.eql(['Village', false, 'Village']);
  });

  it('keeps an edit out of a scene that is attached right after it', () => {
    const leave = enterCave();
    expect(shown()).to.eql(['Cave', false, 'Cave']);
    leave();
    expect(shown()).to.eql(['Village', true, 'Village']);
  });

  it('keeps an edit out of a scene whose file is still loading', () => {
    const loading = { rank: 2 };
    const leave = scenesOf(rig).add(loading);
    expect(shown()).to.eql(['Village', true, 'Village']);
    loading.profile = { name: 'Cave' };
    scenesOf(rig).update();
    expect(shown()).to.eql(['Cave', false, 'Cave']);
    leave();
    expect(shown()).to.eql(['Village', true, 'Village']);
  });
});
