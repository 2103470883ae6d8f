import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { emptyState } from '../../core/controls/widgets.js';
import { LazyModule } from '../../core/load/model/lazy-module.js';
import { isWithin } from '../../core/model/pointer.js';
import { animatorSchema, type AnimatorData } from '../../formats/animator.js';
import { nameOf } from '../../game/animator/model/motion.js';
import type { EditorFormat } from '../document/document-element.js';
import { editorStyles } from '../document/editor-element.styles.js';
import type { DocumentChange } from '../document/model/editor-document.js';
import { AnimatorElement } from '../timeline/animator-element.js';
import { AnimatorEdits, indexWithin } from '../timeline/model/animator-edits.js';
import { newAnimator, newState } from '../timeline/model/new-states.js';
import { deleteState } from '../timeline/side-effects.js';
import { focusLater } from '../timeline/timeline-context.js';
import { checksOf } from './checks.js';
import type { GraphContext, Selected } from './graph-context.js';
import { graphDetails } from './graph-details.js';
import { GraphGestures } from './graph-gestures.js';
import { graphStage } from './graph-stage.js';
import { graphToolbar } from './graph-toolbar.js';
import { GraphView } from './graph-view.js';
import { graphIcon } from './icons.js';
import { LiveAnimator } from './live-animator.js';
import { flagsOf, type Flag } from './model/flags.js';
import { GraphEdits } from './model/graph-edits.js';
import { graphOf } from './model/graph.js';
import { GraphLayout, type PlacedGraph } from './model/layout.js';
import { Machine } from './model/machine.js';
import { transitionIssues } from './model/transition-issues.js';
import { ParameterList } from './parameter-list.js';
import { stageStyles } from './graph-stage.styles.js';
import { graphStyles } from './state-graph.styles.js';
import { strings, type Texts } from './strings.js';
import { transitionInWords } from './words.js';

const dagre = /* @__PURE__ */ new LazyModule(() => import('@dagrejs/dagre'));

/**
 * Edits the transitions and parameters of a `gizmokit/animator` file as boxes and arrows, and shows what a running game does in it.
 *
 * @element gz-state-graph
 * @csspart base - The panel.
 * @csspart heading - The top line of a column, or of a section of the details.
 * @csspart column-heading - That of a column.
 * @csspart title - The name in a heading.
 * @csspart column-title - That of a column.
 * @csspart parameters - The list of parameters.
 * @csspart parameter - One of them.
 * @csspart parameter-selected - The one that the details show.
 * @csspart parameter-name-box - The box in which a parameter is renamed.
 * @csspart try - The control that sets a parameter on the animator.
 * @csspart add-parameter - A button that adds a number, a flag or a trigger.
 * @csspart rename-parameter - The button that renames one.
 * @csspart run - The button that runs the machine where no game does.
 * @csspart add-state - The button that adds a state.
 * @csspart add-transition - The button that starts a transition from the selected state.
 * @csspart warnings - The button that counts the warnings, and goes to the next.
 * @csspart tidy - The button that gives the boxes back to the automatic layout.
 * @csspart fit - The button that shows the whole graph.
 * @csspart stage - The ground of the boxes and arrows.
 * @csspart state - A box.
 * @csspart state-selected - That of the selected state.
 * @csspart state-current - That of the state that a running animator is in.
 * @csspart port - The dot on a box from which an arrow is dragged.
 * @csspart arrow - An arrow. Set its `color`.
 * @csspart transition - A transition's conditions, on its arrow.
 * @csspart transition-selected - Those of the selected transition.
 * @csspart transition-taken - Those of a transition that has just been taken.
 * @csspart hint - What to do next, at the foot of the stage.
 * @csspart details - The inspector of what is selected.
 * @csspart warning - A warning about it.
 * @csspart check - One thing that the selected transition needs, while the animator runs.
 * @csspart check-failing - One that does not hold.
 * @csspart reorder - A button that has the transition checked earlier or later.
 * @csspart add-source - The button that lets it leave another state too.
 * @csspart start-switch - The switch that makes a state the start.
 * @csspart delete-selected - The button that deletes what is selected.
 * @csspart empty - The first step.
 * @csspart start - The button that adds the first state.
 * @forwards gz-inspector
 * @cssstate playing - The timeline's preview is running.
 * @cssstate empty - It has no states.
 */
export class GzStateGraph extends AnimatorElement {
  static override styles: CSSResultGroup = [editorStyles, graphStyles, stageStyles];

