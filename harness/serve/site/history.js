// A player's attempts at one task, each a way back to its code.

import { at, get } from "./api.js";
import { button, fill, guarded, make, moment, sign } from "./elements.js";
import { OUTCOMES } from "./verdict.js";

/** @import { PastAttempt } from "./types.js" */

/** The most that the server lists at a time. */
const BATCH = 100;

export class History {
    #list = make("div", "attempts");
    #older = make("div", "");
    element = make("section", { className: "card history", hidden: true }, make("h2", "", "History"),
        make("div", "scroller", this.#list, this.#older));

    /** @param {string | undefined} task @param {(id: number) => void} onChoose */
    constructor(task, onChoose) {
        this.filter = task ? at`task=${task}&` : "";
        this.onChoose = onChoose;
    }

    /** Lists the next batch, and gives the newest of it. @param {number} [before] */
    async load(before) {
        /** @type {{attempts: PastAttempt[]}} */
        const { attempts } = await get(`attempts?${this.filter}${before ? `before=${before}` : ""}`);
        this.#list.append(...attempts.map((attempt) => this.#entry(attempt)));
        const more = () => guarded(this.#older, () => this.load(attempts[BATCH - 1].id));
        fill(this.#older, attempts.length === BATCH && button("jump", more, "Older attempts"));
        return attempts.at(0);
    }

    /** @param {PastAttempt} attempt */
    add(attempt) {
        this.#list.prepend(this.#entry(attempt));
    }

    /** Marks the attempt on show. @param {number} id */
    mark(id) {
        for (const entry of this.#list.querySelectorAll("button")) entry.ariaCurrent = String(entry.value === String(id));
    }

    /** @param {PastAttempt} attempt */
    #entry({ id, outcome, summary, created }) {
        const { tone, label } = OUTCOMES[outcome];
        this.element.hidden = false;
        return make("button", { className: "attempt", value: String(id), onclick: () => this.onChoose(id) },
            sign(tone, label), make("span", "", summary), moment(created));
    }
}
