/** CSS allows these for a colour, but they get their value from an element, and a canvas would paint them black. */
const NEEDS_AN_ELEMENT = /\b(currentcolor|inherit|initial|unset|revert)\b|\b(var|env|attr|if)\(/i;

const known = new Map<string, number | undefined>();

/** A CSS colour or a number as 0xRRGGBB, and nothing for what is neither. */
export function colorNumber(color: string | number | undefined): number | undefined {
  if (typeof color !== 'string')
    return Number.isInteger(color) && color! >= 0 && color! <= 0xffffff ? color : undefined;
  if (!known.has(color))
    known.set(color, CSS.supports('color', color) && !NEEDS_AN_ELEMENT.test(color) ? paint(color) : undefined);
  return known.get(color);
}

function paint(color: string): number {
  const brush = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  brush.fillStyle = color;
  brush.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = brush.getImageData(0, 0, 1, 1).data;
  return (red << 16) | (green << 8) | blue;
}

export function hexOf(color: number, alpha = 1): string {
  return `#${(color * 256 + Math.round(alpha * 255)).toString(16).padStart(8, '0')}`;
}
