// Chromium, for each test file that requires this one. With SCREENSHOTS set to a folder, pictures are left there.
"use strict";

const assert = require("node:assert/strict");
const { execSync } = require("node:child_process");
const { after } = require("node:test");
const { chromium } = require("playwright-core");

/** @typedef {import("playwright-core").Page} Page */

const found = () => execSync("command -v chromium || command -v chromium-browser", { encoding: "utf8" }).trim();
const browser = chromium.launch({ executablePath: process.env.CHROMIUM ?? found(), args: ["--disable-quic"] });
after(async () => (await browser).close());

/**
 * Opens `address` with cookies and storage of its own. `faults` gathers each error, breach of the page's policy, and
 * request for anything that does not start with that address.
 * @param {string} address
 */
async function openPage(address) {
    const page = await (await browser).newPage({ viewport: { width: 1280, height: 800 } });
    /** @type {string[]} */
    const faults = [];
    page.setDefaultTimeout(60000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
    await page.goto(address);
    return { page, faults };
}

/** @param {Page} page @param {string} selector */
function texts(page, selector) {
    return page.locator(selector).allTextContents();
}

/** Nothing may stick out sideways, on a desk or a phone. @param {Page} page @param {string} name */
async function checkLayout(page, name) {
    for (const width of [390, 1280]) {
        await page.setViewportSize({ width, height: 800 });
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, name);
        const folder = process.env.SCREENSHOTS;
        if (folder) await page.screenshot({ path: `${folder}/${name}-${width}.png`, fullPage: true });
    }
}

module.exports = { checkLayout, openPage, texts };
