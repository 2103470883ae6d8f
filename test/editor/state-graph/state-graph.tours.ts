import { press, shown } from '../../manifest/tour-steps.js';
import { holdTimers } from '../../support/time.js';
import { keyboard, mouse } from '../../support/user.js';
import { boxOf, mountGraph } from './graph-page.js';

export const tours = {
  async 'a state graph in use'() {
    holdTimers();
    const graph = await mountGraph();
    await mouse.click(boxOf(graph, 'jump'));
    await shown(graph, 'warning');
    await press(graph, 'transition', 'run');
    await shown(graph, 'check-failing');
    graph.animator.setParameter('speed', 1);
    await shown(graph, 'transition-taken');
    await press(graph, 'run', 'add-parameter');
    await shown(graph, 'parameter-name-box');
    await keyboard.press('Escape');
    await shown(graph, 'parameter-selected');
  },
};
