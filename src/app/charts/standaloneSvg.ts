const NAMESPACE = "http://www.w3.org/2000/svg";
const MARGIN = 16;
const LINE = 22;
const FONT = "Inter, Helvetica, Arial, sans-serif";

/** A child takes these from its parent, so only a change is written. */
const INHERITED = [
  ...["fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "stroke-dasharray", "stroke-linecap"],
  ...["stroke-linejoin", "paint-order", "font-size", "font-style", "font-weight", "text-anchor", "visibility"],
];
const DEFAULTS = { opacity: "1", "dominant-baseline": "auto", "text-decoration-line": "none" };

/** Control characters, which a label may hold and XML may not. */
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Browsers report mixed colours in notations that drawing programs do not read. */
function portable(value: string): string {
  if (!/^(color|oklab|oklch)\(/.test(value)) return value;
  const canvas = new OffscreenCanvas(1, 1).getContext("2d")!;
  canvas.fillStyle = value;
  canvas.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = canvas.getImageData(0, 0, 1, 1).data;
  return `rgba(${red}, ${green}, ${blue}, ${(alpha / 255).toFixed(2)})`;
}

function inlineStyles(original: Element, copy: SVGElement, parent?: CSSStyleDeclaration) {
  const style = getComputedStyle(original);
  if (style.display === "none") return copy.remove();
  for (const name of ["class", "style", "tabindex", ...INHERITED]) copy.removeAttribute(name);
  for (const name of INHERITED) {
    const value = style.getPropertyValue(name);
    if (value !== parent?.getPropertyValue(name)) copy.setAttribute(name, portable(value));
  }
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    if (style.getPropertyValue(name) !== usual) copy.style.setProperty(name, style.getPropertyValue(name));
  }
  const copies = [...copy.children] as SVGElement[];
  [...original.children].forEach((child, index) => inlineStyles(child, copies[index], style));
}

function element(name: string, attributes: Record<string, string | number>, text?: string): SVGElement {
  const made = document.createElementNS(NAMESPACE, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  if (text) made.textContent = text;
  return made;
}

function textWidth(text: string, size: number): number {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d")!;
  canvas.font = `600 ${size}px ${FONT}`;
  return canvas.measureText(text).width;
}

/** A legend is HTML on the page: list items, each with a swatch before it. */
function drawLegend(items: HTMLElement[], top: number, width: number): { marks: SVGElement[]; bottom: number } {
  let [x, y] = [0, top];
  const marks = items.flatMap((item) => {
    const needed = textWidth(item.innerText, 12) + 32;
    if (x > 0 && x + needed > width) [x, y] = [0, y + LINE];
    const swatch = getComputedStyle(item, "::before");
    const colour = swatch.borderTopStyle === "none" ? swatch.backgroundColor : swatch.borderTopColor;
    const left = MARGIN + x;
    x += needed;
    return [
      element("rect", { x: left, y: y + 2, width: 10, height: 10, rx: 3, fill: portable(colour) }),
      element("text", { x: left + 16, y: y + 11 }, item.innerText),
    ];
  });
  return { marks, bottom: items.length > 0 ? y + LINE : top };
}

/** The charts inside `container`, one below the other under a title and above their legends, as a file that needs no style sheet. */
export function standaloneSvg(container: HTMLElement, title: string): string {
  const charts = [...container.querySelectorAll<SVGSVGElement>("svg.chart")];
  const parts = [element("text", { x: MARGIN, y: MARGIN + 12, "font-size": 15, "font-weight": 600 }, title)];
  let [top, width] = [MARGIN + LINE + 6, textWidth(title, 15)];
  for (const chart of charts) {
    const { heading } = chart.dataset;
    if (heading) {
      parts.push(element("text", { x: MARGIN, y: top + 24, "font-weight": 600 }, heading));
      top += LINE + 10;
    }
    const box = chart.getBoundingClientRect();
    const copy = chart.cloneNode(true) as SVGSVGElement;
    inlineStyles(chart, copy);
    const place = { x: MARGIN, y: top, width: box.width, height: box.height, overflow: "visible" };
    for (const [key, value] of Object.entries(place)) copy.setAttribute(key, String(value));
    parts.push(copy);
    top += box.height;
    width = Math.max(width, box.width);
  }
  const legend = drawLegend([...container.querySelectorAll<HTMLElement>(".legend li")], top + 12, width);
  const size = { width: Math.ceil(width + 2 * MARGIN), height: Math.ceil(legend.bottom + MARGIN / 2) };
  const { color, backgroundColor } = getComputedStyle(container.closest(".card") ?? document.documentElement);
  const viewBox = `0 0 ${size.width} ${size.height}`;
  const root = element("svg", { ...size, viewBox, "font-family": FONT, "font-size": 12, fill: portable(color) });
  root.append(element("title", {}, title), element("rect", { ...size, fill: portable(backgroundColor) }));
  root.append(...parts, ...legend.marks);
  return new XMLSerializer().serializeToString(root).replace(NOT_XML, "");
}
