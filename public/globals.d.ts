interface Window {
  /** The downloads that the loader has begun and nothing has taken over yet, by address. */
  downloads: Map<string, Promise<Response>>;
}
