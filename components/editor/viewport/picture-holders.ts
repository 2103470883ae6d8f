/** Keeps a game's picture where it is, and returns the function that lets it go. */
export type HoldPicture = () => () => void;

/** By a game's canvas, the hold of the workspace that has its free camera. Two views of one game share the canvas. */
export const pictureHolders = /* @__PURE__ */ new WeakMap<HTMLElement, HoldPicture>();
