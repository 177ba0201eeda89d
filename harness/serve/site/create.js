// Making a duel of one's own method, and editing it.

import { at, call, get, Refusal, session } from "./api.js";
import { Editor } from "./editor.js";
import { banner, button, card, field, fill, form, guarded, heading, link, make, note } from "./elements.js";
import { andBack, go, redraw } from "./navigation.js";
import { LEVELS, taskPath, taskTags } from "./tasks.js";

/** @import { Task } from "./types.js" */

/** @param {string} value */
function titleInput(value) {
    return make("input", { value, required: true, maxLength: 80 });
}

/** @param {() => string} secret Gives the code as it is by then. */
export function duelOffer(secret) {
    if (!session.name) {
        return card("", make("div", "spread", "With an account, you can turn this method into a duel.",
            link(andBack("/sign-up"), "button", "Sign up")));
    }
    const title = titleInput("");
    const create = async () => go(at`/create/${(await call("POST", "duels", { code: secret(), title: title.value })).id}`);
    return card("Turn this method into a duel",
        note("The code becomes the secret, which cannot be seen or changed afterwards."),
        Object.assign(form("Make a duel", create, field("Title", title)), { className: "inline" }));
}

/** The controls, and a way to read them. @param {Task} task */
function duelFields(task) {
    const title = titleInput(task.title);
    const description = make("textarea", { value: task.description, rows: 5, maxLength: 4000 });
    const level = make("select", "", ...LEVELS.map((name, index) => new Option(name, String(index + 1))));
    level.value = String(task.level ?? 3);
    const starter = new Editor("Starter code", task.starter, {});
    const element = make("div", "columns",
        card("What players read", make("div", "stack", field("Title", title), field("Level", level),
            field("Description", description, "Markdown. A good hint makes a duel fair without giving it away."))),
        card("What players start with",
            note("Keep the method's header. The closer this is to the secret, the easier the duel."), starter.element,
            starter.problems));
    const read = () => ({
        title: title.value, description: description.value, level: Number(level.value), starter: starter.code,
    });
    return { element, read };
}

/** @param {string} id */
export async function editView(id) {
    /** @type {Task} */
    const task = await get(at`tasks/${id}`);
    if (!task.mine.is_author) throw new Refusal(403, "Only its author can edit a duel.");
    const fields = duelFields(task);
    const report = make("div", { role: "status" });
    /** @param {string} className @param {string} label @param {object} change @param {() => unknown} then */
    const saver = (className, label, change, then) => button(className, () => guarded(report, async () => {
        await call("PUT", at`duels/${id}`, { ...fields.read(), ...change });
        then();
    }), label);
    const remove = () => confirm(`Delete “${task.title}” for good?`) && guarded(report, async () => {
        await call("DELETE", at`duels/${id}`);
        go("/");
    });
    const play = () => go(taskPath(task));
    const state = task.published ? "Everyone can play it." : "Only you can see it until you publish it.";
    return make("div", "stack", heading("Edit your duel", make("div", "facts", taskTags(task), make("small", "", state))),
        fields.element, make("div", "actions",
            !task.published && saver("button primary", "Publish", { published: true }, play),
            saver("button", "Save", {}, () => fill(report, banner("good", "Saved"))),
            saver("button", "Save and try it", {}, play),
            task.published && saver("button", "Withdraw", { published: false }, redraw),
            button("button quiet bad", remove, "Delete")),
        report);
}
