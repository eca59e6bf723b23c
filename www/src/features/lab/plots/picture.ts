// A plot as a PNG for a slide or a report, in the light theme whichever is on.

const SHARPNESS = 2;
const MARGIN = 16;
const HEADING = 30;
const PAINT = ['fill', 'fill-opacity', 'stroke', 'stroke-opacity', 'stroke-width', 'stroke-dasharray'];

export async function pictureOf(plot: SVGSVGElement, title: string, aside: string): Promise<Blob | null> {
  const { width, height } = plot.getBoundingClientRect();
  plot.style.colorScheme = 'light';
  const shapes = shapesOf(plot);
  const labels = [...plot.querySelectorAll('text')].map(labelOf);
  const { color, fontFamily } = getComputedStyle(plot);
  plot.style.colorScheme = '';
  await shapes.decode();

  const canvas = document.createElement('canvas');
  canvas.width = (width + 2 * MARGIN) * SHARPNESS;
  canvas.height = (height + HEADING + 2 * MARGIN) * SHARPNESS;
  const pen = canvas.getContext('2d');
  if (!pen) return null;
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(SHARPNESS, 0, 0, SHARPNESS, MARGIN * SHARPNESS, (MARGIN + HEADING) * SHARPNESS);
  pen.drawImage(shapes, 0, 0, width, height);
  const heading = { text: aside ? `${title} · ${aside}` : title, x: 0, y: -16, align: 'start' as const };
  for (const label of [{ ...heading, font: `650 14px ${fontFamily}`, colour: color }, ...labels]) {
    Object.assign(pen, { font: label.font, fillStyle: label.colour, textAlign: label.align });
    pen.fillText(label.text, label.x, label.y, width);
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** An image knows neither the page's styles nor its fonts, so the paint is written out and the text left out. */
function shapesOf(plot: SVGSVGElement): HTMLImageElement {
  const copy = plot.cloneNode(true) as SVGSVGElement;
  const originals = plot.querySelectorAll('*');
  copy.removeAttribute('style');
  copy.querySelectorAll('*').forEach((shape, place) => {
    const style = getComputedStyle(originals.item(place));
    for (const property of PAINT) shape.setAttribute(property, style.getPropertyValue(property));
    if (shape.tagName === 'text') shape.remove();
  });
  const src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  return Object.assign(new Image(), { src });
}

function labelOf(label: SVGTextElement) {
  const { fill, fontWeight, fontSize, fontFamily, textAnchor } = getComputedStyle(label);
  const at = (name: string) => Number(label.getAttribute(name));
  const { x, y } = new DOMPoint(at('x'), at('y')).matrixTransform(label.getCTM() ?? undefined);
  const align = textAnchor === 'middle' ? 'center' : textAnchor;
  return {
    text: label.textContent.trim(),
    x,
    y,
    align,
    font: `${fontWeight} ${fontSize} ${fontFamily}`,
    colour: fill,
  };
}
