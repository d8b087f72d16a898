// The browser's decoders of images, and the keeping of sound and a sharp picture.

function drawnOn(source, width, height) {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", { willReadFrequently: true });
  context.imageSmoothingQuality = "high";
  if (source) context.drawImage(source, 0, 0, width, height);
  return context;
}

// Some browsers garble what is read from a canvas, against fingerprinting.
page.readsCanvasesTruly = () => {
  const context = drawnOn(null, 16, 16);
  const known = new ImageData(Uint8ClampedArray.from({ length: 1024 }, (_, i) => (i % 4 === 3 ? 255 : (i * 37) % 251)), 16);
  context.putImageData(known, 0, 0);
  return context.getImageData(0, 0, 16, 16).data.every((value, i) => value === known.data[i]);
};

// decodeImage gives an upright image's size, and its pixels at one factor-th of that.
page.decodeImage = async (bytes, factor) => {
  const bitmap = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  const [w, h] = [Math.ceil(width / factor), Math.ceil(height / factor)];
  const pixels = drawnOn(bitmap, w, h).getImageData(0, 0, w, h).data;
  bitmap.close();
  return { width, height, pixels: new Uint8Array(pixels.buffer) };
};

// convertImage gives a drawing as a PNG of this longer side, or a photo as a JPEG no larger. An
// image element runs no script and fetches nothing. It gives null if the file cannot be decoded.
page.convertImage = async (bytes, isDrawing, side) => {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type: isDrawing ? "image/svg+xml" : "" }));
  try {
    await image.decode();
    const [width, height] = [image.naturalWidth || side, image.naturalHeight || side];
    const zoom = Math.min(side / Math.max(width, height), isDrawing ? Infinity : 1);
    const { canvas } = drawnOn(image, Math.max(Math.round(width * zoom), 1), Math.max(Math.round(height * zoom), 1));
    const isOpaque = !isDrawing && canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.every((value, i) => i % 4 < 3 || value === 255);
    const blob = await new Promise((resolve) => canvas.toBlob(resolve, isOpaque ? "image/jpeg" : "image/png", 0.92));
    return new Uint8Array(await blob.arrayBuffer());
  } catch (undecodable) {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
};

// oto resumes its context once, but a phone suspends it again at each call or screen lock.
if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      const resume = () => this.state !== "running" && !document.hidden && navigator.userActivation?.hasBeenActive !== false && this.resume().catch(() => {});
      for (const event of ["touchend", "mouseup", "keydown", "visibilitychange"]) document.addEventListener(event, resume, true);
    }
  };
}

// Ebitengine reads the pixel ratio once, and zooming changes it. So it is told to ignore the ratio,
// and the body gives its size in the device's pixels.
for (const [property, side] of [["clientWidth", "width"], ["clientHeight", "height"]]) {
  Object.defineProperty(document.body, property, { get: () => Math.round(document.body.getBoundingClientRect()[side] * devicePixelRatio) });
}
(function followRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    dispatchEvent(new Event("resize"));
    followRatio();
  }, { once: true });
})();

// With the canvas alone in full screen, the textarea could not take the focus.
whenStarted.push((canvas) => (canvas.requestFullscreen = () => document.documentElement.requestFullscreen().catch(console.warn)));

// Safari zooms on a pinch whatever the viewport says.
document.addEventListener("gesturestart", (event) => event.preventDefault());
