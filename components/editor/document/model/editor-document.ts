import type { JsonSchema } from '../../../core/model/json.js';
import { DocumentStore } from './document-store.js';
import { textRewriter } from '../text/file-text.js';
import { parseJson } from '../../../core/load/model/json-text.js';
import { schemaEngine } from '../schema/lazy-engine.js';
import * as rewriter from '../text/rewrite-text.js';
import * as engine from '../schema/schema-engine.js';

export type { DocumentChange, Gesture } from './change.js';

/** A JSON value with undo, a selection and validation. Every editor reads and writes one, at a JSON Pointer. */
export class EditorDocument extends DocumentStore {
  /** It copies `value`. With none, the document is empty until its root is set. */
  constructor(value?: unknown, { schema }: { schema?: JsonSchema } = {}) {
    schemaEngine.provide(engine);
    textRewriter.provide(rewriter);
    super(value, schema);
  }

  /** A document that keeps the comments and layout of a file's text. A syntax error names its line and column. */
  static fromText(text: string, options?: { schema?: JsonSchema }): EditorDocument {
    if (typeof text !== 'string') throw new TypeError('fromText() takes text. Decode bytes as UTF-8 first.');
    const store = new this(undefined, options);
    store.reset(parseJson(text), text);
    return store;
  }

  /** @internal The document that an element makes for itself is one too. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return Object.prototype.isPrototypeOf.call(
      (this === EditorDocument ? DocumentStore : this).prototype,
      value as object,
    );
  }
}
