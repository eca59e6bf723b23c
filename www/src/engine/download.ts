import { XzReadableStream } from 'xz-decompress';
import type { ModuleName } from './instantiate';

/** The modules as `xtask` left them: packed for visitors, or bare after a quick build. */
const files = import.meta.glob<string>('./generated/module/*.{wasm,xz}', {
  query: '?url',
  import: 'default',
  eager: true,
});

const compiled = new Map<ModuleName, Promise<WebAssembly.Module>>();

/** Fetches and compiles a module when it is first asked for. After a failure, the next call tries again. */
export function compiledModule(name: ModuleName): Promise<WebAssembly.Module> {
  const module = compiled.get(name) ?? download(name).then((bytes) => WebAssembly.compile(bytes));
  compiled.set(name, module);
  module.catch(() => compiled.delete(name));
  return module;
}

/** Its bytes, unpacked as they arrive. */
async function download(name: ModuleName): Promise<ArrayBuffer> {
  const [file = '', address = ''] =
    Object.entries(files).find(([file]) => file.includes(`/${name}_bg.`)) ?? [];
  const response = await fetch(address);
  if (!response.ok || !response.body) {
    throw new Error(`${response.status} ${response.statusText}: ${response.url}`);
  }
  return (file.endsWith('.xz') ? new Response(new XzReadableStream(response.body)) : response).arrayBuffer();
}
