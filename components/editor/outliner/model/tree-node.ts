import { isArray } from '../../../core/model/json.js';
import { isWithin } from '../../../core/model/pointer.js';
import { standsAsThing, type Branch } from './branch.js';

const NONE: readonly TreeNode[] = [];

/** A row of the outliner: a thing, or a list of things. Its children are found when they are first asked for. */
export class TreeNode {
  /** The root is 0, and has no row. */
  readonly level: number;
  #content?: { readonly children: readonly TreeNode[]; readonly list?: Branch };
  #byPath?: Map<string, TreeNode>;

  /** @param position Its index among its parent's children. */
  constructor(
    readonly branch: Branch,
    readonly kind: 'root' | 'list' | 'thing' = 'root',
    readonly parent?: TreeNode,
    readonly position = 0,
  ) {
    this.level = parent ? parent.level + 1 : 0;
  }

  get path(): string {
    return this.branch.path;
  }

  get children(): readonly TreeNode[] {
    return (this.#content ??= this.#findContent()).children;
  }

  /** The list whose items are its children. A thing with a single list of things needs no row for that list. */
  get list(): Branch | undefined {
    return (this.#content ??= this.#findContent()).list;
  }

  /** The list that it is an item of. */
  get holder(): Branch | undefined {
    return typeof this.branch.key === 'number' && this.parent ? this.branch.parent : undefined;
  }

  /** The innermost node that is at a path or holds it. That may be this one. */
  nearest(path: string): TreeNode {
    if (!isWithin(path, this.path) || path === this.path) return this;
    const byPath = (this.#byPath ??= new Map(this.children.map((child) => [child.path, child])));
    for (let end = this.path.length; end >= 0;) {
      end = path.indexOf('/', end + 1);
      const child = byPath.get(end < 0 ? path : path.slice(0, end));
      if (child) return child.nearest(path);
    }
    return this;
  }

  get #isInThing(): boolean {
    return this.kind === 'thing' || (!!this.parent && this.parent.#isInThing);
  }

  #findContent(): { children: readonly TreeNode[]; list?: Branch } {
    const { branch, kind } = this;
    if (!branch.isSearched) return { children: NONE };
    const inside = isArray(branch.value) ? [branch] : [...this.#branchesIn(branch)];
    const [only] = inside;
    if (only && (only === branch || (kind === 'thing' && inside.length === 1))) {
      const isInThing = this.#isInThing;
      const children: TreeNode[] = [];
      for (const item of only.children())
        if (item.isThing(isInThing)) children.push(new TreeNode(item, 'thing', this, children.length));
      return { children, list: children.length > 0 || only.awaitsThings(isInThing) ? only : undefined };
    }
    const kindOf = (each: Branch): 'thing' | 'list' => (this.#isTopThing(each) ? 'thing' : 'list');
    return { children: inside.map((each, position) => new TreeNode(each, kindOf(each), this, position)) };
  }

  #isTopThing(branch: Branch): boolean {
    return this.kind === 'root' && standsAsThing(branch, this.branch);
  }

  /** The top-level things, and the lists of things in an object and in the objects inside it. */
  *#branchesIn(object: Branch): Generator<Branch> {
    for (const child of object.children()) {
      if (this.#isTopThing(child)) {
        if (child.isThing(false)) yield child;
      } else if (!child.isSearched) continue;
      else if (!isArray(child.value)) yield* this.#branchesIn(child);
      else if (this.#listsThings(child)) yield child;
    }
  }

  #listsThings(list: Branch): boolean {
    const isInThing = this.#isInThing;
    for (const item of list.children()) if (item.isThing(isInThing)) return true;
    return list.awaitsThings(isInThing);
  }
}
