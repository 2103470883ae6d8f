import { defineStrings } from '../../core/strings.js';

export const strings = defineStrings({
  section: 'workspace',
  en: {
    toolbar: 'Workspace',
    openEditors: 'Open the editors',
    closeEditors: 'Close the editors',
    unsavedFiles: (names: string) => `Unsaved: ${names}`,
    pause: 'Pause',
    step: 'Step one frame',
    gameCamera: 'Back to the game’s camera',
    panels: 'Panels',
    resetLayout: 'Reset the layout',
    floatPanel: 'Float this panel',
    dockPanel: 'Dock this panel',
    closePanel: 'Close this panel',
    panelError: 'This panel shows an error',
    game: 'Game',
    selection: 'Selection',
  },
});
