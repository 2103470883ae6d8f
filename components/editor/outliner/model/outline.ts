import { valueAt } from '../../../core/model/pointer.js';
import { identityKey, identityOf } from '../../../core/model/snapshot/identity.js';
import type { Json } from '../../../core/model/json.js';
import { UNTRANSLATED, type Translation } from '../../../core/model/translation.js';
import type { DocumentChange, EditorDocument } from '../../document/model/editor-document.js';
import { matcherOf, searchable } from '../../fields/model/search.js';
import { Branch } from './branch.js';
import { namesOf } from './thing-names.js';
import { TreeNode } from './tree-node.js';

/** A thing starts unfolded if it has at most this many siblings, and this many children. */
const FEW_SIBLINGS = 12;
const FEW_CHILDREN = 50;

/** The rows of an outliner: the tree of a document's things, less what is folded away or does not match the search. */
export class Outline {
  #root?: { readonly node: TreeNode | undefined };
  #rows?: readonly TreeNode[];
  #selected?: { readonly selection: readonly string[]; readonly nodes: ReadonlySet<TreeNode> };
  #lastValue: Json | undefined;
  #query = '';
  /** By identity, so that a fold follows its thing. */
  readonly #folds = new WeakMap<object, boolean>();
  /** The folds among the results of a search are its own, so that the others come back afterwards. */
  #searchFolds = new WeakMap<object, boolean>();
  #leadingToMatches = new Set<TreeNode>();

  constructor(
    readonly store: EditorDocument,
    readonly path: string,
    readonly translation: Translation = UNTRANSLATED,
  ) {
    this.#lastValue = store.value;
  }

  get root(): TreeNode | undefined {
    if (!this.#root) {
      const branch = Branch.at(this.store, this.path);
      this.#root = { node: branch && new TreeNode(branch) };
    }
    return this.#root.node;
  }

  get rows(): readonly TreeNode[] {
    return (this.#rows ??= this.#listRows());
  }

  get query(): string {
    return this.#query;
  }

  set query(query: string) {
    if (query === this.#query) return;
    this.#query = query;
    this.#searchFolds = new WeakMap();
    this.#rows = undefined;
  }

  get isSearching(): boolean {
    return this.#query.trim() !== '';
  }

  /** The nodes that the document's selection lies in. */
  get selected(): ReadonlySet<TreeNode> {
    const { selection } = this.store;
    if (this.#selected?.selection !== selection)
      this.#selected = { selection, nodes: new Set(selection.flatMap((path) => this.nodeAt(path) ?? [])) };
    return this.#selected.nodes;
  }

  /** The innermost node that is at a path or holds it. */
  nodeAt(path: string): TreeNode | undefined {
    const node = this.root?.nearest(path);
    return node?.parent && node;
  }

  /** Call it for every change of the document. */
  follow({ cause, edits }: DocumentChange): void {
    const before = this.#lastValue;
    this.#lastValue = this.store.value;
    // A drag only replaces numbers, which leaves the tree as it is. An id may be part of a name.
    const isMove = edits.every(
      (edit) =>
        edit.op === 'set' &&
        typeof edit.value === 'number' &&
        typeof valueAt(before, edit.path) === 'number' &&
        !edit.path.endsWith('/id'),
    );
    if (!isMove || cause === 'reset' || cause === 'schema') this.forget();
  }

  /** Finds the things again when they are next asked for. */
  forget(): void {
    this.#root = this.#rows = this.#selected = undefined;
  }

  isOpen(node: TreeNode): boolean {
    const key = identityKey(node.branch.value) as object;
    if (this.isSearching) return this.#searchFolds.get(key) ?? this.#leadingToMatches.has(node);
    const chosen = this.#folds.get(key);
    if (chosen !== undefined || node.kind === 'list') return chosen ?? true;
    if (node.parent!.children.length > FEW_SIBLINGS) return false;
    // Noted, so that a thing does not fold by itself when it gets one more child or sibling.
    const isOpen = node.children.length <= FEW_CHILDREN;
    this.#folds.set(identityOf(node.branch.value as object), isOpen);
    return isOpen;
  }

  setOpen(node: TreeNode, isOpen: boolean): void {
    (this.isSearching ? this.#searchFolds : this.#folds).set(identityOf(node.branch.value as object), isOpen);
    this.#rows = undefined;
  }

  /** Gives a node a row: it unfolds what holds the node, and ends a search that leaves it out. */
  reveal(node: TreeNode): void {
    if (this.isSearching && !this.rows.includes(node)) this.query = '';
    for (let above = node.parent; above?.parent; above = above.parent)
      if (!this.isOpen(above)) this.setOpen(above, true);
  }

  #listRows(): TreeNode[] {
    const { root } = this;
    const rows: TreeNode[] = [];
    const found = root && this.isSearching ? this.#search(root) : undefined;
    const addChildren = (node: TreeNode): void => {
      const isFiltered = found && (node === root || this.#leadingToMatches.has(node));
      for (const child of node.children) {
        if (isFiltered && !found.has(child)) continue;
        rows.push(child);
        if (this.isOpen(child)) addChildren(child);
      }
    };
    if (root) addChildren(root);
    return rows;
  }

  /** The nodes that match, and those that hold one. */
  #search(root: TreeNode): Set<TreeNode> {
    const hasWords = matcherOf(this.#query);
    const found = new Set<TreeNode>();
    this.#leadingToMatches = new Set();
    const visit = (node: TreeNode): void => {
      for (const child of node.children) {
        visit(child);
        const { name, summary = '' } = namesOf(child, this.translation);
        if (!this.#leadingToMatches.has(child) && !hasWords(searchable(`${name} ${summary}`))) continue;
        found.add(child);
        this.#leadingToMatches.add(node);
      }
    };
    visit(root);
    return found;
  }
}
