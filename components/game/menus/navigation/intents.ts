// An intent is what a key or a pad button means in a menu. The focused control is offered it before the menu acts.
import { consume, isTextEntry } from '../../../core/dom.js';
import { isComposing } from '../../../core/keys.js';
import type { ControlEvent } from '../../input/devices/controls.js';
import { DIRECTIONS, type Direction } from '../../input/model/bindings.js';
import { GzNavigateEvent } from '../events.js';

export type Intent = 'move' | 'accept' | 'back' | 'west' | 'north' | 'previous' | 'next';

type Press = Pick<ControlEvent, 'control' | 'direction' | 'repeat' | 'source'>;

/** These are fixed, so that no rebinding can lock a player out of the menus. */
const INTENTS: Readonly<Record<string, Intent>> = {
  Enter: 'accept',
  NumpadEnter: 'accept',
  Space: 'accept',
  'pad:south': 'accept',
  Escape: 'back',
  'pad:east': 'back',
  'pad:west': 'west',
  'pad:north': 'north',
  PageUp: 'previous',
  'pad:leftShoulder': 'previous',
  PageDown: 'next',
  'pad:rightShoulder': 'next',
};

/** The keys that have been offered as an intent, since each listener on their way would offer them again. */
const offered = new WeakSet<Event>();

export class IntentEvent extends Event {
  readonly control: string;
  readonly direction?: Direction;
  readonly repeat: boolean;
  readonly shift: boolean;
  outcome?: 'taken' | 'denied';

  constructor(
    readonly intent: Intent,
    { control, direction, repeat, source }: Press,
  ) {
    super('gz-intent', { bubbles: true, composed: true });
    this.control = control;
    this.direction = direction;
    this.repeat = repeat;
    this.shift = source?.shiftKey ?? false;
    if (source) offered.add(source);
  }

  take(): void {
    this.outcome = 'taken';
  }

  /** Takes the intent, and tells the player that it can do nothing. */
  deny(): void {
    this.outcome = 'denied';
  }
}

/** Whether a key is the browser's: a shortcut such as Alt+Left, or part of a composed letter. */
export function isBrowserKey({ source }: Press): boolean {
  return source instanceof KeyboardEvent && (source.ctrlKey || source.metaKey || source.altKey || isComposing(source));
}

/** Whether a text box needs a key. Up and down leave a box of several lines only from its ends. */
function editsText(box: Element, { control, direction }: Press): boolean {
  if (control === 'Escape' || !isTextEntry(box) || box.matches('[type=submit], [type=reset], [type=image]'))
    return false;
  if (box.localName === 'input') return !/^(Page|Arrow)(Up|Down)$/.test(control);
  if (!(box instanceof HTMLTextAreaElement)) return true;
  return direction === 'up' ? box.selectionEnd > 0 : direction !== 'down' || box.selectionStart < box.value.length;
}

/** What a press means, given what has the focus. */
export function intentOf(press: Press, focused?: Element | null): Intent | undefined {
  const isKey = press.source instanceof KeyboardEvent;
  if (isBrowserKey(press) || (isKey && focused && editsText(focused, press))) return undefined;
  return press.direction ? 'move' : INTENTS[press.control];
}

/** 1 for a move towards the end of the element's line of text, -1 for one towards its start, and otherwise 0. */
export function sidewaysSign(element: Element, direction: Direction | undefined): number {
  const sign = direction === 'right' ? 1 : direction === 'left' ? -1 : 0;
  return sign && getComputedStyle(element).direction === 'rtl' ? -sign : sign;
}

export function announce(from: Element, intent: GzNavigateEvent['intent']): void {
  from.dispatchEvent(new GzNavigateEvent(intent));
}

/** Offers an intent to a control and to what lies around it, and returns whether any of them took it. */
export function offer(event: IntentEvent, control: Element, host: Element): boolean {
  if (!event.outcome) control.dispatchEvent(event);
  const { intent, outcome, repeat } = event;
  if (!outcome) return false;
  const sound = intent === 'back' ? 'back' : /move|previous|next/.test(intent) ? 'move' : 'accept';
  // A direction that is held against an end is refused once, not ten times a second.
  if (outcome === 'taken' || !repeat)
    announce(control.isConnected ? control : host, outcome === 'taken' ? sound : outcome);
  return true;
}

/** Hears the intents of whatever is focused in `host`. Outside any navigation they come from the keyboard alone. */
export function onIntent(host: HTMLElement, listener: (event: IntentEvent) => void): void {
  host.addEventListener('gz-intent', (event) => {
    if (!(event as IntentEvent).outcome) listener(event as IntentEvent);
  });
  host.addEventListener('keydown', (source) => {
    if (source.defaultPrevented || offered.has(source)) return;
    const { code: control, repeat } = source;
    const direction = DIRECTIONS.find((name) => control.toLowerCase() === `arrow${name}`);
    const press = { control, direction, repeat, source };
    const focused = source.composedPath()[0] as Element;
    const intent = intentOf(press, focused);
    if (intent === 'accept' && repeat) consume(source);
    else if (intent && (intent === 'move' || !repeat) && offer(new IntentEvent(intent, press), focused, host))
      consume(source);
  });
}
