/** The text to show for something that was thrown. */
export function messageOf(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}

/** A value in a few words, for a message. Turning a container into text could throw, or take long. */
export function inBrief(value: unknown): string {
  if (typeof value === 'string') return `"${value.slice(0, 40)}"`;
  return Array.isArray(value) ? 'a list' : value && typeof value === 'object' ? 'an object' : String(value);
}
