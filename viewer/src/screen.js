import { drawingFor } from "./drawing/families.js";
import { Stage } from "./drawing/stage.js";
import { Replay } from "./model/replay.js";
import { showBoard } from "./panels/board.js";
import { showLiveCaption, showReplayCaption } from "./panels/caption.js";
import { byId, onChange } from "./panels/dom.js";
import { showScores } from "./panels/scores.js";
import { showShots } from "./panels/shot_list.js";
import { showSituation } from "./panels/situation.js";
import { showStatus } from "./panels/status.js";
import { showStroke } from "./panels/stroke.js";
import { openPicture } from "./sharing/sheet.js";
import { namesOf } from "./words/names.js";
/** @import { Drawing } from "./drawing/families.js" */
/** @import { Game, Shot } from "./model/game.js" */

const sheet = /** @type {HTMLDialogElement} */ (byId("shots"));
const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
const table = /** @type {HTMLCanvasElement} */ (byId("table"));
const bodies = /** @type {HTMLCanvasElement} */ (byId("bodies"));

/**
 * @param {Drawing | null} drawing
 * @param {number} width
 * @param {number} height
 */
function stageFor(drawing, width, height) {
  table.width = bodies.width = 0;
  return drawing && width * height > 0 ? new Stage(drawing, { table, bodies, width, height }) : null;
}

/** Each shows its part when what it is given has changed. They fit words to their places, so a new size needs new ones. */
const freshPanels = () => ({
  status: onChange(showStatus),
  scores: onChange(showScores),
  situation: onChange(showSituation),
  board: onChange(showBoard),
  liveCaption: onChange(showLiveCaption),
  replayCaption: onChange(showReplayCaption),
  stroke: onChange(showStroke),
  shots: onChange(showShots),
});

/** The screen of a game: the table, live or replayed, and the panels around it. */
export class GameScreen {
  #game;
  #changed;
  /** @type {Replay | null} */
  #replay = null;
  #box = { width: 0, height: 0 };

  #panels = freshPanels();
  #drawingFor = onChange(drawingFor);
  #stageFor = onChange(stageFor);

  /**
   * @param {Game} game
   * @param {() => void} changed
   */
  constructor(game, changed) {
    this.#game = game;
    this.#changed = changed;
    new ResizeObserver(([{ contentRect }]) => {
      this.#box = contentRect;
      changed();
    }).observe(byId("stage"));
    addEventListener("resize", () => {
      this.#panels = freshPanels();
      changed();
    });
    byId("open-shots").onclick = () => {
      sheet.showModal();
      changed();
    };
    byId("replay-last").onclick = () => this.#play(game.shots.at(-1));
    byId("go-live").onclick = () => this.#play(undefined);
    scrub.oninput = () => {
      this.#replay?.holdAt(scrub.valueAsNumber);
      changed();
    };
  }

  /**
   * @param {import("./words/voice.js").Voice} voice
   * @param {Parameters<typeof showStatus>[2]} trouble
   * @param {number} now
   * @returns {boolean} whether the picture is moving
   */
  show(voice, trouble, now) {
    const game = this.#game;
    const live = game.scene();
    if (!game.hello || !live) return false;
    if (this.#replay && !(game.shots.includes(this.#replay.shot) && this.#replay.advance(now))) this.#replay = null;
    const replay = this.#replay;
    const scene = replay?.scene() ?? live;

    const drawing = this.#drawingFor(game.hello);
    byId("game").classList.toggle("race", drawing?.race === true);
    const panels = this.#panels;
    panels.status(voice, game.hello, trouble ?? (drawing ? null : "tooOld"), replay !== null);
    panels.situation(voice, live.state, drawing, live.aim?.nominated);
    panels.board(voice, scene.state, drawing);
    panels.scores(voice, live.state, drawing);
    panels.liveCaption(voice, drawing, live.state, game.rolling !== null, game.gone.join(" "));
    panels.stroke(voice, drawing, (game.rolling ?? game.lastShot)?.strike, live.state.last_speed);
    panels.shots(voice, game.shots, game.missing, drawing, sheet.open, this.#play);

    const { width, height } = this.#box;
    const stage = this.#stageFor(drawing, Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio));
    if (replay) {
      const { hello } = game;
      panels.replayCaption(voice, drawing, replay.shot);
      byId("save-picture").onclick = () => drawing && openPicture(voice, drawing, hello, replay.shot);
      scrub.valueAsNumber = replay.time / replay.duration;
    }
    const strike = replay ? replay.shot.strike : game.rolling?.strike;
    stage?.show({ ...scene, names: namesOf(voice, scene.state), strike }, now);
    return game.moving(now) || replay?.playing === true || stage?.moving === true;
  }

  /** @param {Shot | undefined} shot none to go back to the live game */
  #play = (shot) => {
    this.#replay = shot ? new Replay(shot, performance.now()) : null;
    sheet.close();
    this.#changed();
  };
}
