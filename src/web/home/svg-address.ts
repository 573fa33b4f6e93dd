export const SVG_ADDRESS = "data:image/svg+xml,";

export function svgAddress(svg: string): string {
  return SVG_ADDRESS + encodeURIComponent(svg);
}
