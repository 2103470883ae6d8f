/**
 * A message of the kit: an id, and the values for its placeholders. The id is the English pattern, which is also the
 * message's key in a language. `{name}` keeps its value, `{+name}` translates it, and `{|name}` joins a list with "or".
 */
export interface Message {
  readonly id: string;
  readonly values: MessageValues;
  /** The English text. */
  toString(): string;
}

/** A text with no placeholders is its own id. */
export type Wording = Message | string;

export type MessageValues = Readonly<Record<string, Wording | number | bigint | readonly Wording[]>>;

export const PLACEHOLDER = /\{([+|]?)(\w+)\}/g;

/** Registered, so that a second copy of the kit finds the message too. */
export const WORDING = /* @__PURE__ */ Symbol.for('gizmokit/wording');

export function say(id: string, values: MessageValues = {}): Message {
  const toString = (): string => id.replace(PLACEHOLDER, (_, __, name) => [values[name]].flat().join(' or '));
  return { id, values, toString };
}

/** A message with the file, attribute or place that it is about in front. */
export function from(source: Wording, message: Wording): Message {
  return say('{+source}: {+message}', { source, message });
}

/** An error whose `message` is English, and which an element can show in another language. */
export function fault<Fault extends Error>(
  Type: new (message: string, options?: ErrorOptions) => Fault,
  wording: Wording,
  options?: ErrorOptions,
): Fault {
  return withWording(new Type(String(wording), options), wording);
}

/** An issue whose `message` is English, and which an element can show in another language. */
export function issueAt(path: string, wording: Wording): { readonly path: string; readonly message: string } {
  return withWording({ path, message: String(wording) }, wording);
}

/** What to show for an issue, or for something that was thrown. */
export function wordingOf(cause: unknown): Wording {
  if (typeof cause !== 'object' || cause === null) return String(cause);
  if (WORDING in cause) return cause[WORDING] as Wording;
  if ('id' in cause && 'values' in cause) return cause as Message;
  return 'message' in cause ? String(cause.message) : String(cause);
}

/** The English text of something that was thrown. */
export function messageOf(cause: unknown): string {
  return String(wordingOf(cause));
}

/** A value in a few words, for a message. Turning a container into text could throw, or take long. */
export function inBrief(value: unknown): string {
  if (typeof value === 'string') return `"${value.slice(0, 40)}"`;
  return Array.isArray(value) ? 'a list' : value && typeof value === 'object' ? 'an object' : String(value);
}

/** Not enumerable, so that an issue stays a plain `{ path, message }`. */
function withWording<Carrier extends object>(carrier: Carrier, wording: Wording): Carrier {
  return Object.defineProperty(carrier, WORDING, { value: wording });
}
