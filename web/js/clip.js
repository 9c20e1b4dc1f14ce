// Films the demo for "Save clip". The host calls this after each frame; see stage's host/clip.rs.

const LONGEST_SIDE = 1280;
const BITS_A_SECOND = 6_000_000;
/** The first that the browser can write is used. MP4 plays in more places. */
const FORMATS = ["video/mp4;codecs=avc1.42E028,mp4a.40.2", "video/webm;codecs=vp8,opus", "video/mp4", "video/webm"];
/** A longer wait for a frame, as in a hidden tab, is cut out. */
const STALL_MS = 1500;

const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));
const picture = /** @type {HTMLCanvasElement} */ (document.getElementById("glcanvas"));

class Film {
  /** @param {AudioNode | undefined} sound */
  constructor(sound) {
    const { clientWidth, clientHeight } = picture;
    const scale = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(clientWidth, clientHeight));
    const [width, height] = [clientWidth, clientHeight].map((side) => 2 * Math.round((side * scale) / 2));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    const stream = canvas.captureStream();
    if (sound?.context.state === "running") {
      const tap = new MediaStreamAudioDestinationNode(/** @type {AudioContext} */ (sound.context));
      sound.connect(tap);
      stream.addTrack(tap.stream.getAudioTracks()[0]);
      this.unplug = () => sound.disconnect(tap);
    }
    // A recorder that is told of a sound codec may wait for sound.
    const formats = FORMATS.map((format) => (this.unplug ? format : format.split(",")[0]));
    const mimeType = formats.find((format) => MediaRecorder.isTypeSupported(format));
    this.recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_A_SECOND });
    this.recorder.start();
    this.stall = 0;
  }

  addFrame() {
    const { context, recorder } = this;
    clearTimeout(this.stall);
    this.stall = window.setTimeout(() => recorder.pause(), STALL_MS);
    if (recorder.state === "paused") recorder.resume();
    const { clientWidth: width, clientHeight: height } = picture;
    context.setTransform(context.canvas.width / width, 0, 0, context.canvas.height / height, 0, 0);
    context.drawImage(picture, 0, 0, width, height);

    // The game's text is in the page and not on its canvas.
    for (const label of stage.querySelectorAll(/** @type {"span"} */ (".labels span"))) {
      const [x, y = 0] = label.style.translate.split(" ").map(parseFloat);
      this.write(label.textContent, x, y, `700 ${label.style.fontSize}`, label.style.color, "center");
    }
    const figures = [...stage.querySelectorAll("[data-part=hud] .stat")].map(({ firstElementChild: name, lastElementChild: value }) => `${name?.textContent} ${value?.ariaLabel ?? value?.textContent}`);
    this.write(figures.join("   "), 14, 20, "600 13px", "#fff", "left");
    this.write(stage.dataset.title, 14, height - 22, "700 20px", "#fff", "left");
    this.write(stage.dataset.credit, width - 14, height - 20, "600 13px", "#fff", "right");
  }

  /**
   * @param {string | null | undefined} text
   * @param {number} x
   * @param {number} y
   * @param {string} font Its weight and size.
   * @param {string} fillStyle
   * @param {CanvasTextAlign} textAlign
   */
  write(text, x, y, font, fillStyle, textAlign) {
    const outline = { strokeStyle: "#000a", lineWidth: 3, lineJoin: "round" };
    Object.assign(this.context, outline, { font: `${font} "Instrument Sans", sans-serif`, fillStyle, textAlign, textBaseline: "middle" });
    this.context.strokeText(text ?? "", x, y);
    this.context.fillText(text ?? "", x, y);
  }

  /** @param {boolean} download */
  end(download) {
    clearTimeout(this.stall);
    this.unplug?.();
    this.recorder.ondataavailable = download ? ({ data }) => save(data) : null;
    this.recorder.stop();
  }
}

/** @param {Blob} video */
function save(video) {
  const name = `${stage.dataset.title}.${video.type.includes("mp4") ? "mp4" : "webm"}`;
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(video), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @type {Film | undefined} */
let film;

/** @type {import("./types.js").Recorder} */
export function record(take, sound) {
  if (take === "frame") {
    (film ??= new Film(sound)).addFrame();
    return true;
  }
  const ended = film;
  film = undefined;
  ended?.end(take === "save");
  return ended !== undefined;
}
