import { html, nothing, type TemplateResult } from 'lit';
import { BURST } from '../../../formats/animator-defaults.js';
import type { AnimatorMotionData } from '../../../formats/animator.js';
import { deleteClick } from '../../../core/controls/delete-click.js';
import { addIcon, chevronIcon, closeIcon, deleteIcon, duplicateIcon, icon } from '../../../core/controls/icons.js';
import type { Json } from '../../../core/model/json.js';
import { button } from '../../../core/controls/widgets.js';
import { inspectorParts } from '../../inspector/parts.js';
import type { Customize, RowOptions } from '../../inspector/row-context.js';
import type { EventCommands } from '../track/event-commands.js';
import { pasteIcon } from '../icons.js';
import { endOf, withEnd, type RangeEnd } from '../model/event-changes.js';
import { eventNamesOf, rankedNames } from '../model/event-names.js';
import { eventTiming, isNamed, listOf } from '../../../game/animator/model/motion.js';
import { childClipsOf, filledMotion, newChild } from '../model/new-states.js';
import { freePlacement, placementOf, progressOf, snappedPlacement, type Placement } from '../model/placement.js';
import { hitboxesOf } from '../model/slices.js';
import { formatNumber } from '../strings.js';
import { focusLater, type TimelineContext } from '../timeline-context.js';

/** The fields of an effect that a clip has no use for. */
const PARTICLE_FIELD = new RegExp(`^/payload/(${Object.keys(BURST).join('|')})$`);

/** The inspector of the selected event, or else those of the selected state and of the file. */
export class Details {
  readonly #context: () => TimelineContext;
  readonly #commands: EventCommands;
  #showsFile = false;

  constructor(context: () => TimelineContext, commands: EventCommands) {
    this.#context = context;
    this.#commands = commands;
  }

  render(): TemplateResult {
    const context = this.#context();
    const {
      texts,
      language,
      selectedEvents: { size },
    } = context;
    const heading =
      size === 0 ? texts.state : size === 1 ? texts.event : texts.eventCount(formatNumber(size, language));
    return html`<div part="details" class="details panel" role="group" aria-label=${heading}>
      <div part="heading column-heading" class="header">
        <strong part="title column-title">${heading}</strong>
        ${this.#renderTools(context)}
      </div>
      <div class="details-body">${this.#renderBody(context)}</div>
    </div>`;
  }

