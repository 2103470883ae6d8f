import { itemName } from '../../document/model/item-name.js';
import { labelOf, schemaText } from '../../document/schema/labels.js';
import type { SchemaNode } from '../../document/schema/schema-node.js';
import { isArray, isObject, jsonEqual, type Json } from '../../../core/model/json.js';
import { childOf, childPointer } from '../../../core/model/pointer.js';
import type { Translation } from '../../../core/model/translation.js';
import { basisAt, WORLD, type Basis } from './basis.js';
import type { Handle, HandleKind, Holder, Site } from './handle.js';
import { inherit, markedDefaults, markOf, type Mark } from './mark.js';

/** The most origins that a value may count from, one after the other. A tree of nodes has at most one for each level. */
export const MAX_ORIGINS = 200;

/** How many marked defaults may lie in each other. Those of a recursive schema would never end. */
const MAX_NESTED_DEFAULTS = 3;

/** Where an origin is in the world, or why it is nowhere. */
export type Origin = Basis | 'missing' | 'circular' | 'unusable' | 'endless';

/** A search for an origin outside a branch, and its result. The branch's handles stay valid until the result changes. */
export interface OriginLookUp {
  readonly name: string;
  readonly skipsHolder: boolean;
  readonly origin: Origin;
}

export interface Walk {
  /** The branch that the canvas shows. Labels start there. */
  readonly path: string;
  /** How many levels down that is. */
  readonly depth: number;
  readonly translation: Translation;
  /** How many origins are being worked out at this moment, each for the one before. */
  openLookUps: number;
  /** The handle of a value that can be an origin, placed as if it had no origin itself. */
  locate(step: WalkStep): Handle | undefined;
  kindNamed(name: string | undefined): HandleKind | undefined;
  isLocked(path: string): boolean;
}

/** One value on a walk down the document. Do not keep it after the walk: it holds on to all of its ancestors. */
export class WalkStep {
  readonly node: SchemaNode;
  readonly path: string;
  readonly mark: Mark | false | undefined;
  /** Whether a mark is here or above. */
  readonly marked: boolean;
  /** Whether no schema describes it, so that every vector has a handle. */
  readonly schemaless: boolean;
  readonly readOnly: boolean;
  readonly locked: boolean;
  readonly dimmed: boolean;
  readonly showsLabel: boolean;
  /** This value's own mark, merged with what it inherits from the marks above. */
  readonly effectiveMark: Mark;
  readonly lookUps: OriginLookUp[] = [];
  /** Whether only lists lie between the mark and this value. */
  readonly #markedItself: boolean;
  /** How many of the values on the way here are not in the document, but only defaults. */
  readonly #defaults: number;
  /** The label is these three joined. */
  readonly #above: string;
  readonly #name: string;
  readonly #indexes: string;
  #origin?: Origin;
  #found?: Map<string, Origin>;

