// What `unevaluated…` and `$dynamicRef` allow depends on the route through the schema, so typebox validates such a schema whole.
import { Check, Errors } from 'typebox/schema';
import { Settings } from 'typebox/system';
import { messageOf } from '../../../core/model/message.js';
import { childPointer } from '../../../core/model/pointer.js';
import { namedFormats } from '../../../formats/named.js';
import type { LibraryIssue, LibraryValidator } from './library-issues.js';
import type { SchemaSource } from './schema-source.js';

const KEYWORDS = ['unevaluatedProperties', 'unevaluatedItems', '$dynamicRef'];

type LibraryError = ReturnType<typeof Errors>[1][number];

/** Nothing if the schema has none of these keywords, or has an open set, whose types typebox does not know. */
export function wholeValueValidator({ root, keywords }: SchemaSource): LibraryValidator | undefined {
  if (keywords.has('x-kind') || !KEYWORDS.some((keyword) => keywords.has(keyword))) return undefined;
  return (value, path) => {
    try {
      if (Check(namedFormats, root as object, value)) return [];
      const [, errors] = Errors(namedFormats, root as object, value);
      const issues = errors.flatMap((error) => issuesOf(error, path));
      return errors.length < Settings.Get().maxErrors ? issues : [...issues, { path, message: '', kind: 'unlisted' }];
    } catch (cause) {
      return [{ path, message: messageOf(cause), kind: 'rough' }];
    }
  };
}

function issuesOf(error: LibraryError, branch: string): LibraryIssue[] {
  const path = branch + error.instancePath;
  const strays = (keys: readonly PropertyKey[]): LibraryIssue[] =>
    keys.map((key) => ({ path: childPointer(path, String(key)), message: 'Not allowed here', kind: 'rough' }));
  if (error.keyword === 'unevaluatedProperties') return strays(error.params.unevaluatedProperties);
  if (error.keyword === 'unevaluatedItems') return strays(error.params.unevaluatedItems);
  return [{ path, message: 'Has a form that is not allowed', kind: 'rough' }];
}
