// VS Code reloads the page after each edit of the file. This keeps the reader's place.

/** @import { Player } from "./player.js" */

/**
 * @typedef {{ caseNumber?: string, index: number }} Place
 * @typedef {{ getState(): Place | undefined, setState(place: Place): void }} Webview
 */

/** @param {Player} player */
export function keepPlaceInEditor(player) {
  const host = /** @type {{ acquireVsCodeApi?: () => Webview }} */ (globalThis);
  const webview = host.acquireVsCodeApi?.();
  if (!webview) return;
  const caseNumber = document.body.dataset.case;
  const place = webview.getState();
  if (place && place.caseNumber === caseNumber) player.goTo(place.index);
  player.watch(() => webview.setState({ caseNumber, index: player.index }));
}