  #renderBody(context: TimelineContext): TemplateResult {
    const { texts, path, player, selectedEvent, selectedEvents } = context;
    const statePath = `${path}/states/${player.index}`;
    if (selectedEvents.size > 1) return html`<p class="note muted">${texts.severalHint}</p>`;
    if (selectedEvent !== undefined)
      return inspector(`${statePath}/events/${selectedEvent}`, eventRows(context, selectedEvent));
    return html`${inspector(statePath, stateRows(context))} ${this.#renderSlices(context)} ${this.#renderFile(context)}`;
  }

  #renderTools({ host, texts, selectedEvents, selectEvents }: TimelineContext): unknown[] {
    const commands = this.#commands;
    const tool = (part: string, label: string, path: string, press: (click: MouseEvent) => void): TemplateResult =>
      button({ part, label, icon: path, iconOnly: true, press });
    const paste = tool('paste-events', texts.paste, pasteIcon, () => void commands.paste());
    const close = (): void => {
      selectEvents([]);
      focusLater(host, '.playhead-slider');
    };
    if (selectedEvents.size === 0) return [paste];
    return [
      paste,
      tool('copy-events', texts.copy, duplicateIcon, () => void commands.copy()),
      tool(
        'delete-event',
        texts.deleteEvent,
        deleteIcon,
        deleteClick(() => commands.remove()),
      ),
      tool('close-event', texts.closeEvent, closeIcon, close),
    ];
  }

  /** A button for each of Aseprite's slices that shows on the state's frames. */
  #renderSlices({ player, texts }: TimelineContext): TemplateResult | typeof nothing {
    const { sheet } = player.animator;
    const buttons = (sheet?.slices ?? []).flatMap((slice) => {
      const events = hitboxesOf(slice, sheet!, player.motion);
      const press = (): void => this.#commands.addAll(texts.addSlice, events);
      return events.length > 0
        ? button({ part: 'add-slice', label: slice.name, icon: addIcon, look: 'filled', press })
        : [];
    });
    if (buttons.length === 0) return nothing;
    return html`<div part="slices" class="slices note" role="group" aria-label=${texts.slices}>
      <span class="muted">${texts.slices}</span>${buttons}
    </div>`;
  }

  #renderFile({ host, texts, path, player, edits }: TimelineContext): TemplateResult {
    const { data } = player.animator;
    const renamer = (key: string): RowOptions['write'] => {
      const old = key.startsWith('/eventNames/') ? data.eventNames?.[Number(key.split('/')[2])] : undefined;
      return typeof old === 'string' ? (_, name) => edits.renameEvents(old, String(name).trim() || old) : undefined;
    };
    const rows = (key: string): RowOptions => ({
      hidden: key === '/states',
      write: renamer(key),
      // A new item takes the first name that events use and the list still lacks.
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
    if (/^\/motion\/(children\/\d+\/)?clip$/.test(key)) return { write, options: clipNames(player) };
    const child = /^\/motion\/children\/(\d+)$/.exec(key)?.[1];
    if (child) return { title: childClipsOf(state?.motion)[Number(child)] || undefined };
    switch (key) {
      case '/name':
        return { write: (_, name) => edits.renameState(index, String(name).trim()) };
      case '/motion':
        return {
          write: (_, motion) =>
            edits.retime(index, key, filledMotion(motion as AnimatorMotionData, state?.motion, animator.sheet)),
        };
      case '/motion/parameters/0':
        return { label: 'X' };
      case '/motion/parameters/1':
        return { label: 'Y' };
      case '/motion/children':
        return { newItem: newChild(state!.motion, animator.sheet) as unknown as Json };
      case '/loop':
        return { write };
      case '/next': {
        const names = new Set(states.filter(isNamed).map(({ name }) => name));
        const options = [{ value: '', label: texts.noNext }, ...[...names].filter(Boolean)];
        return { hidden: state?.loop === true && !state.next, options };
      }
      case '/events':
        return { hidden: state?.events === undefined || (Array.isArray(state.events) && state.events.every(isNamed)) };
    }
  };
}

function clipNames({ animator }: TimelineContext['player']): string[] | undefined {
  return animator.sheet?.clips.map(({ name }) => name);
}

function eventRows({ player, edits, texts }: TimelineContext, index: number): (key: string) => RowOptions | undefined {
  const { index: state, motion, animator } = player;
  const event = player.state!.events![index]!;
  const place = placementOf(event, motion);
  const progress = progressOf(place, motion);
  const inSlot = eventTiming(event) !== 'update';
  const lastFrame = motion.problem || motion.frames.length === 0 ? Infinity : motion.frames.length - 1;
  const names = eventNamesOf(animator.data);
  const moveTo = (to: Placement): void => edits.moveEvent(state, index, to);
  const endAt = (end?: RangeEnd): void => edits.changeEvent(state, index, (old) => withEnd(old, end));
  const endsOnFrame = 'endFrame' in (endOf(event, motion) ?? ('frame' in place ? { endFrame: 0 } : {}));
  const endLabel = event.endFrame === undefined || event.endProgress === undefined ? texts.rangeEnd : undefined;
  const { type, clip } = (event.payload ?? {}) as { type?: string; clip?: string };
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
    '/endFrame': {
      label: endLabel,
      hidden: event.endFrame === undefined && !endsOnFrame,
      write: (_, frame) => endAt({ endFrame: Math.min(frame as number, lastFrame) }),
    },
    '/endProgress': {
      label: endLabel,
      hidden: event.endProgress === undefined && (inSlot || endsOnFrame),
      write: (_, to) => endAt({ endProgress: to as number }),
    },
  };
  if (type === 'effect')
    rows['/payload/clip'] = { options: [{ value: '', label: texts.particles }, ...(clipNames(player) ?? [])] };
  return (key) => (type === 'effect' && clip && PARTICLE_FIELD.test(key) ? { hidden: true } : rows[key]);
}
