import { html } from 'lit';
import { shown } from '../../manifest/tour-steps.js';
import { mount } from '../../support/page.js';

export const tours = {
  async 'a HUD with every shape of meter, a clamped anchor and a counted toast'() {
    const hud = await mount(
      html`<gz-hud>
        <gz-meter slot="top" value="3" max="6" extra="1" segments="3"></gz-meter>
        <gz-meter slot="top" shape="icons" value="3" max="6"></gz-meter>
        <gz-anchor offscreen="clamp" .point=${{ x: -50, y: 0 }}>Exit</gz-anchor>
        <gz-toasts slot="bottom"></gz-toasts>
      </gz-hud>`,
    );
    const [meter, , anchor, toasts] = hud.children;
    for (const each of [1, 2]) toasts.show('Arrow', { icon: String(each), key: 'arrow' });
    await shown(toasts, 'count');
    await shown(anchor, 'arrow');
    toasts.show('Long', { duration: -1 });
    [hud.width, meter.max, anchor.offscreen] = [0, 0, 'wrap'];
    for (const element of [hud, meter, anchor, toasts]) await shown(element, 'error');
  },
};
