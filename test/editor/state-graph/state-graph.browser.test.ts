import { expect } from 'chai';
import '../../../components/elements/animator.js';
import '../../../components/elements/event-timeline.js';
import { Animator } from '../../../components/runtime.js';
import { html } from 'lit';
import { control, findAll, focused, mount, part, textOf, until } from '../../support/page.js';
import { holdTimers } from '../../support/time.js';
import { centerOf, keyboard, mouse, offset } from '../../support/user.js';
import { boxOf, mountGraph, walker } from './graph-page.js';

const labelsOf = (graph) => findAll(graph, '[part~=transition]').map((label) => label.ariaLabel);
const textIn = (graph, name) => (part(graph, name) ? textOf(part(graph, name)) : undefined);

describe('<gz-state-graph>', () => {
  it('adds a transition by a drag from box to box, which moves no box, and gives it a condition', async () => {
    const graph = await mountGraph();
    expect(labelsOf(graph)).to.eql(['idle to run: speed > 0.1, grounded']);
    await mouse.drag(boxOf(graph, 'run'), boxOf(graph, 'jump'));
    const { transitions, states } = graph.value;
    expect([transitions[1], states]).to.eql([{ from: 'run', to: 'jump', when: [] }, walker().states]);
    await mouse.click(await until(() => part(part(graph, 'details'), 'add')));
    await until(() => labelsOf(graph).includes('run to jump: speed > 0'));
    await keyboard.press('Control+z', 'Control+z');
    expect(graph.value).to.eql(walker());
  });

  it('stores the position of a dragged box, leaves the others, and lays it out again', async () => {
    const graph = await mountGraph();
    const places = () => ['idle', 'run'].map((name) => centerOf(boxOf(graph, name)));
    const [idle, run] = places();
    await mouse.drag(run, offset(run, 0, 120));
    await until(() => Math.abs(places()[1].y - run.y - 120) <= 2);
    expect([places()[0], Object.keys(graph.value.states[1].position)]).to.eql([idle, ['x', 'y']]);
    await mouse.click(part(graph, 'tidy'));
    expect(graph.value).to.eql(walker());
  });

  it('adds, moves and deletes by keyboard', async () => {
    const value = walker();
    value.states.forEach((state, index) => (state.position = { x: 200 * index, y: 200 }));
    const graph = await mountGraph({ value });
    boxOf(graph, 'idle').focus();
    await keyboard.press('Shift+ArrowDown', 't', 'ArrowRight', 'ArrowRight', 'Enter');
    await until(() => focused().ariaLabel === 'idle to jump: always');
    expect(graph.value.states[0].position).to.eql({ x: 0, y: 208 });
    await mouse.click(control(graph, 'Check earlier'));
    expect(graph.value.transitions.map(({ to }) => to)).to.eql(['jump', 'run']);
    (await until(() => part(graph, 'transition-selected'))).focus();
    await keyboard.press('Delete');
    expect(graph.value.transitions).to.eql(walker().transitions);
    await until(() => focused() === boxOf(graph, 'idle'));
  });

  it('adds a parameter, and renames one in its conditions', async () => {
    const graph = await mountGraph();
    const name = async (text) => {
      await until(() => focused() === part(graph, 'parameter-name-box'));
      await keyboard.type(text);
      await keyboard.press('Enter');
    };
    await mouse.click(findAll(graph, '[part~=add-parameter]')[2]);
    await name('hit');
    await mouse.doubleClick(await until(() => part(graph, 'parameter')?.querySelector('button')));
    await name('pace');
    expect(Object.keys(graph.value.parameters)).to.eql(['pace', 'grounded', 'jump', 'hit']);
    expect([graph.value.parameters.hit, graph.value.transitions[0].when[0].parameter]).to.eql([
      { type: 'trigger' },
      'pace',
    ]);
  });

  it('runs by itself when a parameter is tried, without editing the file', async () => {
    const graph = await mountGraph();
    await keyboard.fill(part(part(graph, 'try'), 'input'), '2');
    await until(() => textIn(graph, 'state-current') === 'run');
    expect(graph.store.canUndo).to.equal(false);
    await mouse.click(part(graph, 'run'));
    await until(() => !part(graph, 'state-current'));
  });

  it("lights a game's state and transitions, says which condition fails, and never plays a state in it", async () => {
    holdTimers();
    const animator = new Animator(walker());
    const graph = await mountGraph({ animator });
    animator.setParameter('grounded', false);
    animator.setParameter('speed', 3);
    animator.advance(0.1);
    await until(() => textIn(graph, 'state-current') === 'idle' && !part(graph, 'run'));
    await mouse.click(boxOf(graph, 'jump'));
    await until(() => textIn(graph, 'warning') === 'Nothing leads to "jump" from the start.');
    await mouse.click(part(graph, 'transition'));
    await until(() => findAll(graph, '[part~=check-failing]').map(textOf).join() === 'grounded');
    expect(animator.state).to.equal('idle');
    animator.setParameter('grounded', true);
    animator.advance(0.1);
    await until(() => textIn(graph, 'state-current') === 'run' && part(graph, 'transition-taken'));
  });

  it('shares its selected state with a timeline', async () => {
    const both = await mount(
      html`<gz-animator .value=${walker()}
        ><gz-state-graph></gz-state-graph><gz-event-timeline></gz-event-timeline
      ></gz-animator>`,
    );
    const [graph, timeline] = both.children;
    await mouse.click(boxOf(graph, 'run'));
    expect(timeline.state).to.equal('run');
    timeline.state = 'jump';
    await until(() => textIn(graph, 'state-selected') === 'jump');
    both.store.set('/transitions/0/to', 'rnu');
    await until(() => both.store.issues.map(({ message }) => message).join() === 'There is no state "rnu".');
  });
});
