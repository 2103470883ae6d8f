// A page may hold two copies of the kit, and elements of both may use one model. They must then find the same state.

/** The version goes up when the state's shape changes, so that unlike copies do not share it. */
type StateName = `${string}@${number}`;

/**
 * Makes the function that gives the state which elements keep for a model. The state is created on first use, and is
 * stored on the model under a registered symbol.
 */
export function modelState<Model extends object, State>(
  name: StateName,
  create: (model: Model) => State,
): (model: Model) => State {
  const key = Symbol.for(`gizmokit/${name}`);
  return (model) => {
    if (!(key in model)) Object.defineProperty(model, key, { value: create(model) });
    return (model as Record<symbol, State>)[key]!;
  };
}

/** Like `modelState`, for the rare state that belongs to no model. It is stored on `globalThis` on first use. */
export function pageState<State>(name: StateName, create: () => State): () => State {
  let state: State | undefined;
  return () => (state ??= modelState(name, create)(globalThis));
}
