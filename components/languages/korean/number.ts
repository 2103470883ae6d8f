export const number = (count: number): string => count.toLocaleString('ko');
