// Opens the page of `assay graph` in Chromium.
"use strict";

const assert = require("node:assert/strict");
const path = require("node:path");
const { test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { checkLayout, openPage, texts } = require("./browser.js");
const { assay, write } = require("./classes.js");

/** @typedef {import("playwright-core").Page} Page */

const ZODIAC = path.resolve(__dirname, "../../docs/graphs/Zodiac.java");
let pageCount = 0;

/**
 * Fails on any error, breach of the page's policy, or request for another file.
 * @param {string[]} words @param {(page: Page) => Promise<void>} examine
 */
async function withGraph(words, examine) {
    const file = write(`graph-${++pageCount}.html`, assay("graph", "--format", "html", ...words));
    const { page, faults } = await openPage(pathToFileURL(file).href);
    await examine(page).finally(() => assert.deepEqual(faults, []));
    await page.close();
}

/** The numbers in the ids of some nodes or edges. @param {Page} page @param {string} selector */
function numbersOf(page, selector) {
    return page.locator(selector).evaluateAll((parts) => parts.map((part) => Number(part.id.replace(/\D+/, ""))));
}

/** @param {Page} page @param {string} group @param {string} text */
function choose(page, group, text) {
    return page.locator(`#${group} label`, { hasText: text }).first().click();
}

test("each path of each criterion lights up the edges that the JSON gives it", async () => {
    const report = JSON.parse(assay("graph", "--format", "json", ZODIAC));
    await withGraph([ZODIAC], async (page) => {
        assert.match(await page.innerText("#facts"), /18 nodes · 27 edges · cyclomatic complexity 11/);
        for (const [place, criterion] of report.criteria.entries()) {
            await page.locator("#criteria label").nth(place + 1).click();
            assert.equal(await page.innerText("#summary"), `${criterion.title}: ${criterion.summary}`);
            for (const [number, call] of criterion.calls.entries()) {
                await page.getByText(`Path ${number + 1}`, { exact: true }).click();
                assert.deepEqual(await numbersOf(page, "#layered .edge.taken"), report.calls[call].edges);
            }
        }
        await choose(page, "criteria", "MC/DC");
        await choose(page, "list", "Path 2");
        await checkLayout(page, "graph");
        await choose(page, "criteria", "None");
        assert.equal(await page.locator(".taken, .untaken").count(), 0);
    });
});

test("a call lights up the source too, by more than colour", () =>
    withGraph(["--call", "4, 10", ZODIAC], async (page) => {
        assert.deepEqual(await texts(page, "#source .taken"),
            ["int sign", "month == 3", "month == 4", "day <= 19", "sign = 1", "return sign"]);
        const width = (/** @type {string} */ selector) =>
            page.locator(selector).first().evaluate((line) => parseFloat(getComputedStyle(line).strokeWidth));
        assert.ok(await width("#layered .taken .line") > 2 * await width("#layered .untaken .line"));
        assert.deepEqual(await texts(page, "#layered .taken .count"), Array(7).fill("×1"));
        assert.deepEqual(await texts(page, "#layered .taken .label"), ["F", "T", "T"]);
        assert.equal(await page.innerText("#status"), "Test 1 passes the nodes 0 1 2 4 5 6 16 17.");
        await page.hover("#layered-n10");
        assert.deepEqual(await texts(page, "#source .pointed"), ["sign = 2"]);
    }));

test("the keyboard works every control", () =>
    withGraph([ZODIAC], async (page) => {
        const press = async (/** @type {string[]} */ ...keys) => {
            for (const key of keys) await page.keyboard.press(key);
        };
        await press("Tab", "Tab", "ArrowRight");
        assert.match(await page.innerText("#summary"), /^Decision coverage: 6 of 6/);
        await press("Tab", "ArrowDown");
        assert.match(await page.innerText("#status"), /^Path 1 passes the nodes 0 1 2 /);
        await press("Tab", "ArrowRight");
        assert.ok(await page.isVisible("#force svg") && !await page.isVisible("#layered svg"));
        assert.deepEqual(await numbersOf(page, "#force .node.taken"), await numbersOf(page, "#layered .node.taken"));
        await press("Tab", "Enter");
        assert.ok(await page.isVisible("svg.settling"));
        await press("Tab", "Space");
        assert.equal(await page.isChecked("#fit"), false);
    }));

test("the force layout moves, and comes to rest as it was drawn", () =>
    withGraph(["--criterion", "none", "--layout", "force", ZODIAC], async (page) => {
        const picture = () => page.locator("#force .node, #force .line").evaluateAll((parts) =>
            parts.map((part) => part.getAttribute("transform") ?? part.getAttribute("d")));
        const settled = await picture();
        await page.clock.install({ time: 0 });
        await page.clock.pauseAt(60000);
        await page.click("#settle");
        await page.clock.runFor(200);
        const early = await picture();
        await page.clock.runFor(1000);
        assert.notDeepEqual(early, settled);
        assert.notDeepEqual(await picture(), early);
        await page.clock.runFor(4000);
        assert.deepEqual(await picture(), settled);
        assert.equal(await page.innerText("#status"), "The force layout has settled.");
        await checkLayout(page, "graph-force");
    }));

test("a student's tests show what is missing, wrong and infeasible", () => {
    const tests = write("mine.txt", "@Test(3, 25) @Expect(1)\n@Test(4, 25) @Expect(3)\n");
    return withGraph(["--tests", tests, ZODIAC], async (page) => {
        assert.deepEqual(await texts(page, "#list strong"), ["✗ Wrong @Expect on line 2: expected 3, but found 2"]);
        assert.equal(await page.innerText("#summary"),
            "Statement coverage: 6 of 9 requirements covered, 3 missing (add 2 tests)");
        await choose(page, "list", "sign = 4");
        assert.deepEqual(await texts(page, "#source .asked"), ["sign = 4"]);
        await checkLayout(page, "graph-tests");
        await choose(page, "criteria", "Basis");
        await choose(page, "list", "infeasible");
        assert.ok(await page.locator("#layered .edge.asked").count() > 5);
    });
});

test("--path chooses what is lit first", () =>
    withGraph(["--criterion", "decision", "--path", "3", ZODIAC], async (page) =>
        assert.match(await page.innerText("#status"), /^Path 3 /)));

test("markup in the program stays text", () => {
    const markup = "</div></script><img src=x>&lt; @DATA@ @FORCE@";
    const file = write("Markup.java", `static String f(int n) { /* <b> */ return n > 0 ? "${markup}" : ""; }`);
    return withGraph(["--criterion", "decision", file], async (page) => {
        assert.ok((await page.innerText("#source")).includes(markup));
        assert.ok((await page.innerText("#list")).includes(markup));
        assert.equal(await page.locator("img, b").count(), 0);
    });
});
