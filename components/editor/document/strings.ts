import { defineStrings } from '../../core/strings.js';

export const strings = defineStrings({
  section: 'document',
  en: {
    untitled: 'Untitled',
    loading: 'Loading…',
    unsaved: 'Unsaved',
    saving: 'Saving…',
    downloaded: 'Downloaded',
    undo: 'Undo',
    redo: 'Redo',
    open: 'Open',
    openFile: 'Open a file',
    save: 'Save',
    toolbar: 'Document',
    issueCount: (count: number) => `${count.toLocaleString('en')} ${count === 1 ? 'issue' : 'issues'}`,
    moreIssues: (count: number) => `and ${count.toLocaleString('en')} more`,
    wholeDocument: 'The document',
    confirmDiscard: (name: string) => `Open ${name} and lose the unsaved changes?`,
  },
});
