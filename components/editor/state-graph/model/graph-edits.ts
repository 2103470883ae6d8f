import { ANY_STATE } from '../../../formats/animator-defaults.js';
import type { AnimatorData } from '../../../formats/animator.js';
import { fault, say } from '../../../core/model/message.js';
import { childPointer } from '../../../core/model/pointer.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { listOf } from '../../../game/animator/model/motion.js';
import type { EditorDocument } from '../../document/model/editor-document.js';
import { setWithParents } from '../../document/model/set-with-parents.js';
import { Machine, type ParameterType } from './machine.js';

/** A condition as it first stands for a parameter of some type. */
export function newCondition(
  parameter: string,
  type: ParameterType | undefined,
): Record<string, string | number | boolean> {
  if (type === 'number') return { parameter, is: '>', value: 0 };
  return type === 'flag' ? { parameter, is: '==', value: true } : { parameter };
}

/** The graph's edits of the animator at one path of a document. The caller makes each of them one undo step. */
export class GraphEdits {
  readonly #store: EditorDocument;
  readonly #path: string;

  constructor(store: EditorDocument, path: string) {
    this.#store = store;
    this.#path = path;
  }

  get #machine(): Machine {
    return new Machine(this.#store.get(this.#path) as unknown as AnimatorData);
  }

  transitionPath(index: number): string {
    return `${this.#path}/transitions/${index}`;
  }

  parameterPath(name: string): string {
    return childPointer(`${this.#path}/parameters`, name);
  }

  /** Adds a transition and selects it. One from any state goes before the others, since it is there to interrupt them. */
  addTransition(from: string, to: string): void {
    const { transitions } = this.#machine;
    const isFromAny = from === ANY_STATE;
    const index = isFromAny ? transitions.findLastIndex((each) => each.from.includes(from)) + 1 : transitions.length;
    const transition = { from, to, when: [] };
    if (transitions.length > 0) this.#store.insert(this.transitionPath(index), transition);
    else this.#store.set(`${this.#path}/transitions`, [transition]);
    this.#store.select([this.transitionPath(index)]);
  }

  setStart(name: string | undefined): void {
    if (name === undefined) this.#store.remove(`${this.#path}/start`);
    else this.#store.set(`${this.#path}/start`, name);
  }

  /** Stores where a box lies, in whole pixels. */
  moveBox(name: string, { x, y }: Vec2): void {
    const path = this.#positionPaths().get(name);
    if (path) this.#store.set(path, { x: Math.round(x), y: Math.round(y) });
  }

  /** Gives every box back to the automatic layout. */
  forgetPositions(): void {
    const stored = [...this.#positionPaths().values()].filter((path) => this.#store.get(path) !== undefined);
    this.#store.batch(() => stored.forEach((path) => this.#store.remove(path)));
  }

  /** Adds a parameter under a free name, and selects it. Returns the name. */
  addParameter(type: ParameterType): string {
    const { parameters } = this.#machine;
    let name: string = type;
    for (let count = 2; parameters.has(name); count++) name = `${type}${count}`;
    setWithParents(this.#store, this.parameterPath(name), { type });
    this.#store.select([this.parameterPath(name)]);
    return name;
  }

  /** Renames a parameter in the conditions and the blend trees too. It throws if the name is empty or taken. */
  renameParameter(old: string, name: string): void {
    if (name === old) return;
    const { parameters, data } = this.#machine;
    if (name === '') throw new RangeError('A parameter needs a name.');
    if (parameters.has(name)) throw fault(RangeError, say('Another parameter is already named "{name}".', { name }));
    const conditions = listOf(data.transitions).flatMap((transition, index) =>
      listOf(transition?.when).map((_, place) => `${this.transitionPath(index)}/when/${place}/parameter`),
    );
    const blends = listOf(data.states).flatMap((_, index) =>
      ['parameter', 'parameters/0', 'parameters/1'].map((field) => `${this.#path}/states/${index}/motion/${field}`),
    );
    const uses = [...conditions, ...blends].filter((path) => this.#store.get(path) === old);
    this.#store.rename(this.parameterPath(old), name);
    this.#store.batch(() => uses.forEach((path) => this.#store.set(path, name)));
    this.#store.select([this.parameterPath(name)]);
  }

  #positionPaths(): Map<string, string> {
    const states = [...this.#machine.states].map(
      ([name, { index }]) => [name, `${this.#path}/states/${index}/position`] as const,
    );
    return new Map([...states, [ANY_STATE, `${this.#path}/anyStatePosition`]]);
  }
}
