/** `spawnPoints` and `spawn_points` give "Spawn Points". */
export function wordsOf(key: string): string {
  // Most keys are one plain word, and the patterns for every script are slow to compile.
  if (/^[A-Za-z][a-z\d]*$/.test(key)) return key.charAt(0).toUpperCase() + key.slice(1);
  const words = key
    .replace(/(\p{Ll}|\p{N})(\p{Lu})(?!$)|(\p{Ll})(\p{Lu})$/gu, '$1$3 $2$4')
    .replace(/(\p{Lu})(\p{Lu}\p{Ll})/gu, '$1 $2')
    .split(/[\s_]+|(?<=\p{L})-(?=\p{L})/u)
    .filter(Boolean);
  return words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(' ') || key || '""';
}
