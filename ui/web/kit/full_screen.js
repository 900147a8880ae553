// Full screen, for which iPadOS before 16.4 has only prefixed names.

/** @type {Document & {webkitFullscreenEnabled?: boolean, webkitFullscreenElement?: Element}} */
const page = document;

/** Whether the browser can fill the screen and does not yet. */
export function canFillScreen() {
  const enabled = page.fullscreenEnabled ?? page.webkitFullscreenEnabled;
  return Boolean(enabled) && !(page.fullscreenElement ?? page.webkitFullscreenElement);
}

/** Only in a tap. A browser that declines leaves the page as it is. */
export function fillScreen() {
  /** @type {HTMLElement & {webkitRequestFullscreen?: () => void}} */
  const whole = page.documentElement;
  if (whole.requestFullscreen) whole.requestFullscreen().catch(() => {});
  else whole.webkitRequestFullscreen?.();
}
