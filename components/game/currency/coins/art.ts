/** A coin for `gold`, a gem for `gems`, and a plain token for any other currency. */
export type ArtKind = 'coin' | 'gem' | 'token';

/** An SVG path in a box of `ART_SIZE`, and its shade: from -1, the darkest, through 0, the token's colour, to 1. */
export type Shape = readonly [path: string, shade: number];

export const ART_SIZE = 32;

export const artKindOf = (currency: string): ArtKind =>
  currency === 'gold' ? 'coin' : currency === 'gems' ? 'gem' : 'token';

/** A lighter or darker CSS colour. Shadows lean to orange on a coin and to blue on a gem, which keeps them vivid. */
export function shadeOf(color: string, shade: number, kind: ArtKind): string {
  const lightness = shade * (shade > 0 ? 0.14 : 0.26);
  const chroma = 1 - Math.max(0, shade) * 0.7;
  const hue = shade * (kind === 'gem' ? -26 : shade > 0 ? 12 : 32);
  return `oklch(from ${color} calc(l + ${lightness}) calc(c * ${chroma}) calc(h + ${hue}))`;
}

export const disc = (radius: number, y = 16): string => `M16 ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

const star = (y: number): string => `M16 ${y}l2.3 4.7 5.1.7-3.7 3.6.9 5.1-4.6-2.4-4.6 2.4.9-5.1-3.7-3.6 5.1-.7z`;
const diamond = (y: number): string => `M16 ${y}l5.5 7.2-5.5 7.2-5.5-7.2z`;

export function coinFace(kind: ArtKind): Shape[] {
  const emblem = kind === 'coin' ? star : diamond;
  return [
    [disc(15), -0.85],
    [disc(14.2, 15.5), 0],
    ['M4 13A12.4 12.4 0 0 1 17 3 16 16 0 0 0 4 13z', 1],
    [disc(10.8, 15.6), -0.62],
    [disc(10.2, 16.2), -0.3],
    [emblem(9.3), -0.7],
    [emblem(8.2), 0.8],
  ];
}

/** A six-sided gem, turned by a part of one side. */
export function gemFacets(turn: number): Shape[] {
  const facets: Shape[] = [];
  for (let side = -1; side < 3; side++) {
    const edges = [side, side + 1].map((edge) => Math.min(3, Math.max(0, edge + turn)) * (Math.PI / 3));
    const [left, right] = edges.map((angle) => -Math.cos(angle)) as [number, number];
    const middle = (left + right) / 2;
    const light = 0.45 - Math.abs(middle + 0.25);
    const girdle = `M${16 + left * 14.5} 12.5H${16 + right * 14.5}`;
    facets.push(
      [`${girdle}L16 28.8z`, light - 0.25],
      [`${girdle}L${16 + right * 8} 4.8H${16 + left * 8}z`, light + 0.7],
    );
  }
  return [['M7.6 4h16.8l7.1 8.6L16 30.2.5 12.6z', -0.9], ...facets];
}

function svgElement(tag: string, attributes: Record<string, string>): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** A new built-in icon. `currencyStyles` gives it its colour. */
export function builtInIcon(kind: ArtKind): SVGElement {
  const icon = svgElement('svg', { viewBox: `0 0 ${ART_SIZE} ${ART_SIZE}`, 'aria-hidden': 'true' });
  for (const [d, shade] of kind === 'gem' ? gemFacets(0) : coinFace(kind))
    icon.append(svgElement('path', { d, fill: shadeOf(`var(--_${kind})`, shade, kind) }));
  return icon;
}

/** The icon that a page has given a counter: null for none, and false for a picture that has failed to load. */
export function slottedIcon(counter: Element): Element | null | false {
  const icon = counter.querySelector<HTMLImageElement>(':scope > [slot=icon]');
  return !(icon?.complete && !icon.naturalWidth) && icon;
}
