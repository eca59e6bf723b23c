import { game } from '@/engine/game.svelte';
import { core } from '@/engine/module';
import type { Frame, Overlay, Stage } from '@/engine/types';
import { initial } from '@/features/cast/initial';
import { textView } from '../text-view.svelte';
import { loadFigures } from './atlas';

/** The page's one canvas, which macroquad draws on. */
export const canvas = document.getElementById('glcanvas') as HTMLCanvasElement;

let opening: Promise<Stage | undefined> | undefined;

/** The page's one stage, or nothing if the browser has no WebGL. */
export function openStage(): Promise<Stage | undefined> {
  opening ??= open();
  return opening;
}

/** Draws the run, and returns where the text belongs. */
export function draw(stage: Stage, frame: Frame): Overlay {
  const { size, pixelRatio } = frame.viewport;
  const [width, height] = [Math.round(size[0] * pixelRatio), Math.round(size[1] * pixelRatio)];
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
    wasm_exports.resize(width, height);
  }
  const overlay = stage.draw(frame);
  wasm_exports.frame();
  return overlay;
}

async function open(): Promise<Stage | undefined> {
  const rasterise = await loadFigures();
  // gl.js throws without a context. When it asks for one, it gets this. The painter smooths its own
  // edges, which costs half as much as multisampling where there is no GPU.
  if (!canvas.getContext('webgl', { alpha: false, depth: false, antialias: false })) {
    textView.because = 'noWebGl';
    return undefined;
  }
  canvas.addEventListener('webglcontextlost', () => {
    textView.because = 'contextLost';
  });
  // gl.js would stop the page with a dialog for want of depth textures, which some WebKits lack and we never use.
  window.alert = console.info;
  canvas.hidden = false;
  const letters = () => game.cast.teams.map((team) => initial(team.name));
  return new core.Stage((scale) => rasterise(scale, letters()));
}
