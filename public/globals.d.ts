interface Window {
  /** Like `fetch`, but hands over a download that the loader has begun already. */
  takeDownload(path: string | URL): Promise<Response>;
}
