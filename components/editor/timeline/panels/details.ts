import { html, nothing, type TemplateResult } from 'lit';
import { BURST, type Facing } from '../../../formats/animator-defaults.js';
import type { AnimatorMotionData } from '../../../formats/animator.js';
import { deleteClick } from '../../../core/controls/delete-click.js';
import { addIcon, chevronIcon, closeIcon, deleteIcon, duplicateIcon, icon } from '../../../core/controls/icons.js';
import type { Json } from '../../../core/model/json.js';
import { button } from '../../../core/controls/widgets.js';
import { inspectorParts } from '../../inspector/parts.js';
import type { Customize, RowOptions } from '../../inspector/row-context.js';
import type { EventCommands } from '../track/event-commands.js';
import { pasteIcon } from '../icons.js';
import { endOf, withEnd, withTiming, type RangeEnd } from '../model/event-changes.js';
import { eventNamesOf, rankedNames } from '../model/event-names.js';
import { eventTiming, isNamed, listOf, type Timing } from '../../../game/animator/model/motion.js';
import { childClipsOf, filledMotion, newChild } from '../model/new-states.js';
import { freePlacement, placementOf, progressOf, snappedPlacement, type Placement } from '../model/placement.js';
import { hitboxesOf } from '../model/slices.js';
import { facingIn, forEachDirection } from '../model/clips/directions.js';
import { clipsPlayedBy } from '../model/clips/played-clips.js';
import { isPlaced } from '../model/visible-payloads.js';
import { gridIn } from '../files/grid-picture.js';
import { tellSideEffects } from '../side-effects.js';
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
    if (selectedEvent !== undefined) {
      const rows = inspector(`${statePath}/events/${selectedEvent}`, eventRows(context, selectedEvent));
      return html`${this.#renderSplit(context, selectedEvent)}${rows}`;
    }
    return html`${inspector(statePath, stateRows(context))} ${this.#renderSlices(context)} ${this.#renderFile(context)}`;
  }

  /** Unfolds the settings of the whole file. */
  showFile(): void {
    this.#showsFile = true;
  }

  /** A hitbox or an effect that all directions share is in the right place for only one of them. */
  #renderSplit({ player, edit, edits, texts }: TimelineContext, index: number): TemplateResult | typeof nothing {
    const { state, motion, animator } = player;
    const event = player.layout.events[index]!;
    const own = clipsPlayedBy(state).map(({ direction }) => direction);
    const others = motion.facings?.filter((facing) => facing !== motion.direction && own.includes(facing)) ?? [];
    if (event.direction || !isPlaced(event.payload) || others.length === 0) return nothing;
    const press = (): void => {
      const { size, pivot, scale } = animator.sheet!.frames[motion.frames[0]!]!;
      const middle = { x: (size.width / 2 - pivot.x) / scale, y: (size.height / 2 - pivot.y) / scale };
      const events = forEachDirection(event, motion.direction!, [motion.direction!, ...others], middle);
      edit(texts.splitEvent, () => edits.splitEvent(player.index, index, events));
    };
    return html`<div class="split note">
      <span class="muted">${texts.sharedPlace}</span>
      ${button({ part: 'split-event', label: texts.splitEvent, look: 'filled', press })}
    </div>`;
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
      if (typeof old !== 'string') return undefined;
      return (_, name) => {
        const effects = edits.renameEvents(old, String(name).trim() || old);
        // Once the row has ended its edit, which is the one that Undo takes back.
        queueMicrotask(() => tellSideEffects(host, effects));
      };
    };
    const rows = (key: string): RowOptions => ({
      // The state graph and the grid editor have these.
      hidden:
        ['/states', '/transitions', '/parameters'].includes(key) || (key === '/sheet' && gridIn(data) !== undefined),
      options: key === '/start' ? stateOptions(player, texts) : undefined,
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
export function inspector(path: string, rows: (key: string) => RowOptions | undefined): TemplateResult {
  const customize: Customize = (pointer) => rows(pointer.slice(path.length));
  return html`<gz-inspector exportparts=${inspectorParts} .path=${path} .customize=${customize}></gz-inspector>`;
}

function stateRows({ player, edits, texts, path }: TimelineContext): (key: string) => RowOptions | undefined {
  const { index, state, animator } = player;
  return (key) => {
    const write: RowOptions['write'] = (_, value) => edits.retime(index, key, value);
    const trimmed: RowOptions['write'] = (store, name) =>
      store.set(`${path}/states/${index}${key}`, String(name).trim());
    if (/^\/motion\/(children\/\d+\/)?clip$/.test(key)) return { write, options: clipNames(player) };
    const child = /^\/motion\/children\/(\d+)$/.exec(key)?.[1];
    if (child) {
      const title = childClipsOf(state?.motion)[Number(child)];
      // A child whose name tells its direction is most likely right as it is.
      return {
        title: title || undefined,
        folded: state?.motion.type === 'directional' && facingIn(title ?? '') !== undefined,
      };
    }
    switch (key) {
      case '/name':
        return { write: (_, name) => edits.renameState(index, String(name).trim()) };
      case '/motion':
        return {
          write: (_, motion) =>
            edits.retime(index, key, filledMotion(motion as AnimatorMotionData, state?.motion, animator.sheet)),
        };
      case '/motion/parameter':
        return { write: trimmed };
      case '/motion/parameters/0':
        return { label: 'X', write: trimmed };
      case '/motion/parameters/1':
        return { label: 'Y', write: trimmed };
      case '/motion/children':
        return { newItem: newChild(state!.motion, animator.sheet) as unknown as Json };
      case '/loop':
        return { write };
      case '/next':
        return { hidden: state?.loop === true && !state.next, options: stateOptions(player, texts) };
      case '/events':
        return { hidden: state?.events === undefined || (Array.isArray(state.events) && state.events.every(isNamed)) };
    }
  };
}

function stateOptions({ states }: TimelineContext['player'], texts: TimelineContext['texts']): RowOptions['options'] {
  const names = new Set(states.filter(isNamed).map(({ name }) => name));
  return [{ value: '', label: texts.noNext }, ...[...names].filter(Boolean)];
}

function clipNames({ animator }: TimelineContext['player']): string[] | undefined {
  return animator.sheet?.clips.map(({ name }) => name);
}

function eventRows(
  { player, edits, texts, path }: TimelineContext,
  index: number,
): (key: string) => RowOptions | undefined {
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
    '/name': {
      options: names.length > 0 ? [...new Set(names)] : undefined,
      write: (store, name) =>
        store.set(
          `${path}/states/${state}/events/${index}/name`,
          names.includes(name as string) ? name : String(name).trim(),
        ),
    },
    '/direction': {
      hidden: !motion.direction && event.direction === undefined,
      write: (_, direction) => {
        edits.changeEvent(state, index, (old) => ({ ...old, direction: direction as Facing }));
        player.face(direction as Facing);
      },
    },
    '/timing': {
      write: (_, timing) =>
        edits.changeEvent(state, index, (old) => withTiming(old, timing as Timing, snappedPlacement(motion, progress))),
    },
    '/frame': {
      hidden: inSlot || (event.frame === undefined && (motion.frames.length === 0 || motion.blend !== undefined)),
      write: (_, frame) => moveTo({ frame: Math.min(frame as number, lastFrame) }),
      clear: () => moveTo(freePlacement(progress)),
    },
    '/progress': {
      hidden: inSlot || (event.progress === undefined && !('progress' in place)),
      write: (_, to) => moveTo({ progress: to as number }),
    },
    '/endFrame': {
      label: endLabel,
      hidden: inSlot || (event.endFrame === undefined && !endsOnFrame),
      write: (_, frame) => endAt({ endFrame: Math.min(frame as number, lastFrame) }),
    },
    '/endProgress': {
      label: endLabel,
      hidden: inSlot || (event.endProgress === undefined && endsOnFrame),
      write: (_, to) => endAt({ endProgress: to as number }),
    },
  };
  if (type === 'effect')
    rows['/payload/clip'] = { options: [{ value: '', label: texts.particles }, ...(clipNames(player) ?? [])] };
  return (key) => (type === 'effect' && clip && PARTICLE_FIELD.test(key) ? { hidden: true } : rows[key]);
}
