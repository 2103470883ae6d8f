const LONGEST = 40;

/** The start of a value as JSON, for a message. */
export function quote(value: unknown): string {
  const text = (typeof value === 'bigint' ? undefined : JSON.stringify(value)) ?? typeof value;
  return text.length > LONGEST ? `${text.slice(0, LONGEST - 1)}…` : text;
}
