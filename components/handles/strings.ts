import { defineStrings } from '../foundation/strings.js';

export const strings = defineStrings({
  en: {
    canvas: 'Handles',
    point: 'Point',
    plane: 'Drag Plane',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    resetZoom: 'Zoom to 100%',
    frame: 'Frame everything',
    move: 'Move',
    readOnly: 'read-only',
    deselected: 'Nothing selected',
    announce: (label: string, value: string) => `${label}: ${value}`,
    keys:
      'Page Down and Page Up step through the handles. The arrow keys move the selected one, by 10 with Shift and by ' +
      '0.1 with Alt. F frames it. Plus and minus zoom.',
    hintIdle: 'Drag a handle · Click, then scroll to zoom',
    hintFocused: 'Space+drag pans · Page Down selects · F frames',
    hintSelected: 'Arrows nudge · Space+drag pans · F frames',
    hintDragging: 'Esc cancels',
    emptyHeading: 'Nothing to place yet',
    emptyHint: 'Every vector in the data gets a handle to drag.',
    startBlank: 'Start from the schema',
    addPoint: 'Add a point',
    unmarkedHeading: 'No handles here',
    unmarkedHint: 'Mark a vector in the schema with "x-handle": true.',
    noVectorsHint: 'The data holds no vector, such as { "x": 0, "y": 0 }.',
  },
});
