import { defineStrings } from '../foundation/strings.js';

/** The texts of saving and drafts, which load with them. */
export const fileStrings = defineStrings({
  section: 'files',
  en: {
    notSaved: (name: string) => `${name} was not saved`,
    stillHere: 'Your changes are still here.',
    tryAgain: 'Try again',
    download: 'Download',
    changedOnDisk: (name: string) => `${name} has changed on disk since it was opened.`,
    keepMine: 'Keep mine',
    loadTheirs: 'Load from disk',
    draftFound: (name: string, time: string) => `${name} has unsaved changes from ${time}.`,
    thisDocument: 'This document',
    restore: 'Restore',
    discard: 'Discard',
    noDraft: 'No draft could be kept',
  },
});
