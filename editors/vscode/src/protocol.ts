// What sharkls adds to the Language Server Protocol.

import {
  NotificationType,
  type Position,
  RequestType,
  type TextDocumentIdentifier,
} from "vscode-languageclient/node";

/** Names a case by its number from 1, or else by a position in or near it. */
export interface CaseParams {
  textDocument: TextDocumentIdentifier;
  case?: number;
  position?: Position;
}

/** `problem` says why there is nothing to show. Null is for a document that is not served. */
export type CaseResult<Content> =
  ({ case: number; problem: null } & Content) | { case: number | null; problem: string } | null;

export type CaseRequest<Content> = RequestType<CaseParams, CaseResult<Content>, void>;

export const JUDGE_INPUT: CaseRequest<{ text: string }> = new RequestType("sharkls/judgeInput");

export const TRACE_PAGE: CaseRequest<{ title: string; html: string }> = new RequestType(
  "sharkls/tracePage",
);

export const RECOGNIZED = new NotificationType<{ uri: string }>("sharkls/recognized");
