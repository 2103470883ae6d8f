import { html, nothing, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { icon, warningIcon } from '../../core/controls/icons.js';
import { ANY_STATE } from '../../formats/animator-defaults.js';
import { playIcon } from '../timeline/icons.js';
import type { GraphContext } from './graph-context.js';
import type { Draft, GraphGestures, Item } from './graph-gestures.js';
import type { GraphView } from './graph-view.js';
import type { Label } from './model/graph.js';
import type { PlacedArrow, PlacedBox, PlacedGraph } from './model/layout.js';
import { directRoute, edgePoint, pathsOf } from './model/routes.js';
import { boxName } from './words.js';

/** Draws a graph's boxes and arrows. Boxes and labels are buttons, with one tab stop among them. */
export function graphStage(
  context: GraphContext,
  graph: PlacedGraph,
  view: GraphView,
  gestures: GraphGestures,
): TemplateResult {
  const { texts, machine } = context;
  const viewport = view.frame(graph.bounds);
  const { x, y } = viewport.toScreen({ x: 0, y: 0 });
  const { draft } = gestures;
  const hint = draft
    ? texts.targetHint(boxName(draft.from, texts))
    : machine.transitions.length === 0
      ? texts.dragHint
      : '';
  const onFocus = ({ target }: Event): void => {
    const { item } = target as { item?: Item };
    if (item && (target as Element).matches(':focus-visible')) view.reveal(item);
  };
  return html`<div
      part="stage"
      class="stage ${draft ? 'drafting' : ''}"
      dir="ltr"
      role="group"
      tabindex="-1"
      aria-label=${texts.title}
      aria-description=${texts.keysHint}
      @pointerdown=${gestures.onPointerDown}
      @pointermove=${gestures.onPointerMove}
      @click=${gestures.onClick}
      @keydown=${gestures.onKeyDown}
      @focusin=${onFocus}
      @wheel=${{ handleEvent: gestures.onWheel, passive: false }}
    >
      <div
        class="content"
        .style=${`transform: translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${viewport.zoom})`}
      >
        <svg class="arrows" aria-hidden="true">
          ${graph.arrows.map((arrow) => renderArrow(context, arrow))} ${draft ? renderDraft(graph, draft) : nothing}
        </svg>
        ${graph.arrows.map((arrow) => renderLabels(context, arrow))}
        ${repeat(
          graph.boxes,
          ({ name }) => name,
          (box) => renderBox(context, box, draft),
        )}
      </div>
    </div>
    <p part="hint" class="hint muted" role="status">${hint}</p>`;
}

function lookOf(
  { selected, live, flags }: GraphContext,
  { from }: PlacedArrow,
  labels: readonly Label[],
): Record<string, boolean> {
  const indexes = labels.map(({ transition }) => transition.index);
  return {
    selected: indexes.includes(selected.transition?.index ?? -1),
    taken: indexes.some((index) => live.wasTaken(index, from === ANY_STATE ? undefined : from)),
    flagged: flags.some(({ transition }) => indexes.includes(transition ?? -1)),
  };
}

function renderArrow(context: GraphContext, arrow: PlacedArrow): TemplateResult {
  const { line, head } = pathsOf(arrow.points);
  const { labels, from, middle } = arrow;
  const item: Item = { ...middle, selects: labels[0] ? { transition: labels[0].transition } : { state: from } };
  const classes = classMap({ arrow: true, next: labels.length === 0, ...lookOf(context, arrow, labels) });
  return svg`<g part="arrow" class=${classes} .item=${item}>
    <path class="reach" d=${line} /><path class="line" d=${line} /><path class="head" d=${head} />
  </g>`;
}

function renderDraft({ boxes }: PlacedGraph, draft: Draft): TemplateResult | typeof nothing {
  const [from, to] = [draft.from, draft.to].map((wanted) => boxes.find(({ name }) => name === wanted));
  if (!from || !(to ?? draft.pointer)) return nothing;
  const points = to
    ? directRoute(from, to, { width: 0, height: 16 }, false).points
    : [edgePoint(from, draft.pointer!), draft.pointer!];
  const { line, head } = pathsOf(points);
  return svg`<g class="draft"><path class="line" d=${line} /><path class="head" d=${head} /></g>`;
}

function renderLabels(context: GraphContext, arrow: PlacedArrow): TemplateResult {
  const { texts } = context;
  const { from, to, labels, middle, width, height } = arrow;
  const buttons = labels.map((label, index) => {
    const { transition, lines } = label;
    const look = lookOf(context, arrow, [label]);
    const item: Item = {
      x: middle.x,
      y: middle.y + ((index + 0.5) / labels.length - 0.5) * height,
      selects: { transition },
    };
    const name = texts.fromTo(boxName(from, texts), to, lines.join(', '));
    return html`<button
      type="button"
      part="transition ${look.selected ? 'transition-selected' : ''} ${look.taken ? 'transition-taken' : ''}"
      class=${classMap({ item: true, label: true, ...look })}
      tabindex=${look.selected ? 0 : -1}
      aria-label=${name}
      aria-current=${look.selected!}
      title=${name}
      .item=${item}
    >
      ${lines.map((line) => html`<bdi class="clipped">${line}</bdi>`)}
    </button>`;
  });
  const place = `left: ${middle.x}px; top: ${middle.y}px; max-width: ${width + 16}px`;
  return html`<div class="labels" .style=${place}>${buttons}</div>`;
}

function renderBox(
  { texts, machine, selected, live, flags, host }: GraphContext,
  box: PlacedBox,
  draft?: Draft,
): TemplateResult {
  const { name, kind, x, y, width, height } = box;
  const isState = kind === 'state';
  const flag = flags.find(({ state }) => state === name);
  const isStart = isState && machine.start === name;
  const look = {
    selected: isState && selected.state === name,
    current: isState && live.isLive && live.animator.state === name,
    target: draft?.to === name,
    flagged: flag !== undefined,
  };
  const text = kind === 'missing' ? texts.missing(name) : boxName(name, texts);
  const notes = [isStart && texts.startState, flag && host.translation.message(flag.message)]
    .filter(Boolean)
    .join('. ');
  const isTabStop = look.selected || (kind === 'any' && selected.state === undefined && !selected.transition);
  const item: Item = { x, y, box, selects: isState ? { state: name } : {} };
  return html`<button
    type="button"
    part="state ${look.selected ? 'state-selected' : ''} ${look.current ? 'state-current' : ''}"
    class=${classMap({ item: true, node: true, [kind]: true, ...look })}
    tabindex=${isTabStop ? 0 : -1}
    aria-label=${text}
    aria-current=${look.selected}
    title=${notes || text}
    .item=${item}
    .style=${`left: ${x - width / 2}px; top: ${y - height / 2}px; width: ${width}px; height: ${height}px`}
  >
    ${isStart ? icon(playIcon) : nothing}${flag || kind === 'missing' ? icon(warningIcon) : nothing}
    <bdi class="clipped">${kind === 'missing' ? name : text}</bdi>
    ${kind === 'missing' ? nothing : html`<span part="port" class="port"></span>`}
  </button>`;
}
