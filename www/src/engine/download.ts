import { XzReadableStream } from 'xz-decompress';

/** The module as `xtask` left it: packed for visitors, or bare after a quick build. */
const files = import.meta.glob<string>('./generated/module/*.{wasm,xz}', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** The module's bytes, unpacked as they arrive. */
export async function downloadModule(): Promise<ArrayBuffer> {
  const [name = '', address = ''] = Object.entries(files)[0] ?? [];
  const response = await fetch(address);
  if (!response.ok || !response.body) {
    throw new Error(`${response.status} ${response.statusText}: ${response.url}`);
  }
  return (name.endsWith('.xz') ? new Response(new XzReadableStream(response.body)) : response).arrayBuffer();
}
