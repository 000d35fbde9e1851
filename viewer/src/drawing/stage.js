import { pairs } from "../protocol/messages.js";
import { Camera } from "./camera.js";
import { SurfaceMap } from "./map.js";
import { penOf, roundedBox, trace } from "./pen.js";
import { Sprites } from "./sprites.js";
import { viewOf, wholeOf, withMap } from "./view.js";
/** @import { Aim } from "../protocol/messages.js" */
/** @import { Drawing, Scene } from "./families.js" */
/** @import { View } from "./view.js" */

/** Draws one game at one size: the table whenever the view moves, and what changes on a canvas above it. */
export class Stage {
  #drawing;
  #tablePen;
  #pen;
  #upright;
  #box;
  #map;
  #sprites;
  #camera = new Camera();
  #shown = { view: "", scene: "" };

  /**
   * The table lies whichever way makes it larger; upright, its foot is at the top.
   * @param {Drawing} drawing
   * @param {{table: HTMLCanvasElement, bodies: HTMLCanvasElement, width: number, height: number}} canvases in pixels
   * @param {{map?: boolean}} [options] whether there is room for a map
   */
  constructor(drawing, { table, bodies, width, height }, { map = true } = {}) {
    const all = { left: 0, top: 0, width, height };
    this.#drawing = drawing;
    this.#upright = height > width && !drawing.level;
    const boxes = map && drawing.focus ? withMap(all, this.#upright) : null;
    this.#box = boxes?.main ?? all;
    this.#map = boxes && new SurfaceMap(drawing, boxes.map, this.#upright);
    this.#sprites = new Sprites(drawing);
    this.#tablePen = penOf(table);
    this.#pen = penOf(bodies);
    for (const canvas of [table, bodies]) Object.assign(canvas, { width, height });
  }

  /** Whether the view is on its way somewhere, and so needs another frame. */
  get moving() {
    return this.#camera.moving;
  }

  /**
   * Draws nothing if the scene is the one on show.
   * @param {Scene} scene
   * @param {number} now
   */
  show(scene, now) {
    const drawing = this.#drawing;
    const part = this.#camera.follow(drawing.focus?.(scene) ?? wholeOf(drawing), now);
    const view = viewOf(drawing, part, this.#box, this.#upright);
    const shown = { view: JSON.stringify(view), scene: JSON.stringify(scene) };
    const moved = shown.view !== this.#shown.view;
    if (moved) this.#repaint(this.#tablePen, view, () => drawing.paintTable(this.#tablePen));
    if (moved || shown.scene !== this.#shown.scene) {
      this.#repaint(this.#pen, view, () => this.#paintScene(scene, view));
      this.#pen.resetTransform();
      this.#map?.paint(this.#pen, scene, view.part);
    }
    this.#shown = shown;
  }

  /**
   * Wipes a canvas and paints it in mm, keeping to the part on show.
   * @param {CanvasRenderingContext2D} pen
   * @param {View} view
   * @param {() => void} paint
   */
  #repaint(pen, { part, toPixels }, paint) {
    pen.resetTransform();
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.setTransform(new DOMMatrix(toPixels));
    pen.save();
    if (this.#drawing.focus) {
      pen.translate(part.x, part.y);
      roundedBox(pen, part.length / 2, part.width / 2, Math.min(part.length, part.width) / 24);
      pen.translate(-part.x, -part.y);
      pen.clip();
    }
    paint();
    pen.restore();
  }

  /** @type {(scene: Scene, view: View) => void} */
  #paintScene(scene, { scale }) {
    const [pen, drawing] = [this.#pen, this.#drawing];
    pen.save();
    drawing.paintScene?.(pen, scene);
    pen.restore();
    pen.lineCap = pen.lineJoin = "round";
    if (scene.trails) this.#paintTrails(scene.trails, scale);
    pen.globalAlpha = 1;
    if (scene.aim) this.#paintAim(scene.aim);
    const nominated = scene.bodies.find(({ id }) => id === scene.aim?.nominated);
    if (nominated) this.#paintNomination(nominated.pos);
    const discs = scene.bodies.filter(({ id }) => !drawing.inScene?.(id));
    this.#sprites.stamp(pen, discs, drawing.radius * scale);
  }

  /** @type {(trails: NonNullable<Scene["trails"]>, scale: number) => void} */
  #paintTrails(trails, scale) {
    const [pen, drawing] = [this.#pen, this.#drawing];
    const thickness = Math.max(drawing.radius / 5, 1.5 / scale);
    const traced = trails.filter(({ id, points }) => points.length > 0 && (drawing.traced?.(id) ?? true));
    // The cue ball comes first, and its path goes on top.
    for (const { id, points } of traced.reverse()) {
      trace(pen, points);
      if (!drawing.inScene?.(id)) {
        const [x, y] = points[0];
        pen.moveTo(x + 0.85 * drawing.radius, y);
        pen.arc(x, y, 0.85 * drawing.radius, 0, 2 * Math.PI);
      }
      // Paler than its body, and edged, as the colour alone may be too like the surface.
      for (const style of [
        { strokeStyle: drawing.ink ?? "#000000", lineWidth: 1.7 * thickness, globalAlpha: 0.25 },
        { strokeStyle: "#ffffff", lineWidth: thickness, globalAlpha: 1 },
        { strokeStyle: drawing.colourOf(id), globalAlpha: 0.72 },
      ]) {
        Object.assign(pen, style).stroke();
      }
    }
  }

  /**
   * A brass ring, as on the table.
   * @param {import("../protocol/messages.js").Point} centre
   */
  #paintNomination(centre) {
    const [pen, { radius }] = [this.#pen, this.#drawing];
    pen.beginPath();
    pen.arc(...centre, 1.8 * radius, 0, 2 * Math.PI);
    Object.assign(pen, { strokeStyle: "#ffc83d", lineWidth: 0.5 * radius }).stroke();
  }

  /** @param {Aim} aim */
  #paintAim({ lines, ghost }) {
    const pen = this.#pen;
    const { radius, ink = "#ffffff" } = this.#drawing;
    pen.lineWidth = radius * 0.2;
    lines.forEach((line, index) => {
      trace(pen, pairs(line));
      pen.strokeStyle = ink + (index === 0 ? "f0" : "80");
      pen.stroke();
    });
    if (!ghost) return;
    pen.beginPath();
    pen.arc(...ghost, radius * 0.92, 0, 2 * Math.PI);
    pen.fillStyle = `${ink}28`;
    pen.strokeStyle = `${ink}f0`;
    pen.fill();
    pen.stroke();
  }
}
