export const graphIcon = 'M1.5 2.5h5v4h-5zM9.5 9.5h5v4h-5zM6.5 4.5H12v5m-1.6-1.8L12 9.5l1.6-1.8';
export const arrowIcon = 'M2.5 8h11M10 4.5 13.5 8 10 11.5';
export const fitIcon = 'M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3';
export const tidyIcon = 'M2 6.5h4v3H2zM10 2.5h4v3h-4zM10 10.5h4v3h-4zM6 8h2m2-4H8v8h2';
export const stopIcon = 'M4.5 4.5h7v7h-7z';
export const earlierIcon = 'M8 13V3M4.5 6.5 8 3l3.5 3.5';
export const laterIcon = 'M8 3v10M4.5 9.5 8 13l3.5-3.5';
