import { downloadModule } from './download';
import * as bindings from './generated/module/regroup_web_bg.js';

/** What `web/` exports to the page. */
export type Module = typeof bindings;

/** The module's bindings, which work once it has loaded. */
export const core: Module = bindings;

let compiled: WebAssembly.Module;

/** For workers to instantiate, once it has loaded. */
export const compiledModule = () => compiled;

/**
 * Loads the WebAssembly module, which needs no WebGL until the stage starts. `onPanic` gets the first panic's
 * message; every later call into the module may throw.
 */
export async function loadModule(onPanic: (message: string) => void): Promise<Module> {
  // gl.js's own loop would trap Tab and cancel pasting on the whole page. The stage asks for each frame itself.
  const env = { ...importObject.env, run_animation_loop: () => {} };
  const imports = { env, './regroup_web_bg.js': bindings };

  const { instance, module } = await WebAssembly.instantiate(await downloadModule(), imports);
  compiled = module;

  wasm_exports = instance.exports as unknown as ModuleExports;
  wasm_memory = wasm_exports.memory;
  bindings.__wbg_set_wasm(instance.exports);
  wasm_exports.__wbindgen_start();

  let panicked = false;
  bindings.onPanic((message) => {
    if (!panicked) onPanic(message);
    panicked = true;
  });
  return bindings;
}
