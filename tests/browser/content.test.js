// Plays each built-in puzzle, duel and exercise through the API.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { ROOT } = require("./classes.js");
const { site } = require("./server.js");

const CONTENT = path.join(ROOT, "harness/serve/content");

/** What the search must find for each puzzle to have its answer. @type {Record<string, RegExp>} */
const ANSWERS = {
    "card-number": /^"valid"$/,
    "hash-set": /AssertionError.*forgot/,
    "middle-of-three": /AssertionError.*got/,
    "never-negative": /AssertionError.*-2147483648/,
    "open-the-safe": /^"open!"$/,
    password: /^"Welcome aboard."$/,
};

/** @param {string} route @param {object} [body] @returns {Promise<any>} */
async function api(route, body) {
    const post = { method: "POST", headers: { "X-Requested-With": "assay" }, body: JSON.stringify(body) };
    const response = await fetch(`${await site}api/${route}`, body && post);
    assert.equal(response.status, 200, route);
    return response.json();
}

/** @param {string} id @param {string} folder */
async function play(id, folder) {
    const { kind, level, description, starter } = await api(`tasks/${id}`);
    const attempt = (/** @type {string} */ code) => api("attempts", { task: id, code });
    const read = (/** @type {string} */ file) => fs.readFileSync(path.join(folder, file), "utf8");
    const solve = async (/** @type {string} */ file) => (await attempt(read(file))).outcome;
    assert.ok(level && description);
    const { outcome, result } = await attempt(starter);
    if (kind === "duel") assert.deepEqual([outcome, await solve("Secret.java")], ["different", "won"]);
    else if (kind === "exercise") assert.deepEqual([outcome, await solve("Reference.java")], ["failed", "passed"]);
    else assert.ok(result.rows.some((/** @type {any} */ { yours }) => ANSWERS[id].test(yours.exception ?? yours.result)));
}

for (const name of fs.readdirSync(CONTENT)) {
    const isCourse = fs.existsSync(path.join(CONTENT, name, "course.md"));
    for (const task of fs.readdirSync(path.join(CONTENT, name, "tasks"))) {
        const id = isCourse ? `${name}.${task}` : task;
        test(`${id} can be played to its end`, () => play(id, path.join(CONTENT, name, "tasks", task)));
    }
    if (!isCourse) continue;
    test(`each page of ${name} has its tasks`, async () => {
        /** @type {{pages: {name: string, tasks: unknown[]}[]}} */
        const { pages } = await api(`courses/${name}`);
        const folder = path.join(CONTENT, name, "pages");
        const wanted = fs.readdirSync(folder).sort()
            .map((file) => fs.readFileSync(path.join(folder, file), "utf8").match(/^@task /gm)?.length);
        assert.deepEqual(pages.map((page) => page.tasks.length), wanted);
    });
}
