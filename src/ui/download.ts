/** WeChat's browser drops a download without a word. */
export const BLOCKS_DOWNLOADS = /MicroMessenger/i.test(navigator.userAgent);

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
