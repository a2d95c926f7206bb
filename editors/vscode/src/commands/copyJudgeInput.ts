import * as vscode from "vscode";

import { askAboutCase } from "../askAboutCase";
import { t } from "../messages";
import { JUDGE_INPUT } from "../protocol";
import type { Server } from "../server";

const MESSAGE_DURATION_MS = 5000;

export async function copyJudgeInput(server: Server): Promise<void> {
  const input = await askAboutCase(server, JUDGE_INPUT);
  if (!input) return;
  await vscode.env.clipboard.writeText(input.text);
  const message = t("Copied the judge input of case {0}.", input.case);
  vscode.window.setStatusBarMessage(message, MESSAGE_DURATION_MS);
}
