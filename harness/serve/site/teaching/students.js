// A course's students: removing and readmitting them, and the links with which they set a new password.

import { at, call, get, session } from "../api.js";
import { button, card, counted, empty, field, fill, form, guarded, heading, make, moment, note } from "../elements.js";
import { go } from "../navigation.js";
import { frame } from "./frame.js";

/** @import { Roll } from "./types.js" */

/** The key follows a `#`, which no browser sends, so it is in no proxy's log. @param {string} path @param {string} name */
async function passwordLink(path, name) {
    const { key, expires } = await call("POST", `${path}/password-link`);
    const address = make("input",
        { readOnly: true, value: `${location.origin}/new-password#${key}`, onfocus: () => address.select() });
    return make("div", "", field(`A link for ${name}`, address),
        make("p", "note", "Whoever opens it gets the account, so give it only to them. It works once, until ",
            moment(expires), "."));
}

/** @param {string} id @param {string} name @param {boolean} isRemoved @param {(roll: Roll) => void} onChange */
function studentRow(id, name, isRemoved, onChange) {
    const path = at`courses/${id}/students/${name}`;
    const report = make("div", "");
    const change = (/** @type {string} */ method) => guarded(report, async () => onChange(await call(method, path)));
    const giveLink = () =>
        guarded(report, async () => fill(report, await passwordLink(path, name)).querySelector("input")?.focus());
    const remove = () => confirm(`Remove ${name} from the course? Their work is kept.`) && change("DELETE");
    const actions = isRemoved ? [button("button quiet", () => change("PUT"), "Readmit")]
        : [button("button quiet", giveLink, "Password link"), button("button quiet bad", remove, "Remove")];
    return make("li", "", make("div", "spread", make("b", "", name), make("div", "actions", ...actions)), report);
}

/** @param {string} id @param {string} name @param {(roll: Roll) => void} onChange */
function teacherRow(id, name, onChange) {
    const report = make("div", "");
    const remove = () => confirm(`Remove ${name} from the teachers? The teachers' code will change.`) &&
        guarded(report, async () => onChange(await call("DELETE", at`courses/${id}/teachers/${name}`)));
    const action = name !== session.name && button("button quiet bad", remove, "Remove teacher");
    return make("li", "", make("div", "spread", make("b", "", name), action), report);
}

/** @param {string} id @param {Roll} roll @param {(roll: Roll) => void} onChange */
function codeCards(id, { code, teacher_code, teachers }, onChange) {
    return [card("Students join with", make("p", "course-code", code)),
        card("Teachers", make("ul", "rows", ...teachers.map((name) => teacherRow(id, name, onChange))),
            make("details", "", make("summary", "", "The teachers' code"), make("p", "course-code small", teacher_code),
                note("Whoever joins with it sees every student's work.")))];
}

/** @param {string} id */
export async function studentsView(id) {
    const [course, first] = await Promise.all([get(at`courses/${id}`), get(at`courses/${id}/students`)]);
    const lists = make("div", "stack");
    const codes = make("div", "stack");
    const show = (/** @type {Roll} */ roll) => {
        const { students, removed } = roll;
        fill(codes, ...codeCards(id, roll, show));
        /** @param {string[]} names @param {boolean} areRemoved */
        const rows = (names, areRemoved) =>
            make("ul", "rows", ...names.map((name) => studentRow(id, name, areRemoved, show)));
        fill(lists,
            card(counted(students.length, "student"),
                students.length ? rows(students, false) : empty("No one is in the course.")),
            removed.length > 0 && card("Removed", note("They cannot join again by themselves."), rows(removed, true)));
    };
    show(first);
    return frame(course, "students", "Students", "Remove someone who does not belong, or help someone who is locked out.",
        make("div", "sided", lists, codes));
}

export async function newPasswordView() {
    const key = location.hash.slice(1);
    const { name } = await call("POST", "password-link", { key });
    const password = make("input", { type: "password", required: true, minLength: 8, autocomplete: "new-password" });
    const submit = async () => {
        await call("POST", "password-link", { key, password: password.value });
        await call("POST", "session", { name, password: password.value });
        go("/courses");
    };
    return make("div", "narrow stack", heading("Set a new password"),
        card("", form("Set it and sign in", submit,
            field("Name", make("input", { value: name, readOnly: true, autocomplete: "username" })),
            field("New password", password, "At least 8 characters."))),
        note("You will be signed out everywhere else."));
}
