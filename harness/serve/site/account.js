// Signing up, in and out, and changing the password.

import { call, Refusal, session } from "./api.js";
import { banner, button, card, field, fill, form, guarded, heading, link, make, note } from "./elements.js";
import { andBack, go, query } from "./navigation.js";

/** @import { Child } from "./elements.js" */

const PASSWORD_HELP = "At least 8 characters.";

/** @param {"new-password" | "current-password"} autocomplete */
function passwordInput(autocomplete) {
    return make("input", { type: "password", required: true, minLength: 8, autocomplete });
}

/** Anyone can write a `next` into a link, so it is followed only within the site. */
function goBack() {
    const next = query("next") ?? "";
    go(/^\/\w/.test(next) ? next : "/");
}

/** @param {string} title @param {boolean} isNew @param {Child[]} after */
function credentialsView(title, isNew, ...after) {
    const name = make("input", { required: true, maxLength: 24, autocomplete: "username", autocapitalize: "none" });
    const password = passwordInput(isNew ? "new-password" : "current-password");
    const submit = async () => {
        await call("POST", isNew ? "accounts" : "session", { name: name.value.trim(), password: password.value });
        goBack();
    };
    const nameHelp = "Everyone sees it. Letters, digits, _, - and dots.";
    return make("div", "narrow stack", heading(title), card("", form(title, submit,
        field("Name", name, isNew ? nameHelp : ""), field("Password", password, isNew ? PASSWORD_HELP : ""))), ...after);
}

export async function signUpView() {
    return credentialsView("Sign up", true, note("Your attempts and wins so far come with you."),
        make("p", "", "Have an account? ", link(andBack("/sign-in"), "", "Sign in")));
}

export async function signInView() {
    return credentialsView("Sign in", false, note("If you forgot your password, whoever runs this site can reset it."),
        make("p", "", "New here? ", link(andBack("/sign-up"), "", "Sign up")));
}

export function signOutButton() {
    const report = make("div", "");
    const signOut = () => guarded(report, async () => {
        await call("DELETE", "session");
        // The next person at this computer must not find the drafts.
        sessionStorage.clear();
        go("/");
    });
    return make("div", "", button("button", signOut, "Sign out"), report);
}

export async function accountView() {
    if (!session.name) throw new Refusal(401, "Sign in to change your password.");
    const [old, fresh] = [passwordInput("current-password"), passwordInput("new-password")];
    const submit = async () => {
        await call("PUT", "password", { old: old.value, new: fresh.value });
        fill(holder, banner("good", "Your password is changed", make("p", "", "You are signed out everywhere else.")));
    };
    // It tells a password manager which entry to change.
    const name = make("input", { value: session.name, autocomplete: "username", hidden: true });
    const fields = [name, field("Old password", old), field("New password", fresh, PASSWORD_HELP)];
    const holder = make("div", { role: "status" }, card("", form("Change it", submit, ...fields)));
    return make("div", "narrow stack", heading("Your password"), holder);
}
