/** The canvas's parts, for a composite's `exportparts`. */
export const canvasParts =
  'base: canvas, view, handle-label, handle-label-selected, tick, tools, planes, zoom, zoom-in, zoom-out, zoom-reset, ' +
  'frame, snap, select-several, pose-tools, pose-axes, duplicate, delete, arrange, hint, button, button-filled, button-primary, icon, ' +
  'segments, segment, segment-chosen, empty, error';
