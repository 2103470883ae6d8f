import { defineStrings } from '../foundation/strings.js';

export const strings = defineStrings({
  en: {
    value: 'Value',
    type: 'Type',
    data: 'Data',
    none: 'None',
    notSet: 'Not set',
    set: 'Set',
    setNamed: (label: string) => `Set ${label}`,
    clear: (label: string) => `Clear ${label}`,
    add: (label: string) => `Add to ${label}`,
    duplicate: (label: string) => `Duplicate ${label}`,
    delete: (label: string) => `Delete ${label}`,
    reorder: (label: string) => `Reorder ${label}`,
    reorderHint: 'Drag, or press the up and down arrows',
    moved: (place: number, count: number) => `Moved to place ${place} of ${count}`,
    itemCount: (count: number) =>
      count === 0 ? 'empty' : `${count.toLocaleString('en')} ${count === 1 ? 'item' : 'items'}`,
    emptyHeading: 'Nothing to inspect yet',
    emptyHint: 'Open a JSON file, and every value in it gets a control.',
    emptyHintWithSchema: 'Start with the defaults of the schema, or open a JSON file.',
    nothingAt: (path: string) => `The document has nothing at ${path}.`,
    startWithDefaults: 'Start with defaults',
    startEmpty: 'Start empty',
  },
});

export type Texts = ReturnType<typeof strings>;
