// Starts the page. It knows no rule of any puzzle: it shows what the module says.

import { connectCommands } from "./commands.ts";
import { showDecorations } from "./decorations.ts";
import { onClick } from "./dom.ts";
import { Drafts, examples } from "./drafts.ts";
import { plainEditing } from "./editing.ts";
import { acceptFiles } from "./files.ts";
import { showHovers } from "./hover.ts";
import { isTheExamples, showLabels, switchLanguage } from "./labels.ts";
import { connectLinks } from "./links.ts";
import { closeNotice, dropSuccessNotice } from "./notice.ts";
import { Problems } from "./problems.ts";
import { Session } from "./session.ts";
import { Viewer } from "./viewer.ts";

showLabels();
const session = new Session();
session.extensions.push(plainEditing());
showDecorations(session);
showHovers(session);
new Problems(session);
const viewer = new Viewer(session);
const drafts = new Drafts(session);
drafts.restore();

connectCommands(session);
acceptFiles(session, drafts);
connectLinks(session, drafts, viewer);

onClick("close-notice", closeNotice);
session.watch((update) => {
  if (update?.docChanged) dropSuccessNotice();
});
onClick("clear", () => {
  drafts.replace({ text: "", name: "" });
  session.view.focus();
});
onClick("show-examples", () => {
  drafts.replace(examples());
});
onClick("language", () => {
  switchLanguage();
  showLabels();
  closeNotice();
  if (isTheExamples(drafts.current.text)) drafts.replace(examples());
  else session.showAnew();
});
