import type { AnimationPayload, AnimatorData } from '../../../formats/animator.js';
import type { Listeners } from '../../../core/model/listeners.js';
import type { Phase } from './motion.js';

/** What a listener of an `Animator` gets. */
export interface AnimatorEvent<Name extends string = string, Payload = AnimationPayload | undefined> {
  readonly name: Name;
  /** The name of the state that the event belongs to. */
  readonly state: string;
  /** The event's timing, or for a range `begin` and `end`. */
  readonly phase: Phase;
  /** Where the playhead was as it fired. */
  readonly progress: number;
  /** How often the state has looped since it was entered. */
  readonly lap: number;
  /** The object in the data, not a copy. Undefined if the event has none. */
  readonly payload: Payload;
}

/** The names of a file's states. Any string, unless the file is declared `as const`. */
export type StateNameOf<Data extends AnimatorData> = Data['states'][number]['name'];

/** The names that `setParameter` takes. Any string, unless the file is declared `as const` and has `parameters`. */
export type ParameterNameOf<Data extends AnimatorData> =
  Declared<Data, string> | BlendParameter<Data['states'][number]['motion']>;

/** The names that `trigger` takes. */
export type TriggerNameOf<Data extends AnimatorData> = Declared<Data, 'trigger'>;

type Declared<Data extends AnimatorData, Type> =
  string extends StateNameOf<Data>
    ? string
    : Data extends { readonly parameters: infer All }
      ? { [Name in keyof All & string]: All[Name] extends { readonly type: Type } ? Name : never }[keyof All & string]
      : string;

type BlendParameter<Motion> = Motion extends { readonly parameter: infer Name extends string }
  ? Name
  : Motion extends { readonly parameters: readonly (infer Name extends string)[] }
    ? Name
    : never;

/** The events that a file can fire. Declared `as const`, it gives a union with one member for each. */
export type AnimatorEventOf<Data extends AnimatorData> =
  string extends StateNameOf<Data> ? AnimatorEvent : Fired<Stored<Data['states'][number]>> | Unused<Data>;

type Stored<State> = State extends { readonly events: readonly (infer Event)[] } ? Event : never;

type Fired<Event> = Event extends { readonly name: infer Name extends string }
  ? AnimatorEvent<Name, Event extends { readonly payload: infer Payload extends object } ? Payload : undefined>
  : never;

/** A name in `eventNames` can be listened for before any state has it. */
type Unused<Data extends AnimatorData> = Data extends { readonly eventNames: readonly (infer Name)[] }
  ? Fired<{ name: Exclude<Name, Fired<Stored<Data['states'][number]>>['name']> }>
  : never;

/** The members of a union of events that a listener of `Name` gets. */
export type Named<Event, Name> = Name extends '*'
  ? Event
  : Event extends { readonly name: infer Own }
    ? Name extends Own
      ? Event
      : never
    : never;

/** Named and `'*'` listeners share one list, so that they run in the order in which they were added. */
export function listenByName<Event extends { readonly name: string }>(
  listeners: Listeners<Event>,
  name: string,
  listener: (event: never) => void,
): () => void {
  if (typeof listener !== 'function') throw new TypeError('on() needs a name, and then a function.');
  return listeners.add((event) => {
    if (name === '*' || name === event.name) listener(event as never);
  });
}
