// The ready-made profiles as the first release gave them to users, with the poses that its rig computed for one script.
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { expect } from 'chai';
import { validateProfile } from '../../components/runtime.js';
import { perform } from '../game/camera/arbitraries.js';
import { expectPose, rigOf } from '../game/camera/rigs.js';

const { script, runs } = JSON.parse(readFileSync(new URL('camera-ready-made-1.json', import.meta.url), 'utf8'));

for (const { profile, poses } of runs) {
  it(`a stored copy of the profile "${profile.name}" moves the camera as it did`, () => {
    expect(validateProfile(profile)).to.eql([]);
    const rig = rigOf(profile);
    for (const [index, event] of script.entries()) {
      perform(rig, event);
      for (let frame = 0; frame < 12; frame++) rig.advance(1 / 60);
      expectPose(rig, ...poses[index]);
    }
  });
}
