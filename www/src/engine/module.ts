import { compiledModule } from './download';
import * as bindings from './generated/module/regroup_web_bg.js';
import { type Bindings, instantiate, type ModuleName } from './instantiate';

/** What `web/` exports to the page. */
export type Module = typeof bindings;

/** The module's bindings, which work once it has loaded. */
export const core: Module = bindings;

let reportPanic: (message: string) => void;

/**
 * Loads the first screen's module, which needs no WebGL until the stage starts. `onPanic` gets the first panic's
 * message, of this module or a later one.
 */
export async function loadModule(onPanic: (message: string) => void): Promise<Module> {
  // gl.js's own loop would trap Tab and cancel pasting on the whole page. The stage asks for each frame itself.
  const env = { ...importObject.env, run_animation_loop: () => {} };
  reportPanic = onPanic;
  wasm_exports = await instantiate('regroup_web', await compiledModule('regroup_web'), bindings, {
    onPanic,
    env,
  });
  wasm_memory = wasm_exports.memory;
  return bindings;
}

/** Gives the function that fetches a further module, once, and answers with its bindings when they work. */
export function onFirstUse<Own extends Bindings>(name: ModuleName, own: Own): () => Promise<Own> {
  let started: Promise<unknown> | undefined;
  return async () => {
    const module = await compiledModule(name);
    started ??= instantiate(name, module, own, { onPanic: reportPanic });
    await started;
    return own;
  };
}
