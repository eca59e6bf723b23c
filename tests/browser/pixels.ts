import type { Page } from '@playwright/test';

type Area = { x: number; y: number; width: number; height: number };

/** The share of the pixels of the stage, or of an area of the page, that have the colour `#rrggbb`, as a visitor sees them. */
export async function shareOfStage(page: Page, colour: string, area?: Area): Promise<number> {
  const png = await (area ? page.screenshot({ clip: area }) : page.locator('#glcanvas').screenshot());
  return page.evaluate(
    async ({ base64, rgb }) => {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      if (!context) throw new Error('no 2D canvas');
      context.drawImage(image, 0, 0);
      const pixels = new DataView(context.getImageData(0, 0, image.width, image.height).data.buffer);
      let matching = 0;
      for (let at = 0; at < pixels.byteLength; at += 4) if (pixels.getUint32(at) >>> 8 === rgb) matching++;
      return matching / (image.width * image.height);
    },
    { base64: png.toString('base64'), rgb: Number.parseInt(colour.slice(1), 16) },
  );
}
