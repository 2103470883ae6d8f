import { html } from 'lit';
import { CameraRig, platformerProfile, roomsProfile } from '../../../components/index.js';
import { canvasView } from '../../../components/game/engines/index.js';
import { create, place } from '../../contract/place.js';
import { press, shown } from '../../manifest/tour-steps.js';
import { mount } from '../../support/page.js';

export const tours = {
  async 'a camera editor that follows, traces and is called'() {
    const quake = { input: { type: 'call', name: 'quake' }, action: { type: 'shake', duration: 1000 } };
    const value = { ...platformerProfile, area: undefined, debug: true, units: [quake, ...platformerProfile.units] };
    const editor = await place(create('gz-camera-profile-editor', { value }));
    await press(editor, 'call');
    await shown(editor, 'lit');
  },

  async 'a camera editor that draws rooms over a game'() {
    const rig = new CameraRig({ profile: roomsProfile, viewport: { width: 256, height: 224 } });
    rig.setTarget('player', { x: 100, y: 100 });
    const view = canvasView(await mount('<canvas width="256" height="224"></canvas>'), () => new DOMMatrix());
    const editor = await place(create('gz-camera-profile-editor', { rig, view }));
    await press(editor, 'draw-rooms');
    await shown(editor, 'room-surface');
  },

  async 'a camera editor whose rig runs another profile'() {
    const page = await mount(
      html`<gz-document .value=${{ town: platformerProfile }}>
        <gz-camera>
          <gz-camera-scene path="/town"></gz-camera-scene>
          <gz-camera-profile-editor path="/town"></gz-camera-profile-editor>
        </gz-camera>
      </gz-document>`,
    );
    page.firstElementChild.append(create('gz-camera-scene', { value: { name: 'Cave', units: [] } }));
    await shown(page, 'note');
  },
};
