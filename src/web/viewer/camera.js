// Panning and zooming the call tree. Panning is the pane's own scrolling, so a finger works as anywhere.
import { byId, withAttributes } from "./dom.js";
import { settings } from "./settings.js";

const [LEAST_ZOOM, MOST_ZOOM, MOST_OWN_ZOOM, ZOOM_STEP] = [0.08, 3, 1.3, 1.25];
/** In pixels. A shorter drag is a click. */
const LEAST_DRAG = 4;

export class Camera {
  pane = byId("tree");
  size = { width: 1, height: 1 };
  /** @type {number | "fit" | null} */
  chosen = null;
  zoom = 1;
  /** For a tree whose size changes at every step. */
  holdsZoom = false;
  /** A tree that is narrower than the pane stands in its middle. */
  margin = 0;
  hasDragged = false;

  /** @param {() => void} redraw @param {() => void} recentre */
  constructor(redraw, recentre) {
    this.redraw = redraw;
    this.pane.addEventListener("scroll", redraw);
    byId("zoom-in").addEventListener("click", () => this.zoomBy(ZOOM_STEP));
    byId("zoom-out").addEventListener("click", () => this.zoomBy(1 / ZOOM_STEP));
    byId("fit").addEventListener("click", () => {
      this.chosen = this.chosen === "fit" ? null : "fit";
      this.apply();
      recentre();
    });
    this.pane.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoomBy(Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 110), event);
    }, { passive: false });
    this.panByMouse();
    this.zoomByPinch();
  }

  /** It shows the whole tree if that leaves it legible. @param {{width: number, height: number}} size */
  ownZoom({ width, height }) {
    // The room of any scrollbars counts, or their coming would change the zoom that brought them.
    const whole = Math.min((this.pane.offsetWidth - 2) / width, (this.pane.offsetHeight - 2) / height, MOST_OWN_ZOOM);
    const [legible, usual] = settings.isProjector ? [1, 1] : [0.7, 0.9];
    return (whole >= legible && !this.holdsZoom) || this.chosen === "fit" ? whole : usual;
  }

  apply() {
    const { pane, size } = this;
    this.zoom = Math.max(LEAST_ZOOM, typeof this.chosen === "number" ? this.chosen : this.ownZoom(size));
    Object.assign(byId("tree-room").style, { width: `${size.width * this.zoom}px`, height: `${size.height * this.zoom}px` });
    this.margin = Math.max(0, (pane.clientWidth - size.width * this.zoom) / 2);
    byId("tree-world").style.transform = `scale(${this.zoom})`;
    withAttributes(byId("fit"), { "aria-pressed": this.chosen === "fit" });
  }

  /** What is in view, in the tree's own pixels. */
  view() {
    const { pane, zoom } = this;
    const [left, top] = [(pane.scrollLeft - this.margin) / zoom, pane.scrollTop / zoom];
    return { left, top, right: left + pane.clientWidth / zoom, bottom: top + pane.clientHeight / zoom };
  }

  /**
   * Moves as little as it must to have the box in view; to its middle, if it was far off.
   * @param {{left: number, top: number, right: number, bottom: number}} box @param {boolean} glides
   */
  follow(box, glides) {
    const view = this.view();
    /** @param {number} low @param {number} high @param {number} from @param {number} to */
    const shift = (low, high, from, to) => {
      const least = low < from ? low - from : high > to ? high - to : 0;
      return this.zoom * (high - low > to - from || Math.abs(least) > (to - from) / 2 ? (low + high - from - to) / 2 : least);
    };
    const [left, top] = [shift(box.left, box.right, view.left, view.right), shift(box.top, box.bottom, view.top, view.bottom)];
    const isNear = Math.abs(left) < this.pane.clientWidth && Math.abs(top) < this.pane.clientHeight;
    this.pane.scrollBy({ left, top, behavior: glides && isNear ? "smooth" : "instant" });
  }

  /** Keeps one point of the screen where it is. @param {number} factor @param {{clientX: number, clientY: number}} [around] */
  zoomBy(factor, around) {
    const [frame, before] = [this.pane.getBoundingClientRect(), { ...this.view(), zoom: this.zoom }];
    const [x, y] = around ? [around.clientX - frame.left, around.clientY - frame.top] : [frame.width / 2, frame.height / 2];
    this.chosen = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, this.zoom * factor));
    this.apply();
    this.pane.scrollTo((before.left + x / before.zoom) * this.zoom + this.margin - x, (before.top + y / before.zoom) * this.zoom - y);
    this.redraw();
  }

  panByMouse() {
    this.pane.addEventListener("pointerdown", (down) => {
      this.hasDragged = false;
      const isOnScrollbar = down.target === this.pane && (down.offsetX > this.pane.clientWidth || down.offsetY > this.pane.clientHeight);
      if (down.pointerType !== "mouse" || down.button !== 0 || isOnScrollbar) return;
      const [{ scrollLeft, scrollTop }, dragging] = [this.pane, new AbortController()];
      window.addEventListener("pointermove", (move) => {
        const [across, downwards] = [move.clientX - down.clientX, move.clientY - down.clientY];
        this.hasDragged ||= Math.hypot(across, downwards) > LEAST_DRAG;
        if (this.hasDragged) this.pane.scrollTo(scrollLeft - across, scrollTop - downwards);
      }, { signal: dragging.signal });
      window.addEventListener("pointerup", () => dragging.abort(), { once: true });
    });
  }

  zoomByPinch() {
    let spread = 0;
    /** @param {TouchEvent} event */
    const pinch = (event) => {
      if (event.touches.length !== 2) return;
      const [one, other] = [event.touches[0], event.touches[1]];
      const now = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      if (event.type === "touchmove" && spread) {
        if (event.cancelable) event.preventDefault();
        this.zoomBy(now / spread, { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 });
      }
      spread = now;
    };
    this.pane.addEventListener("touchstart", pinch, { passive: true });
    this.pane.addEventListener("touchmove", pinch, { passive: false });
  }
}
