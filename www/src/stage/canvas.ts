import type { Module } from '../core/module';

/** The page's one canvas, which macroquad draws on. */
export const canvas = document.getElementById('glcanvas') as HTMLCanvasElement;

/** Starts macroquad, unless the browser has no WebGL. Returns whether it did. */
export function startCanvas(module: Module): boolean {
  // gl.js throws without a context. Its own request returns this one.
  if (!canvas.getContext('webgl', { alpha: false })) return false;
  canvas.hidden = false;
  module.startStage();
  return true;
}

/** Draws one frame, at the canvas's present size and pixel ratio. */
export function drawFrame(): void {
  const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
    wasm_exports.resize(width, height);
  }
  wasm_exports.frame();
}
