/** What wasm-bindgen writes for a worker's binary. */
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  answer(name: string, request: Uint8Array, text?: string): Uint8Array<ArrayBuffer>;
};
