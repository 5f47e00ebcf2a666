interface Window {
  /**
   * Like `fetch`, but hands over a download that the loader has begun already. Any other is a later
   * module, and comes only with its style.
   */
  takeDownload(path: string | URL): Promise<Response>;
}
