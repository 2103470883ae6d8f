/** How many objects and lists may lie one inside another. */
export const MAX_DEPTH = 200;

export const MAX_FILE_MEGABYTES = 20;