  readonly #live = new LiveAnimator(
    this,
    () => this.member.session,
    () => this.#describeAnimator(),
  );
  readonly #view = new GraphView(this);
  readonly #gestures = new GraphGestures(() => this.#context, this.#view);
  readonly #parameters = new ParameterList(() => this.#context);
  #layout?: GraphLayout;
  #hasAskedForDagre = false;
  #read?: { machine: Machine; flags: readonly Flag[] };
  #placed?: { machine: Machine; texts: Texts; graph: PlacedGraph };

  constructor() {
    super('graph');
  }

  /** A timeline checks the whole file, so the graph checks its transitions only where there is none. */
  protected override get format(): EditorFormat {
    return { format: animatorSchema, check: this.member.session.editor ? undefined : transitionIssues };
  }

  protected override documentChanged(change: DocumentChange): void {
    super.documentChanged(change);
    if (change.cause === 'reset') this.#view.showAll();
    if (change.cause === 'state' || change.cause === 'schema') return;
    this.clearError('rename');
    this.clearError('run');
  }

  protected override interrupt(): void {
    super.interrupt();
    // The first call comes while the fields are still being made.
    if (this.hasUpdated) this.#gestures.draft = undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (dagre.current) this.#layout ??= new GraphLayout(dagre.current);
    else if (!this.#hasAskedForDagre) this.track(dagre.load().then(() => this.requestUpdate()));
    this.#hasAskedForDagre = true;
  }

  protected override render(): TemplateResult {
    const hasStates = this.data !== undefined && this.member.session.player.states.length > 0;
    return html`<div part="base" class="base" tabindex="-1">
      ${this.renderError()} ${hasStates && this.#layout ? this.#renderPanels(this.#layout) : this.#renderEmpty()}
    </div>`;
  }

  get #context(): GraphContext {
    const { store, path } = this;
    const { animator, sheet } = this.member.session;
    if (this.#read?.machine.data !== animator.data) {
      const machine = new Machine(animator.data);
      this.#read = { machine, flags: flagsOf(machine) };
    }
    const edits = new GraphEdits(store, path);
    return {
      ...this.#read,
      host: this,
      texts: strings(this.language),
      live: this.#live,
      selected: this.#selectedIn(this.#read.machine, edits),
      edits,
      stateEdits: new AnimatorEdits(store, path, sheet),
      select: (what) => this.#select(what),
      holdState: () => this.#context.selected.state !== undefined && this.member.session.player.takeOver(),
      remove: (what) => this.#remove(what),
      edit: (label, change) => this.edit(label, change),
      beginEdit: (label) => this.beginEdit(label),
    };
  }

  #selectedIn(machine: Machine, edits: GraphEdits): Selected {
    const pointer = this.store.selection.at(-1) ?? '';
    const transition = machine.transitions[indexWithin(pointer, `${this.path}/transitions`) ?? -1];
    if (transition) return { transition };
    const parameter = [...machine.parameters.keys()].find((name) => isWithin(pointer, edits.parameterPath(name)));
    if (parameter !== undefined) return { parameter };
    const state = nameOf(this.member.session.player.state);
    return machine.states.has(state) ? { state } : {};
  }

  #select({ state, transition, parameter }: Selected): void {
    const { machine, edits } = this.#context;
    const index = machine.states.get(state!)?.index;
    this.finishTyping();
    if (transition) this.store.select([edits.transitionPath(transition.index)]);
    else if (parameter !== undefined) this.store.select([edits.parameterPath(parameter)]);
    else if (index !== undefined) {
      const lists = ['transitions', 'parameters', 'states'].map((list) => `${this.path}/${list}`);
      this.store.select(this.store.selection.filter((pointer) => !lists.some((list) => isWithin(pointer, list))));
      this.member.session.player.choose(index);
    }
  }

  /** The conditions on a deleted parameter stay, and are flagged. Without them, their transitions would be taken at once. */
  #remove({ state, transition, parameter }: Selected): void {
    const { machine, texts, edit, edits, stateEdits } = this.#context;
    const index = machine.states.get(state!)?.index;
    if (transition) edit(texts.delete, () => this.store.remove(edits.transitionPath(transition.index)));
    else if (parameter !== undefined) edit(texts.delete, () => this.store.remove(edits.parameterPath(parameter)));
    else if (index !== undefined) deleteState(this, edit, stateEdits, index);
    if (this.shadowRoot!.activeElement?.closest('.stage')) focusLater(this, '.item[tabindex="0"]');
  }

  #addState(): void {
    const { texts, edit, stateEdits } = this.#context;
    let index = 0;
    if (this.data === undefined) this.start(newAnimator([newState([], null)]));
    else edit(texts.addState, () => (index = stateEdits.addState()));
    this.#select({ state: nameOf((this.data as unknown as AnimatorData | undefined)?.states[index]) });
    this.#view.showAll();
    focusLater(this, '.node.selected');
  }

  #describeAnimator(): string {
    const context = this.#context;
    const { live, machine, selected } = context;
    const { parameters, state } = live.animator;
    const values = [...machine.parameters.keys()].map((name) => [parameters.get(name), parameters.isTriggered(name)]);
    return JSON.stringify([live.isLive, state, values, selected.transition && checksOf(selected.transition, context)]);
  }

  #renderPanels(layout: GraphLayout): TemplateResult {
    const context = this.#context;
    const { machine, texts } = context;
    if (this.#placed?.machine !== machine || this.#placed.texts !== texts) {
      const graph = graphOf(machine, texts.anyState, (transition) => transitionInWords(transition, machine, texts));
      this.#placed = { machine, texts, graph: layout.place(graph) };
    }
    return html`<div class="columns">
      ${this.#parameters.render(context)}
      <div class="middle panel">
        ${graphToolbar(context, this.#view, this.#gestures, () => this.#addState())}
        ${graphStage(context, this.#placed.graph, this.#view, this.#gestures)}
      </div>
      ${graphDetails(context, (name) => this.#parameters.rename(name))}
    </div>`;
  }

  #renderEmpty(): TemplateResult | typeof nothing {
    const { data } = this;
    const texts = strings(this.language);
    // Something else lies at the path, as the error says, and a first step would overwrite it.
    const isRefused = data !== undefined && (data as unknown) !== this.animator.data;
    if (this.member.waiting || (!this.#layout && !this.error)) {
      return html`<div part="empty" class="empty muted" role="status">${texts.loading}</div>`;
    }
    if (isRefused || !this.#layout) return nothing;
    const actions = [{ label: texts.start, part: 'start', press: () => this.#addState() }];
    return emptyState({ icon: graphIcon, heading: texts.emptyHeading, hint: texts.emptyHint, actions });
  }
}
