// The visitor's text is never lost: not to a link, a reload, bad input or the death of the module.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { ADDRESS, expect, fixture, Visit, visit } from "./support/visit.mjs";

const [baby, teen] = [fixture("baby.shark"), fixture("teen.shark")];
const linkTo = (text, more = "") =>
  `${ADDRESS}#${more}text=${gzipSync(text).toString("base64url")}`;

test("a link opens on its text, its case and its step", async (test) => {
  const sender = await visit(test);
  await sender.paste(`# 반례 🦈\n${baby}\n${teen}`);
  await expect(sender.viewer.locator("#answer")).toContainText("82");
  await sender.step.fill("1+");
  await sender.press("Enter");
  await sender.viewer.locator("#choices button", { hasText: "fish 2 " }).click();
  await expect(sender.step).toHaveValue("2");

  const reader = await visit(test, { address: await sender.link() });
  await expect(reader.viewer.locator("#step-text")).toContainText("Meal 2: fish 2 ");
  assert.equal(await reader.text(), `# 반례 🦈\n${baby}\n${teen}`);
});

test("there is a way back from links, even after edits and a reload", async (test) => {
  const site = await visit(test);
  await site.paste(baby);
  await site.page.reload();
  await expect(site.editor).toContainText("answer 8");

  await site.page.goto(linkTo("2\n9 1\n0 0\n"));
  await expect(site.editor).toContainText("answer 1");
  const other = new Visit(await site.page.context().newPage());
  await other.page.goto(linkTo(teen));
  await expect(other.editor).toContainText("answer 82");
  await other.editor.focus();
  await other.page.keyboard.type("# mine\n");
  await other.page.reload();
  await expect(other.editor).toContainText("# mine");
  for (const shown of ["answer 1", "answer 8 ", "# mine"]) {
    await other.button("← Back to my earlier text").click();
    await expect(other.editor).toContainText(shown);
  }
  await site.page.reload();
  await expect(site.editor).toContainText("answer 1");
});

test("a damaged or huge link gets a message, and changes nothing", async (test) => {
  const site = await visit(test);
  await site.paste(baby);
  for (const [link, message] of [
    [linkTo(teen).slice(0, -6), "damaged"],
    [`${ADDRESS}#text=%%%`, "damaged"],
    [`${ADDRESS}#case=2`, "damaged"],
    [linkTo(Buffer.alloc(200 * 2 ** 20)), "at most 1 MiB"],
  ]) {
    await site.page.goto(link);
    await expect(site.notice).toContainText(message);
    await site.button("Close").click();
  }
  assert.equal(await site.text(), baby);
});

test("markup in a text, a name or an output stays text", async (test) => {
  const markup = `</script></title><b id="made">{{script}} $&</b>`;
  const more = `${new URLSearchParams({ name: markup, step: markup })}&`;
  const site = await visit(test, {
    address: linkTo(`[baby] ${markup}\n${baby}\n3\n9 0 <b>\n0 0 0\n0 0 0`, more),
  });
  await expect(site.viewer.locator("#title")).toHaveText(markup);
  await expect(site.page.locator("#file-name")).toHaveText(markup);
  await expect(site.problems).toContainText("'<b>'");
  await site.editor.locator(".header").hover();
  await expect(site.hover).toContainText(markup);
  for (const root of [site.page, site.viewer]) await expect(root.locator("#made")).toHaveCount(0);

  const hasRun = await site.page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement("script"), { text: "window.ran = true" }),
    );
    return "ran" in window;
  });
  assert.equal(hasRun, false, "the policy lets a new script run");
});

test("if the module dies, the text is kept and it starts again", async (test) => {
  const site = await visit(test);
  await site.paste(baby);
  await expect(site.viewer.locator("#title")).toHaveText("Baby shark");
  await site.page.evaluate(() => window.lastWorker.postMessage({ type: "this makes it panic" }));
  await expect(site.notice).toContainText("started again");
  await site.press("Control+Home", "ArrowDown", "ArrowDown", "Delete", "0");
  await expect(site.editor).toContainText("answer 6");
});

test("typing goes on while the module hangs, until that is replaced", async (test) => {
  const site = await visit(test, { prepare: (page) => page.clock.install() });
  await expect(site.viewer.locator("#answer")).toBeVisible();
  await site.page.workers()[0].evaluate(() => {
    self.onmessage = () => {
      for (;;);
    };
  });
  await site.button("New").click();
  await site.page.keyboard.type(baby);
  assert.equal(await site.text(), baby);
  await site.page.clock.fastForward("02:00");
  await expect(site.editor).toContainText("answer 8");
});

test("without storage it works, and says that a reload would lose the text", async (test) => {
  const refuse = () => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  };
  const site = await visit(test, { prepare: (page) => page.addInitScript(refuse) });
  await site.paste(baby);
  await expect(site.notice).toContainText("a reload would lose it");
  await site.button("Examples").click();
  await site.button("← Back to my earlier text").click();
  assert.equal(await site.text(), baby);
});
