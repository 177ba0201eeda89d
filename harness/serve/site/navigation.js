// Moving between pages, apart from the router so that the views need not depend on it.

/** Shows another page of the site. @param {string} path */
export function go(path) {
    history.pushState(null, "", path);
    redraw();
}

/** Shows the current address afresh. */
export function redraw() {
    dispatchEvent(new PopStateEvent("popstate"));
}

/** @param {string} name A parameter of the current address. */
export function query(name) {
    return new URLSearchParams(location.search).get(name);
}

/** The address of a page that comes back to this one when it is done. @param {"/sign-in" | "/sign-up"} path */
export function andBack(path) {
    const next = location.pathname.startsWith("/sign-") ? query("next") : location.pathname + location.search;
    return next && next !== "/" ? `${path}?next=${encodeURIComponent(next)}` : path;
}