  constructor(
    readonly walk: Walk,
    readonly value: Json,
    declared: SchemaNode,
    readonly parent?: WalkStep,
    readonly key: string | number = '',
    readonly rank: readonly number[] = [],
  ) {
    const node = (this.node = declared.narrow(value));
    const mark = (this.mark = markOf(node, rank.length <= walk.depth));
    const list = typeof key === 'number' ? parent : undefined;
    const { label } = mark || {};
    this.path = parent ? childPointer(parent.path, key) : '';
    this.marked = Boolean(mark || parent?.marked);
    this.#markedItself = Boolean(mark || (list && list.#markedItself));
    const isDefault = isObject(parent?.value) && !Object.hasOwn(parent.value, key);
    this.#defaults = parent ? parent.#defaults + Number(isDefault) : 0;
    this.schemaless = (parent?.schemaless ?? true) && node.parts.every((part) => part.mounted);
    this.locked = walk.isLocked(this.path);
    this.readOnly = node.get('readOnly') === true || Boolean(parent?.readOnly) || this.locked;
    this.showsLabel = label === undefined ? (parent?.showsLabel ?? true) : label !== false;
    this.effectiveMark = inherit(mark || undefined, parent?.effectiveMark, list !== undefined);

    const described = walk.kindNamed(this.effectiveMark.kind)?.describe?.(this.path, value);
    this.dimmed = Boolean(described?.dimmed || parent?.dimmed) || this.locked;
    const ownName = described?.label || (list && isObject(value) ? itemName(value) : undefined);
    if (ownName) {
      [this.#above, this.#name, this.#indexes] = ['', ownName, ''];
      return;
    }
    const startsLabel = !parent || parent.path.length <= walk.path.length;
    this.#above = list ? list.#above : startsLabel ? '' : `${parent.#label} - `;
    this.#name =
      label ||
      (list
        ? list.#name
        : parent
          ? labelOf(String(key), declared, walk.translation)
          : (schemaText(node, 'title', walk.translation) ?? ''));
    this.#indexes = list ? `${list.#indexes} [${key}]` : '';
  }

  /** Where the values here count from. */
  get origin(): Origin {
    return (this.#origin ??= this.#findOrigin());
  }

  /** Everything that the children inherit from this step. While it stays equal, an untouched child keeps its handles. */
  get inherited(): readonly unknown[] {
    const { marked, schemaless, readOnly, showsLabel, effectiveMark } = this;
    return [
      marked,
      schemaless,
      readOnly,
      this.dimmed,
      showsLabel,
      effectiveMark,
      this.#markedItself,
      this.#defaults,
      this.#above,
      this.#label,
      this.#basis,
    ];
  }

  /** The object around it, if its mark names a property that may be there. */
  get holder(): Holder | undefined {
    const { parent, effectiveMark: mark } = this;
    const looksBeside = (mark.rotation ?? mark.scale) !== undefined && isObject(parent?.value);
    return looksBeside ? { path: parent.path, value: parent.value, node: parent.node } : undefined;
  }

  get site(): Site {
    const { path, value, node, showsLabel, readOnly, rank, effectiveMark: mark } = this;
    const takesTuple = this.#markedItself || (this.marked && isArray(value) && hasFixedLength(node));
    return {
      path,
      value,
      node,
      holder: this.holder,
      dimmed: this.dimmed,
      locked: this.locked,
      label: this.#label,
      showsLabel,
      readOnly,
      takesTuple,
      mark,
      basis: this.#basis,
      rank,
      translation: this.walk.translation,
    };
  }

  /** The properties of an object, and the marked ones that it leaves to their defaults. */
  get fields(): [string, Json][] | undefined {
    const { value, node } = this;
    if (!isObject(value)) return undefined;
    return [...Object.entries(value), ...(this.#defaults < MAX_NESTED_DEFAULTS ? markedDefaults(node, value) : [])];
  }

  child(key: string | number, value: Json, index = 0): WalkStep {
    return new WalkStep(this.walk, value, this.node.child(key), this, key, this.rank.concat(index));
  }

  /** Whether what a child looked up on an earlier walk is still where it was. */
  givesSameOrigins(lookUps: readonly OriginLookUp[]): boolean {
    for (const { name, skipsHolder, origin } of lookUps) {
      if (!jsonEqual(this.#lookUp(name, skipsHolder), origin)) return false;
    }
    return true;
  }

  get #label(): string {
    return this.#above + (this.#name ? this.#name + this.#indexes : this.#indexes.trimStart());
  }

  /** A value whose origin is at fault is drawn as if it had none. */
  get #basis(): Basis {
    return typeof this.origin === 'string' ? WORLD : this.origin;
  }

  #findOrigin(): Origin {
    const name = this.mark ? this.mark.origin : undefined;
    if (name === undefined) return this.parent?.origin ?? WORLD;
    // A `position` that counts from "position" means that of the object further out, as in a tree of nodes.
    const namesItself = name === this.key;
    const origin = this.#ask(name, namesItself);
    return namesItself && origin === 'missing' ? 'circular' : origin;
  }

  #ask(name: string, skipsHolder: boolean): Origin {
    const origin = this.parent ? this.parent.#lookUp(name, skipsHolder) : 'missing';
    this.lookUps.push({ name, skipsHolder, origin });
    return origin;
  }

  #lookUp(name: string, skipsHolder: boolean): Origin {
    const key = (skipsHolder ? '^' : ':') + name;
    const found = (this.#found ??= new Map());
    if (!found.has(key)) {
      // This is the answer to a look-up that comes back here before this one has ended.
      found.set(key, 'circular');
      found.set(key, (skipsHolder ? undefined : this.#locate(name)) ?? this.#ask(name, false));
    }
    return found.get(key) as Origin;
  }

  #locate(name: string): Origin | undefined {
    if (!isObject(this.value)) return undefined;
    const step = name === '.' ? this : this.#property(name);
    if (!step) return undefined;
    const { walk } = this;
    const handle = walk.locate(step);
    if (!handle) return 'unusable';
    if (walk.openLookUps >= MAX_ORIGINS) return 'endless';
    walk.openLookUps++;
    const { origin } = step;
    walk.openLookUps--;
    if (origin === 'endless' || step.#basis.sources.length >= MAX_ORIGINS) return 'endless';
    // The outermost node of a tree has no origin further out, which is its fault alone.
    const inCircle =
      origin === 'circular' && !step.lookUps.some((lookUp) => lookUp.skipsHolder && lookUp.origin === 'missing');
    return inCircle ? 'circular' : basisAt(handle, step.#basis);
  }

  /** A missing one means its default. */
  #property(name: string): WalkStep | undefined {
    const own = childOf(this.value, name);
    const value = own === undefined ? this.node.child(name).get('default') : own;
    return value === undefined ? undefined : this.child(name, value);
  }
}

function hasFixedLength(node: SchemaNode): boolean {
  return node.get('prefixItems') !== undefined || (node.number('minItems') ?? NaN) === node.number('maxItems');
}
