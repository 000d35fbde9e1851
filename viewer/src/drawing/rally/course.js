import { pairs } from "../../protocol/messages.js";
import { disc, trace } from "../pen.js";

/**
 * @typedef {object} Course as `hello` has it
 * @property {number[]} road
 * @property {number} width
 * @property {number[][]} checkpoints
 * @property {{foot: number[], deck: number[]}[]} ramps
 * @property {number[][]} [walls]
 * @property {string[][]} cars
 * @property {number[]} car_size
 */

const [chalk, brass, dark] = ["#f1f3f0", "#e6bd62", "#15181a"];

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Course} course
 */
export function paintCourse(pen, { road, width, checkpoints, ramps, walls = [] }) {
  /** @type {(points: [number, number][], colour: string, thickness: number, dashes?: number[]) => void} */
  const stroke = (points, colour, thickness, dashes = []) => {
    trace(pen, points);
    Object.assign(pen, { strokeStyle: colour, lineWidth: thickness });
    pen.setLineDash(dashes);
    pen.stroke();
  };
  pen.save();
  Object.assign(pen, { lineJoin: "round", lineCap: "butt" });
  const middle = pairs(road);
  const lap = [...middle, ...middle.slice(0, 2)];
  stroke(lap, chalk, 1.07 * width);
  stroke(lap, "#d9483b", 1.07 * width, [width / 5, width / 5]);
  stroke(lap, "#2c343b", width);
  for (let index = 2; index < middle.length; index += 5) {
    const [[x, y], [nextX, nextY]] = lap.slice(index);
    const angle = Math.atan2(nextY - y, nextX - x);
    /** @type {(turn: number) => [number, number]} */
    const barb = (turn) => [x - (Math.cos(angle + turn) * width) / 6, y - (Math.sin(angle + turn) * width) / 6];
    stroke([barb(0.8), [x, y], barb(-0.8)], `${chalk}70`, width / 24);
  }

  for (const gate of checkpoints.slice(0, -1).map(pairs)) {
    stroke(gate, brass, width / 28, [width / 14, width / 14]);
    for (const end of gate) disc(pen, end, width / 13, brass);
  }
  const [finish, square] = [pairs(checkpoints.at(-1) ?? []), width / 8];
  stroke(finish, chalk, 3 * square);
  stroke(finish, dark, 3 * square, [square, square]);
  stroke(finish, dark, square);
  stroke(finish, chalk, square, [square, square]);

  for (const ramp of ramps) {
    const [foot, deck] = [pairs(ramp.foot), pairs(ramp.deck)];
    const slope = [foot[3], foot[0], deck[0], deck[3]];
    for (const [outline, fill] of /** @type {const} */ ([
      [foot, "#7f5830"],
      [slope, "#dcb273"],
      [deck, "#f5c518"],
    ])) {
      trace(pen, outline);
      pen.fillStyle = fill;
      pen.fill();
    }
  }
  for (const [[left, bottom], [right, top]] of walls.map(pairs)) {
    const cube = right - left;
    pen.fillStyle = "#f5c518";
    pen.fillRect(left, bottom, cube, top - bottom);
    pen.fillStyle = "#4aa3f0";
    for (let y = bottom; y < top - cube / 2; y += cube) {
      pen.fillRect(left + cube / 8, y + cube / 8, 0.75 * cube, 0.75 * cube);
    }
  }
  pen.restore();
}
