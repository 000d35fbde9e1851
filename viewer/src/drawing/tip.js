import { paintGloss } from "./billiards/gloss.js";
import { disc, penOf } from "./pen.js";
import { blankSprite } from "./sprites.js";
/** @import { Strike } from "../protocol/messages.js" */

/** In the ball's radius. Nearer the centre than this, a player would not say that there was spin. */
const leastOffset = 0.1;
/** In the ball's radius: about where a chalked tip begins to slip. */
const miscueLimit = 0.5;
/** A level stroke has the butt a few degrees up, to clear the rail. */
const leastRaisedDegrees = 15;

/**
 * Where the tip met the ball, as a player would say it; nothing in a game that has no tip.
 * @param {Strike | null | undefined} strike
 * @returns {{height: "follow" | "draw" | null, side: "left" | "right" | null, raised: number} | null} `raised` is in
 *   whole degrees, or 0
 */
export function tipOf(strike) {
  const { side = NaN, height = NaN, elevation = 0 } = strike ?? {};
  if (!Number.isFinite(side) || !Number.isFinite(height)) return null;
  return {
    height: Math.abs(height) < leastOffset ? null : height > 0 ? "follow" : "draw",
    side: Math.abs(side) < leastOffset ? null : side > 0 ? "right" : "left",
    raised: elevation >= leastRaisedDegrees ? Math.round(elevation) : 0,
  };
}

/**
 * The struck ball as the player saw it along the cue, with the tip's mark. The canvas is square.
 * @param {import("./families.js").Drawing | null} drawing
 * @param {Strike | null | undefined} strike
 * @param {number} radius in pixels of the page
 * @param {number} [density] pixels of the canvas to one of those
 */
export function tipDiagram(drawing, strike, radius, density = devicePixelRatio) {
  if (!drawing || !strike || !tipOf(strike)) return null;
  const canvas = Object.assign(blankSprite(radius * density, 1), { className: "tip" });
  const pen = penOf(canvas);
  disc(pen, [0, 0], 1, drawing.colourOf(strike.ball));
  paintGloss(pen);
  pen.beginPath();
  pen.arc(0, 0, miscueLimit, 0, 2 * Math.PI);
  for (const [x, y] of [
    [0.94, 0],
    [0, 0.94],
  ]) {
    pen.moveTo(-x, -y);
    pen.lineTo(x, y);
  }
  Object.assign(pen, { strokeStyle: "#0d1f2d58", lineWidth: 0.045 });
  pen.stroke();
  const { side = 0, height = 0 } = strike;
  disc(pen, [side, -height], 0.27, "#ffffff");
  disc(pen, [side, -height], 0.22, "#d81f1f");
  return canvas;
}
