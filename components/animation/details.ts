import { html, nothing, type TemplateResult } from 'lit';
import { chevronIcon, closeIcon, deleteIcon, icon } from '../foundation/icons.js';
import { button } from '../foundation/widgets.js';
import { inspectorParts } from '../inspector/parts.js';
import type { Customize, RowOptions } from '../inspector/row-context.js';
import { rankedNames } from './model/lanes.js';
import { eventTiming, isNamed, listOf } from './model/motion.js';
import { freePlacement, placementOf, progressOf, snappedPlacement, type Placement } from './model/placement.js';
import { focusLater, type TimelineContext } from './timeline-context.js';
import type { TrackInput } from './track-input.js';

/** The inspector of the selected event, or else those of the selected state and of the file. */
export class Details {
  readonly #context: () => TimelineContext;
  readonly #input: TrackInput;
  #showsFile = false;

  constructor(context: () => TimelineContext, input: TrackInput) {
    this.#context = context;
    this.#input = input;
  }

  render(): TemplateResult {
    const context = this.#context();
    const { texts, path, player, selectedEvent } = context;
    const statePath = `${path}/states/${player.index}`;
    const heading = selectedEvent === undefined ? texts.state : texts.event;
    return html`<div part="details" class="details panel" role="group" aria-label=${heading}>
      <div part="header" class="header">
        <strong part="heading">${heading}</strong>
        ${selectedEvent === undefined ? nothing : this.#renderEventTools(context)}
      </div>
      <div class="details-body">
        ${
          selectedEvent === undefined
            ? html`${inspector(statePath, stateRows(context))} ${this.#renderFile(context)}`
            : inspector(`${statePath}/events/${selectedEvent}`, eventRows(context, selectedEvent))
        }
      </div>
    </div>`;
  }

  #renderEventTools({ host, texts, selectEvent }: TimelineContext): TemplateResult[] {
    const remove = (): void => this.#input.removeSelected();
    const close = (): void => {
      selectEvent(undefined);
      focusLater(host, '.playhead-slider');
    };
    return [
      button({ part: 'delete-event', label: texts.deleteEvent, icon: deleteIcon, iconOnly: true, press: remove }),
      button({ part: 'close-event', label: texts.closeEvent, icon: closeIcon, iconOnly: true, press: close }),
    ];
  }

  #renderFile({ host, texts, path, player }: TimelineContext): TemplateResult {
    const { data } = player.animator;
    const rows = (key: string): RowOptions => ({
      hidden: key === '/states',
      // A list that is begun late fills with the names that are already in use.
      newItem: [...rankedNames(data).keys()].find((name) => name && !listOf(data.eventNames).includes(name)),
    });
    const onToggle = ({ target }: Event): void => {
      this.#showsFile = (target as HTMLDetailsElement).open;
      host.requestUpdate();
    };
    const keepKeys = (event: KeyboardEvent): unknown => /^( |Enter)$/.test(event.key) && event.stopPropagation();
    return html`<details part="file-details" ?open=${this.#showsFile} @toggle=${onToggle}>
      <summary @keydown=${keepKeys}>${icon(chevronIcon)}${texts.file}</summary>
      ${this.#showsFile ? inspector(path, rows) : nothing}
    </details>`;
  }
}

/** `rows` gets pointers that count from `path`. */
function inspector(path: string, rows: (key: string) => RowOptions | undefined): TemplateResult {
  const customize: Customize = (pointer) => rows(pointer.slice(path.length));
  return html`<gz-inspector exportparts=${inspectorParts} .path=${path} .customize=${customize}></gz-inspector>`;
}

function stateRows({ player, edits, texts }: TimelineContext): (key: string) => RowOptions | undefined {
  const { index, state, states, animator } = player;
  return (key) => {
    const write: RowOptions['write'] = (_, value) => edits.retime(index, key, value);
    switch (key) {
      case '/name':
        return { write: (_, name) => edits.renameState(index, String(name).trim()) };
      case '/motion':
      case '/loop':
        return { write };
      case '/motion/clip':
        return {
          write,
          options: animator.sheet ? [...new Set(animator.sheet.clips.map(({ name }) => name))] : undefined,
        };
      case '/next': {
        const names = new Set(states.filter(isNamed).map(({ name }) => name));
        const options = [{ value: '', label: texts.noNext }, ...[...names].filter(Boolean)];
        return { hidden: state?.loop === true && !state.next, options };
      }
      case '/events':
        return { hidden: state?.events === undefined || state.events.every?.(isNamed) };
    }
  };
}

function eventRows({ player, edits }: TimelineContext, index: number): (key: string) => RowOptions | undefined {
  const { index: state, motion, animator } = player;
  const event = player.state!.events![index]!;
  const place = placementOf(event, motion);
  const progress = progressOf(place, motion);
  const inSlot = eventTiming(event) !== 'update';
  const lastFrame = motion.problem || motion.frames.length === 0 ? Infinity : motion.frames.length - 1;
  const names = listOf(animator.data.eventNames).filter((name) => typeof name === 'string');
  const moveTo = (to: Placement): void => edits.moveEvent(state, index, to);
  const rows: Record<string, RowOptions> = {
    '/name': { options: names.length > 0 ? [...new Set(names)] : undefined },
    '/timing': {
      write: (_, timing) =>
        moveTo(timing === 'enter' || timing === 'exit' ? { timing } : snappedPlacement(motion, progress)),
    },
    '/frame': {
      hidden: event.frame === undefined && (inSlot || motion.frames.length === 0),
      write: (_, frame) => moveTo({ frame: Math.min(frame as number, lastFrame) }),
      clear: () => moveTo(inSlot ? place : freePlacement(progress)),
    },
    '/progress': {
      hidden: event.progress === undefined && !('progress' in place),
      write: (_, to) => moveTo({ progress: to as number }),
    },
  };
  return (key) => rows[key];
}
