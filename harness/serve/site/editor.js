// CodeMirror, with the server's compiler behind its errors and completions.

import { call } from "./api.js";
import { button, fill, make } from "./elements.js";

/** @import * as Mirror from "codemirror" */
/** @import {} from "codemirror/addon/hint/show-hint" */
/** @import {} from "codemirror/addon/lint/lint" */
/** @import {} from "codemirror/addon/edit/closebrackets" */
/** @import {} from "codemirror/addon/edit/matchbrackets" */
/** @import { Completion, Diagnostic } from "./types.js" */

/** @type {typeof import("codemirror")} */
const CodeMirror = Reflect.get(window, "CodeMirror");

/** The server counts characters from 1, and CodeMirror UTF-16 units from 0. @param {string} code */
function position(code, line = 1, column = 1) {
    const characters = [...(code.split("\n")[line - 1] ?? "")];
    return { line: line - 1, ch: characters.slice(0, column - 1).join("").length };
}

/** @param {string} code @param {Diagnostic} diagnostic @returns {import("codemirror/addon/lint/lint").Annotation} */
function annotation(code, { message, line, column, end_line, end_column }) {
    const from = position(code, line, column);
    const to = position(code, end_line ?? line, end_column ?? column);
    // Something that is missing has no width, so the character before it is marked.
    if (CodeMirror.cmpPos(from, to) >= 0) from.ch = Math.max(0, to.ch - 1);
    return { message, from, to, severity: "error" };
}

/** @param {Completion} completion @returns {Mirror.Hint} */
function hint({ name, kind, detail }) {
    const isCall = kind === "method";
    return {
        text: name,
        render: (item) => fill(item, make("b", "", name), make("span", "", detail)),
        hint(mirror, { from, to }) {
            const addsBrackets = isCall && mirror.getLine(to.line)[to.ch] !== "(";
            mirror.replaceRange(addsBrackets ? `${name}()` : name, from, to, "complete");
            if (addsBrackets && !detail.includes("()")) mirror.execCommand("goCharLeft");
        },
    };
}

/** Asks the server once for each dot, and narrows its answer as the name is typed. @returns {Mirror.HintFunction} */
function completer() {
    let asked = "";
    /** @type {Promise<{completions: Completion[]}>} */
    let answer;
    return async (mirror) => {
        const to = mirror.getCursor();
        const [, before, start] = /^(.*\.)([\w$]*)$/.exec(mirror.getLine(to.line).slice(0, to.ch)) ?? [];
        if (!before || /comment|string|number/.test(mirror.getTokenTypeAt(to) ?? "")) return null;
        const from = { line: to.line, ch: before.length };
        const question = mirror.getRange({ line: 0, ch: 0 }, from);
        if (question !== asked || !start) {
            asked = question;
            const place = { code: mirror.getValue(), line: to.line + 1, column: [...before].length + 1 };
            answer = call("POST", "complete", place).catch(() => ({ completions: [] }));
        }
        const { completions } = await answer;
        const matches = completions.filter(({ name }) => name.toLowerCase().startsWith(start.toLowerCase()));
        return { from, to, list: matches.map(hint) };
    };
}

export class Editor {
    #problems = make("div", "problems");
    element = make("div", "editor");

    /** @param {string} label @param {string} code @param {{onRun?: () => void, onEdit?: () => void}} listeners */
    constructor(label, code, { onRun, onEdit }) {
        /** @type {Mirror.Editor} */
        this.mirror = CodeMirror(this.element, {
            value: code, mode: "text/x-java", theme: "assay",
            screenReaderLabel: `${label}. Press Escape, then Tab, to leave.`,
            indentUnit: 4, lineNumbers: true, lineWrapping: true, matchBrackets: true, autoCloseBrackets: true,
            gutters: ["CodeMirror-lint-markers"],
            hintOptions: { hint: completer(), completeSingle: false, closeCharacters: /[^\w$]/ },
            lint: { getAnnotations: (/** @type {string} */ text) => this.#diagnose(text), delay: 700 },
        });
        this.#bindKeys(onRun);
        this.mirror.on("inputRead", (mirror, { text }) => text.join() === "." && mirror.showHint());
        this.mirror.on("change", (_, { origin }) => origin !== "setValue" && onEdit?.());
        this.element.append(this.#problems);
        // CodeMirror measures its text, which it cannot do before it is on the page.
        new ResizeObserver(() => this.mirror.refresh()).observe(this.element);
    }

    get code() {
        return this.mirror.getValue();
    }

    /** Undo brings the old code back. */
    set code(code) {
        this.mirror.setValue(code);
    }

    /** A button that puts the cursor there. @param {{line?: number, column?: number}} place */
    jump({ line, column }) {
        return line !== undefined && button("jump", () => {
            this.mirror.focus();
            this.mirror.setCursor(position(this.code, line, column));
        }, `Line ${line}`);
    }

    /** @param {Diagnostic} diagnostic */
    problem(diagnostic) {
        const { message, hint } = diagnostic;
        return make("p", "problem", this.jump(diagnostic), make("span", "", message, hint && make("small", "", hint)));
    }

    /** @param {(() => void) | undefined} onRun */
    #bindKeys(onRun) {
        const { mirror } = this;
        // Tab indents, so Escape hands it back to the browser until the editor is next entered.
        /** @type {Mirror.KeyMap} */
        const leaving = { Tab: false, "Shift-Tab": false };
        mirror.on("focus", () => mirror.removeKeyMap(leaving));
        mirror.on("inputRead", () => mirror.removeKeyMap(leaving));
        mirror.setOption("extraKeys", {
            Tab: () => mirror.execCommand(mirror.somethingSelected() ? "indentMore" : "insertSoftTab"),
            "Shift-Tab": "indentLess", "Ctrl-Space": "autocomplete", "Ctrl-/": "toggleComment", "Cmd-/": "toggleComment",
            "Ctrl-Enter": () => onRun?.(), "Cmd-Enter": () => onRun?.(),
            Esc() {
                mirror.removeKeyMap(leaving);
                mirror.addKeyMap(leaving);
            },
        });
    }

    /** A check that fails is left unsaid, since the next run reports the same errors. @param {string} code */
    async #diagnose(code) {
        /** @type {{diagnostics: Diagnostic[]}} */
        const { diagnostics } = await call("POST", "diagnose", { code }).catch(() => ({ diagnostics: [] }));
        if (code === this.code) fill(this.#problems, ...diagnostics.slice(0, 3).map((each) => this.problem(each)));
        return diagnostics.filter(({ line }) => line).map((each) => annotation(code, each));
    }
}
