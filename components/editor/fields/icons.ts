export const renameIcon = 'M3 13l.6-3 7-7 2.4 2.4-7 7zM9 4.6 11.4 7';
