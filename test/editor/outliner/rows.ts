import { findAll } from '../../support/page.js';

/** A row's accessible name is its own name, and then its type or its count. */
export const nameOf = (row) => row.ariaLabel.split(', ')[0];

export const rowOf = (outliner, name) => findAll(outliner, '[role=treeitem]').find((row) => nameOf(row) === name);
