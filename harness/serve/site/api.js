// Calls to the server, and who the caller is.

/** @import { Diagnostic, Session } from "./types.js" */

export class Refusal extends Error {
    /** @param {number} status @param {string} message @param {Diagnostic[]} diagnostics */
    constructor(status, message, diagnostics = []) {
        super(message);
        this.status = status;
        this.diagnostics = diagnostics;
    }
}

/** @param {string} method @param {string} path @param {object} [body] @returns {Promise<any>} */
export async function call(method, path, body) {
    const headers = { "X-Requested-With": "assay", "Content-Type": "application/json" };
    const response = await fetch(`/api/${path}`, { method, headers, body: JSON.stringify(body) }).catch(() => {
        throw new Refusal(0, "The server cannot be reached. Try again in a moment.");
    });
    // A proxy in front of the server gives its own errors, which are not JSON.
    const answer = await response.json().catch(() => null);
    if (response.ok && answer) return answer;
    throw new Refusal(response.status, answer?.error ?? `The server gave status ${response.status}.`, answer?.diagnostics);
}

/**
 * A tag for a path, which escapes what is put into it.
 * @param {TemplateStringsArray} parts @param {(string | number)[]} values
 */
export function at(parts, ...values) {
    return String.raw({ raw: parts }, ...values.map(encodeURIComponent));
}

/** @param {string} path */
export function get(path) {
    return call("GET", path);
}

/** @type {Session} */
export const session = { name: null, points: 0, wins: 0 };

/** Tells the window with a `session` event. */
export async function refreshSession() {
    Object.assign(session, await get("session"));
    dispatchEvent(new Event("session"));
}
