export const FIT_DEFAULTS = {
  targets: [] as readonly string[],
  offset: { x: 0, y: 0 },
  padding: 80,
  min: 0.1,
  max: 2,
  ground: false,
  halfLife: 0.25,
};
