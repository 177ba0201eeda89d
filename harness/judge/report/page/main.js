// Shows the view that the URL's fragment names.

/** @type {Record<string, {label: string, build: (course: Course, place: URLSearchParams) => Node}>} */
const VIEWS = {
    overview: { label: "Overview", build: overview },
    failures: { label: "Failures", build: (course) => groupsCard(course.groups, FIRST_STUDENTS) },
    students: { label: "Students", build: roster },
};

/** @param {Course} course @param {(typeof VIEWS)[string]} current */
function header(course, current) {
    const tabs = Object.entries(VIEWS).map(([name, view]) =>
        Object.assign(link({ view: name }, "", view.label), { ariaCurrent: view === current ? "page" : null }));
    return make("header", "", make("h1", "", course.title), make("nav", "", ...tabs));
}

/** @param {Course} course */
function show(course) {
    const place = new URLSearchParams(location.hash.slice(1));
    const view = place.has("student") ? VIEWS.students : chosen(VIEWS, place.get("view"));
    const content = place.has("student") ? studentView(course, place) : view.build(course, place);
    document.body.replaceChildren(header(course, view), make("main", "", content));
    scrollTo(0, 0);
}

function start() {
    const course = readCourse(document.getElementById("records")?.textContent ?? "");
    document.title = `${course.title} · assay`;
    addEventListener("hashchange", () => show(course));
    show(course);
}

start();
