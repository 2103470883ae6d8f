export const playIcon = 'M5 3.2v9.6L12.6 8z';
export const pauseIcon = 'M5.5 3.5v9m5-9v9';
export const previousIcon = 'M4 4v8m8-8v8L6.5 8z';
export const nextIcon = 'M12 4v8M4 4v8l5.5-4z';
export const loopIcon = 'M3 8V7.5A2.5 2.5 0 0 1 5.5 5H13l-2-2m2 5v.5a2.5 2.5 0 0 1-2.5 2.5H3l2 2';
export const renameIcon = 'M3 13l.6-2.9L10.7 3 13 5.3l-7.1 7.1zM9.2 4.5l2.3 2.3';
export const filmIcon = 'M2 3.5h12v9H2zM6 3.5v9m4-9v9M2 5.5h12m-12 5h12';
export const pictureIcon = 'M2.5 3h11v10h-11zM2.5 11l3.5-3.5 3 3 1.5-1.5 3 3M10.5 6h.1';
