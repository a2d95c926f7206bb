// Starts the viewer.

import { Board } from "./board.js";
import { connectControls } from "./controls.js";
import { byId } from "./dom.js";
import { keepPlaceInEditor } from "./editor.js";
import { showLegend } from "./legend.js";
import { connectSwitch, showDetails, showEvents } from "./panels.js";
import { Player } from "./player.js";
import { connectPointer } from "./pointer.js";
import { Replay } from "./replay.js";
import { unpackTrace } from "./trace.js";

async function start() {
  const trace = await unpackTrace(byId("trace", HTMLScriptElement).text);
  const player = new Player(trace);
  keepPlaceInEditor(player);
  showLegend(trace);
  connectPointer(new Board(new Replay(trace), player));
  showDetails(trace, player);
  showEvents(trace, player);
  connectSwitch();
  connectControls(trace, player);
}

start().catch((error) => {
  byId("failure", HTMLElement).hidden = false;
  throw error;
});
