import type { SchemaNode } from '../../document/model/schema-node.js';
import { ZERO, type Box } from '../../foundation/model/geometry.js';
import { isArray, isObject, jsonEqual, type Issue, type Json } from '../../foundation/model/json.js';
import { findType } from '../../foundation/model/kit-type.js';
import { parsePointer } from '../../foundation/model/pointer.js';
import { BoxIndex } from './box-index.js';
import type { Handle, HandleKind, Site, World } from './handle.js';
import { Place, type Need, type Walk } from './place.js';

export interface TreeOptions {
  readonly schema: SchemaNode;
  /** The branch to find handles in. Origins may lie outside it. */
  readonly path: string;
  readonly world: World;
  /** It must hold `point`, which takes whatever no other kind does. */
  readonly kinds: readonly HandleKind[];
}

/** What the last walk found at one object or list. */
interface Branch {
  readonly key: string | number;
  readonly value: Json;
  readonly node: SchemaNode;
  readonly legacy: Json;
  readonly needs: readonly Need[];
  readonly handles: readonly Handle[];
  readonly issue: Issue | undefined;
  readonly children: readonly (Branch | undefined)[];
}

const NONE: readonly never[] = [];

const ORIGIN_FAULTS = {
  missing: 'is missing: no object around this value has that property.',
  circular: 'is circular: following the origins leads round in a circle.',
  unusable: 'is not a vector.',
};

/** The handles of a document. After an edit it looks again only at the branches that changed, or whose origin moved. */
export class HandleTree {
  readonly #walk: Walk;
  readonly #keys: readonly string[];
  readonly #byPath = new Map<string, Handle>();
  readonly #issues = new Map<string, Issue>();
  readonly #index = new BoxIndex<Handle>();
  #root?: Branch;
  #list?: readonly Handle[];

  constructor(readonly options: TreeOptions) {
    this.#keys = parsePointer(options.path);
    this.#walk = {
      path: options.path,
      locate: (place) => {
        const { value, node, path, rank } = place;
        const site = { value, node, path, rank, label: '', showsLabel: false, readOnly: true };
        return this.#read({ ...site, takesTuple: true, offset: ZERO }, place.kind)?.handles[0]?.position;
      },
    };
  }

  get size(): number {
    return this.#byPath.size;
  }

  /** Every handle, in the order of the document. */
  get handles(): readonly Handle[] {
    if (!this.#list) {
      const list: Handle[] = [];
      eachBranch(this.#root, (branch) => list.push(...branch.handles));
      this.#list = list;
    }
    return this.#list;
  }

  /** The origins that are at fault. */
  get issues(): readonly Issue[] {
    return [...this.#issues.values()];
  }

  at(path: string): Handle | undefined {
    return this.#byPath.get(path);
  }

  /** The handles whose bounds pass a test, which must also pass any box around them. */
  search(touches: (box: Box) => boolean): Handle[] {
    return this.#index.search(touches);
  }

  update(root: Json | undefined): this {
    if (root === this.#root?.value) return this;
    this.#list = undefined;
    if (isArray(root) || isObject(root)) {
      this.#root = this.#visit(new Place(this.#walk, root, this.options.schema), this.#root);
    } else this.#root = this.#drop(this.#root);
    return this;
  }

  #visit(place: Place, old: Branch | undefined): Branch {
    const { key, value, node, needs } = place;
    if (old) this.#forget(old);
    const onShow = place.rank.length >= this.#keys.length && place.mark !== false;
    const found = onShow && (place.marked || place.schemaless) ? this.#read(place.site, place.kind) : undefined;
    const handles = found?.handles ?? NONE;
    const issue = onShow ? issueOf(place) : undefined;
    const isLeaf =
      place.mark === false ||
      found?.kind.type === 'point' ||
      (node.parts.length === 0 && !place.marked && !place.schemaless);
    const legacy = isLeaf ? null : place.legacy;
    const comparable = old?.node === node && jsonEqual(old.legacy, legacy) && old.handles.length === handles.length;
    const before = comparable ? old.children : NONE;
    // First, since what is dropped may share its paths with what is found.
    if (!comparable) old?.children.forEach((child) => this.#drop(child));
    const children = isLeaf ? NONE : this.#visitChildren(place, before, found?.kind.fields ?? NONE);
    for (const handle of handles) {
      this.#byPath.set(handle.path, handle);
      this.#index.add(handle);
    }
    if (issue) this.#issues.set(issue.path, issue);
    return { key, value, node, legacy, needs, handles, issue, children };
  }

  #visitChildren(place: Place, before: Branch['children'], taken: readonly string[]): Branch['children'] {
    const { value } = place;
    const keys = isArray(value) ? undefined : Object.keys(value as object);
    const values = isArray(value) ? value : Object.values(value as Record<string, Json>);
    const only = this.#keys[place.rank.length];
    const children: (Branch | undefined)[] = [];
    for (let index = 0; index < Math.max(values.length, before.length); index++) {
      const key = keys ? keys[index] : index;
      const child = values[index];
      const old = before[index]?.key === key ? before[index] : this.#drop(before[index]);
      if (old && old.value === child && place.stillMeets(old.needs)) children[index] = old;
      else if (typeof child !== 'object' || child === null || key === undefined) this.#drop(old);
      else if ((only === undefined || only === String(key)) && !taken.includes(key as string)) {
        children[index] = this.#visit(place.child(key, child, index), old);
      }
    }
    return children;
  }

  /** A kind that is not known, or does not fit, leaves the vectors their plain handles. */
  #read(site: Site, kindName: string | undefined): { kind: HandleKind; handles: readonly Handle[] } | undefined {
    for (const name of kindName ? [kindName, 'point'] : ['point']) {
      const kind = findType<HandleKind>(this.options.kinds, 'handle', name);
      const handles = kind?.read(site, this.options.world);
      if (kind && handles) return { kind, handles };
    }
    return undefined;
  }

  #drop(branch: Branch | undefined): undefined {
    eachBranch(branch, (each) => this.#forget(each));
  }

  /** A key that moved within its object may already have been found again, under the same path. */
  #forget({ handles, issue }: Branch): void {
    for (const handle of handles) {
      if (this.#byPath.get(handle.path) === handle) this.#byPath.delete(handle.path);
      this.#index.delete(handle);
    }
    if (issue && this.#issues.get(issue.path) === issue) this.#issues.delete(issue.path);
  }
}

function eachBranch(branch: Branch | undefined, visit: (branch: Branch) => void): void {
  if (!branch) return;
  visit(branch);
  for (const child of branch.children) eachBranch(child, visit);
}

function issueOf(place: Place): Issue | undefined {
  const name = place.mark ? place.mark.origin : undefined;
  if (name === undefined || typeof place.origin !== 'string') return undefined;
  return { path: place.path, message: `The origin "${name}" ${ORIGIN_FAULTS[place.origin]}` };
}
