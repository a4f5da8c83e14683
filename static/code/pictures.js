// Pictures on their way to the scanner, which is a page of its own. The browser decodes and scales them.

/** The latest waits here, for this page or the service worker to leave and for a reload to find. */
const [CACHE, KEY] = ["ninefold picture", "picture"];

/** @param {Blob} file */
const keep = async (file) => (await caches.open(CACHE)).put(KEY, new Response(file));

/** Where nothing can be stored, the game might not outlast leaving it, so the scanner gets a tab. @param {Blob} file */
export function scan(file) {
  keep(file).then(() => location.assign("scan.html#picture"), () => open("scan.html"));
}

let picture = new Image();

/** src/page/platform/pictures.rs calls these. */
export const forScanner = {
  keptPicture: async () => (await (await caches.open(CACHE)).match(KEY))?.blob(),
  forgetPicture: () => void self.caches?.delete(CACHE).catch(() => {}),

  /** Loading tells its size, and decodes nothing yet. @param {Blob} file */
  async loadPicture(file) {
    URL.revokeObjectURL(picture.src);
    const own = (picture = new Image());
    await new Promise((onload, onerror) => Object.assign(own, { onload, onerror, src: URL.createObjectURL(file) }));
    await keep(file).catch(() => {});
    return [own.src, own.naturalWidth, own.naturalHeight];
  },

  /** @param {number} width @param {number} height */
  picturePixels(width, height) {
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true }));
    pen.imageSmoothingQuality = "high";
    pen.drawImage(picture, 0, 0, width, height);
    return new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
  },

  /** @param {Uint8Array} pixels */
  paintCanvas(pixels) {
    const canvas = document.querySelector("canvas");
    canvas?.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels), canvas.width), 0, 0);
  },
};
