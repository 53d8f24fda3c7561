// The npm package in a browser.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { build } from "vite";

import { flags, ninefold, SEEDED } from "../../bindings/js/test/command.js";
import { inInstalledPackage, readmeExample } from "../../bindings/js/test/install.js";
import { expect, serve, SUDOKU, test, visit } from "./page.js";

test("a seed gives the command's puzzles", async ({ page }) => {
  await visit(page, SUDOKU);
  for (const options of SEEDED) {
    const lines = await page.evaluate(
      async ({ url, options }) => (await import(url)).generate(3, options).map(String),
      { url: "/ninefold/src/index.js", options },
    );
    expect(`${lines.join("\n")}\n`).toBe(ninefold("generate", "-n3", ...flags(options)));
  }
});

test("the packed package works in a module script and through a bundler", async ({ page }) => {
  const expected = ninefold("generate", "--seed=2026-12-25", "--level=hard").trim();
  await inInstalledPackage(async (root) => {
    const html = `<link rel="icon" href="data:,">${readmeExample("html")}`;
    writeFileSync(join(root, "plain.html"), html);
    const bare = html.replace(/"\.\/node_modules\/[^"]*"/, '"ninefold"');
    const withBook = `<script type="module">import { book } from "ninefold"; window.book = book;</script>`;
    writeFileSync(join(root, "index.html"), bare + withBook);
    await build({ root, base: "./", logLevel: "error" });
    expect(readFileSync(join(root, "dist/index.html"), "utf8")).not.toContain("node_modules");

    const { url, stop } = await serve(root);
    /** @type {string[]} */
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    try {
      for (const file of ["plain.html", "dist/index.html"]) {
        await page.goto(url + file);
        await expect(page.locator("svg text")).toHaveText([...expected.replaceAll(".", "")]);
      }
      expect(requests.join()).not.toContain("book_bg");
      const header = await page.evaluate(async () => {
        const { pdf } = await Reflect.get(window, "book")({ sections: ["sudoku:easy:2"] });
        return new TextDecoder().decode(pdf.slice(0, 5));
      });
      expect(header).toBe("%PDF-");
    } finally {
      stop();
    }
  });
});
