import { defineStrings } from '../../core/strings.js';

export const strings = defineStrings({
  section: 'handles',
  en: {
    canvas: 'Handles',
    point: 'Point',
    plane: 'Drag Plane',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    resetZoom: 'Zoom to 100%',
    frame: 'Frame everything',
    snap: (grid: number) => (grid > 0 ? `Snap ${grid}` : 'Snap'),
    selectSeveral: 'Select several',
    move: 'Move',
    insert: 'Insert point',
    duplicate: 'Duplicate',
    remove: 'Delete',
    removed: (count: number) => `${count} deleted`,
    several: (count: number) => `${count} handles selected`,
    fewest: (count: number) => `The list needs at least ${count}`,
    most: (count: number) => `The list holds at most ${count}`,
    noItem: 'Select a whole item of a list first',
    readOnly: 'read-only',
    deselected: 'Nothing selected',
    announce: (label: string, value: string) => `${label}: ${value}`,
    keys:
      'Page Down and Page Up step through the handles. The arrow keys move the selected one, by 10 with Shift and by ' +
      '0.1 with Alt. Delete removes it from its list, and Control+D duplicates it. Control+A selects all. F frames the ' +
      'selection. Plus and minus zoom.',
    hintIdle: 'Drag a handle · Click, then scroll to zoom',
    hintFocused: 'Space+drag pans · Page Down selects · F frames',
    hintSelected: 'Shift+click adds · Arrows nudge · F frames',
    hintDragging: 'Shift locks an axis · Esc cancels',
    emptyHeading: 'Nothing to place yet',
    emptyHint: 'Every vector in the data gets a handle to drag.',
    startBlank: 'Start from the schema',
    addPoint: 'Add a point',
    unmarkedHeading: 'No handles here',
    unmarkedHint: 'Mark a vector in the schema with "x-handle": true.',
    noVectorsHint: 'The data holds no vector, such as { "x": 0, "y": 0 }.',
  },
});
