// Starts the viewer.

import { Board } from "./board.js";
import { showComparison } from "./comparison.js";
import { connectControls } from "./controls.js";
import { showDetails } from "./details.js";
import { byId } from "./dom.js";
import { showLegend } from "./legend.js";
import { connectPanels } from "./panels.js";
import { connectStepField, keepPlace } from "./place.js";
import { Player } from "./player.js";
import { connectPointer } from "./pointer.js";
import { unpackTrace } from "./trace.js";

async function start() {
  const trace = await unpackTrace(byId("trace", HTMLScriptElement).text);
  const player = new Player(trace);
  showComparison(player);
  keepPlace(player);
  showLegend(trace);
  connectPointer(new Board(player));
  showDetails(player);
  connectPanels(player);
  connectStepField(player);
  connectControls(player);
}

start().catch((error) => {
  byId("failure", HTMLElement).hidden = false;
  throw error;
});
