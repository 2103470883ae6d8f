export const pauseIcon = 'M5.5 3.5v9m5-9v9';
export const stepIcon = 'M4 3.5v9L10 8zM12.5 3.5v9';
export const panelsIcon = 'M2.5 3h11v10h-11zM10 3v10M2.5 9.5H10';
export const floatIcon = 'M6.5 4H3.5v8.5H12v-3M9 3h4v4m0-4L8 8';
export const dockIcon = 'M6.5 4H3.5v8.5H12v-3M12 8H8V4m0 4 5-5';
