// Classes made from docs/examples, graded by the real program.
"use strict";

const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

const ROOT = path.resolve(__dirname, "../..");
const PROGRAM = path.resolve(ROOT, process.env.BUILD ?? "build", "assay");
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "assay-browser-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

/** Runs in the scratch folder. @param {string[]} words */
function assay(...words) {
    const { stdout, stderr } = spawnSync(PROGRAM, words, { cwd: scratch, encoding: "utf8", maxBuffer: 1 << 30 });
    if (!stdout) throw new Error(`assay ${words.join(" ")}: ${stderr}`);
    return stdout;
}

/** @param {string} name @param {string | Buffer} content @returns {string} Its path. */
function write(name, content) {
    const file = path.join(scratch, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
    return file;
}

/** @param {string} exercise */
function reference(exercise) {
    return path.join(ROOT, "docs/examples", exercise, "Reference.java");
}

/**
 * A folder as Canvas hands it out. Every seventh student is late, and every nineteenth sent no Java.
 * @param {string} exercise @param {number} size @returns {string} Its name.
 */
function download(exercise, size) {
    const examples = path.join(reference(exercise), "../submissions");
    const files = fs.readdirSync(examples).sort();
    const folder = `${exercise}-${size}`;
    for (let student = 1; student <= size; student++) {
        const file = files[Math.floor(Math.sqrt(student * 37)) % files.length];
        const label = `student-${String(student).padStart(2, "0")}${student % 7 ? "" : "_LATE"}`;
        const stem = `${folder}/${label}_${1000 + student}_${90000 + student}`;
        if (student % 19) write(`${stem}_${file}`, fs.readFileSync(path.join(examples, file)));
        else write(`${stem}_answer.pdf`, "%PDF");
    }
    return folder;
}

module.exports = { assay, download, PROGRAM, reference, ROOT, scratch, write };
