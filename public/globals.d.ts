interface Window {
  /** The loader's entry. `pattern_script` in `Trunk.toml` calls it with the names of the files. */
  loadApp(script: string, wasm: string): void;
}
