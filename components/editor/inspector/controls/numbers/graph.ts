import { css, html, type TemplateResult } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { prefersReducedMotion } from '../../../../core/dom.js';
import { FrameTask } from '../../../../core/frame-clock.js';
import type { RowState } from '../../model/row-state.js';
import { Samples } from '../../model/samples.js';
import { shapeOf } from '../../model/value-kind.js';
import type { Row } from '../../row-context.js';

export const graphStyles = css`
  .pair > .graph.graph {
    position: relative;
    flex: 0 0 100%;
    order: 1;
    height: 44px;
    margin-top: 2px;
    padding-block: 4px;
    border-radius: var(--_radius);
    background: var(--_stage);
    color: var(--_muted);
    font-size: 10px;
    direction: ltr;
  }
  .graph > svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--_accent);
    stroke-width: 1.25;
    stroke-linejoin: round;
  }
  .graph > span {
    position: absolute;
    top: 1px;
    left: 0;
    padding-inline: 4px;
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_stage) 80%, transparent);
  }
  .graph > span + span {
    top: auto;
    bottom: 1px;
  }
`;

const samplesByRow = new WeakMap<RowState, Samples>();

const inBrief = (value: number): number | string => (Number.isFinite(value) ? Number(value.toPrecision(4)) : '');

/** Asks for frames only while there is a change in the plot to scroll, and its row is on the page. */
class Graph extends AsyncDirective {
  #row!: Row;
  readonly #task = new FrameTask(() => void this.setValue(this.render(this.#row)), 'draw');

  render(row: Row): TemplateResult {
    this.#row = row;
    const now = performance.now() / 1000;
    const samples = samplesByRow.get(row.state) ?? new Samples();
    samplesByRow.set(row.state, samples);
    if (typeof row.value === 'number') samples.add(now, row.value);
    const isRunning = typeof row.value === 'number' && !samples.isLevel;
    if (isRunning && this.isConnected && !prefersReducedMotion()) this.#task.request();
    const shape = shapeOf(row);
    const [low, high] = samples.range(shape.number('minimum'), shape.number('maximum'));
    return html`<div part="graph" class="graph" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path d=${samples.path(now, [low, high])} vector-effect="non-scaling-stroke" />
      </svg>
      <span>${high > low ? inBrief(high) : ''}</span><span>${high > low ? inBrief(low) : ''}</span>
    </div>`;
  }

  protected override disconnected(): void {
    this.#task.cancel();
  }
}

/** A running plot of a row's number. */
export const graph = directive(Graph);
