// The sound of a signal. A phone may keep silent or still, so the banner is the signal.
//
// It starts in Chromium. For iOS it rests on WebKit's source alone.

const HORN_S = 1.5;
const TOO_LATE_MS = 2000;

/** @type {AudioContext | undefined} */
let audio;

/** iOS plays Web Audio only through a context that a tap has started, and stops it with each lock or call. */
export function prepareHorn() {
  const tapped = () => {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  for (const tap of ["touchend", "click"]) window.addEventListener(tap, tapped);
}

export function soundHorn() {
  navigator.vibrate?.([400, 200, 400]);
  const [context, asked] = [audio, performance.now()];
  context?.resume().then(
    () => {
      // A context that only the next tap could resume would sound the horn for no reason.
      if (performance.now() - asked > TOO_LATE_MS) return;
      const horn = new OscillatorNode(context, { type: "triangle", frequency: 330 });
      horn.connect(context.destination);
      horn.start();
      horn.stop(context.currentTime + HORN_S);
    },
    () => {},
  );
}
