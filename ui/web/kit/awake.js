// Holds the screen on. Without https there is no wake lock, but browsers stay awake for a video that has sound.
//
// awake.mp4 is four seconds of a black square and silence, in H.264 and AAC. WebKit counts a video only while it is
// neither muted nor looped, so this one is wound back before it ends.
//
// It may pause a helper's music. It plays in Chromium; that it holds the screen on rests on source alone
// (Chromium's video_wake_lock.cc, WebKit's shouldDisableSleep). Reports on iOS are mixed, so helpers still switch
// the lock off.

const REWIND_S = 2;

/** Only a tap may start the video, and each later one starts it again if a call or the lock has stopped it. */
export function holdScreenOn() {
  /** @type {HTMLVideoElement | undefined} */
  let video;
  const play = () => video?.play().catch(() => {});
  const tapped = () => {
    video ??= makeVideo();
    if (video.paused) play();
  };
  for (const tap of ["touchend", "click"]) window.addEventListener(tap, tapped);
  document.addEventListener("visibilitychange", () => (document.hidden ? video?.pause() : play()));
}

function makeVideo() {
  const video = document.createElement("video");
  const src = document.getElementById("awake")?.textContent;
  Object.assign(video, { hidden: true, playsInline: true, disableRemotePlayback: true, src });
  video.addEventListener("timeupdate", () => {
    if (video.currentTime > REWIND_S) video.currentTime = 0;
  });
  document.body.appendChild(video);
  return video;
}
