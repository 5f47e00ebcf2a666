/** The name of the worker's wasm file, which the build fills in. */
declare const WASM: string;

/** What wasm-bindgen writes for a worker's binary. */
declare module "glue" {
  export default function init(options: { module_or_path: string }): Promise<unknown>;
  export function answer(name: string, request: Uint8Array, text?: string): Uint8Array<ArrayBuffer>;
}
