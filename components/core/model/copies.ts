/**
 * The one value of this name that every copy of the kit on a page uses: `fresh`, if this copy is the first to ask.
 * Elements of two copies can share a model, and must then agree on what is kept beside it. As in a context's key, the
 * name ends in a version, which goes up when the value's shape changes.
 */
export function sharedByCopies<Value>(name: `${string}@${number}`, fresh: Value): Value {
  return ((globalThis as Record<symbol, Value>)[Symbol.for(`gizmokit/${name}`)] ??= fresh);
}
