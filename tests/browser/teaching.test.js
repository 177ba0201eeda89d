// A teacher makes a course in the browser, and runs a class with it: once at a desk, and once on a phone.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { describe, test } = require("node:test");
const { checkLayout, texts } = require("./browser.js");
const { PROGRAM, reference, scratch, write: writeFile } = require("./classes.js");
const { expectRefusal, follow, PASSWORD, press, run, see, signUp, visit, write, written } = require("./player.js");

/** @typedef {import("playwright-core").Page} Page */

const SUM = `static int sum(int[] values) {
    int sum = 0;
    for (int value : values) sum += value;
    return sum;
}`;
const POSITIVE_SUM = SUM.replace("sum += value", "sum += Math.abs(value)");
const EXPORT = `Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (71),Lab 2 (72)
    Points Possible,,,,,10.00,30.00
"Student, First",401,007001,s1,A,,
"Student, Second",402,007002,s2,A,,
`;

/** @param {string} name @param {Record<string, string>} files */
function zip(name, files) {
    for (const [file, text] of Object.entries(files)) writeFile(`${name}/${file}`, text);
    execFileSync("zip", ["-qr", `../${name}.zip`, "."], { cwd: path.join(scratch, name) });
    return path.join(scratch, `${name}.zip`);
}

/** What the link would download. @param {Page} page @param {string} name */
function fetched(page, name) {
    return page.getByRole("link", { name }).first()
        .evaluate(async (anchor) => (await fetch(/** @type {HTMLAnchorElement} */ (anchor).href)).text());
}

/** @param {Page} page */
function asksBeforeLeaving(page) {
    return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

/** Answers yes to the question that the button asks. @param {Page} page @param {string} name */
function pressAndAgree(page, name) {
    page.once("dialog", (dialog) => dialog.accept());
    return press(page, name);
}

/** @param {Page} page @param {string} file */
async function openFile(page, file) {
    await page.locator(".entry:visible", { hasText: file }).click();
    await see(page, ".path", file);
}

/** @param {Page} page @param {string} title @param {string} kind */
async function addTask(page, title, kind) {
    await press(page, "New task");
    await page.getByLabel("Title").fill(title);
    await page.getByLabel("Kind").selectOption(kind);
    await press(page, "Add the task");
    await see(page, ".path", `tasks/${title.toLowerCase()}/task.md`);
}

/** @param {number} width */
function story(width) {
    const [course, teacher, student] = ["course", "teacher", "student"].map((word) => `${word}-${width}`);
    let code = "";

    /** @param {string} person @param {string} address */
    async function open(person, address) {
        const page = await visit(person, address);
        await page.setViewportSize({ width, height: 800 });
        return page;
    }

    test("a teacher whom the host has allowed creates a course", async () => {
        let page = await open(teacher, "courses");
        await signUp(page, teacher);
        await see(page, "h2", "Join a course");
        assert.equal(await page.getByRole("link", { name: "Create a course" }).count(), 0);
        execFileSync(PROGRAM, ["serve", "allow", teacher], { cwd: scratch });
        page = await open(teacher, "courses");
        await follow(page, "Create a course");
        await page.getByLabel("Title").fill(`Cöurse ${width}`);
        assert.equal(await page.getByLabel("Address").inputValue(), course);
        await checkLayout(page, "teaching-new-course");
        await press(page, "Create");
        await see(page, "main", "All is published");
    });

    test("pages and each kind of task are written, previewed and published", async () => {
        const page = await open(teacher, `courses/${course}/edit`);
        await press(page, "New page");
        await page.getByLabel("Title").fill("Week 1");
        await press(page, "Add the page");
        await page.getByLabel("pages/1-week-1.md").fill("# Week 1\n\nLoops come **first**. <script>alert(1)</script>\n");
        const kinds = { Lists: "files", Fares: "junit", Double: "duel", Guess: "puzzle", Sum: "method" };
        for (const [title, kind] of Object.entries(kinds)) await addTask(page, title, kind);
        await openFile(page, "1-week-1.md");
        await press(page, "Preview");
        await see(page, ".preview strong", "first");
        assert.equal((await texts(page, ".preview .placeholder")).length, 5);
        await checkLayout(page, "teaching-page");
        await follow(page, "Review and publish");
        await see(page, ".sentences", `Adds the exercise ${course}.lists`);
        await page.locator(".scores").nth(2).waitFor();
        await checkLayout(page, "teaching-publish");
        await press(page, "Publish");
        await follow(page, "See the course", "Cöurse");
        [code] = await texts(page, ".course-code");
        await checkLayout(page, "teaching-course");
    });

    test("errors and weak spots are shown before publishing, and lead to their files", async () => {
        const page = await open(teacher, `courses/${course}/edit?file=tasks/sum/Reference.java`);
        await write(page, `// @Tset(new int[] {})\n${SUM}`);
        await follow(page, "Review and publish");
        await see(page, ".findings pre", "Reference.java:1:");
        assert.equal(await page.getByRole("button", { name: "Publish" }).count(), 0);
        await checkLayout(page, "teaching-errors");
        await follow(page, "tasks/sum", "Edit the course");
        assert.match(await written(page), /@Tset/);
        await write(page, `// @Test(new int[] {5})\n${SUM}`);
        await press(page, "Check the tests");
        await see(page, ".findings li", /line 4With sum = value for sum \+= value.*@Test\(/);
        await checkLayout(page, "teaching-weaknesses");
        await pressAndAgree(page, "Undo changes");
        await see(page, ".CodeMirror", "@Hidden");
        await see(page, "main", "All is published");
    });

    test("typed text outlasts a change from elsewhere", async () => {
        const page = await open(teacher, `courses/${course}/edit`);
        const other = await page.context().newPage();
        await other.goto(page.url());
        await other.getByLabel("course.md").fill("# Theirs\n");
        await see(other, ".saving", "Saved");
        await other.close();
        expectRefusal(teacher, 409);
        await page.getByLabel("course.md").fill("# Mine\n");
        await see(page, ".banner", "changed elsewhere");
        await checkLayout(page, "teaching-clash");
        await press(page, "Keep my text");
        await see(page, ".saving", /^Saved/);
        await page.reload();
        assert.equal(await page.getByLabel("course.md").inputValue(), "# Mine\n");
        await pressAndAgree(page, "Discard all");
        await see(page, "main", "All is published");
    });

    test("typed text outlasts the end of a sign-in", async () => {
        const page = await open(teacher, `courses/${course}/edit`);
        await page.context().clearCookies();
        expectRefusal(teacher, 401);
        expectRefusal(teacher, 401);
        await page.getByLabel("course.md").fill("# Kept\n");
        await follow(page, "Sign in again", "Sign in");
        await page.getByLabel("Name").fill(teacher);
        await page.getByLabel("Password").fill(PASSWORD);
        await press(page, "Sign in");
        await see(page, ".saving", /^Saved/);
        assert.equal(await page.getByLabel("course.md").inputValue(), "# Kept\n");
        await pressAndAgree(page, "Discard all");
        await see(page, "main", "All is published");
    });

    test("a student solves exercises with several files, provided code and JUnit tests", async () => {
        let page = await open(student, "courses");
        await signUp(page, student);
        await page.getByLabel("Course code").fill(code);
        await press(page, "Join");
        await see(page, "h2", "Your progress");
        page = await open(student, `play/${course}.lists`);
        await press(page, "Node.java provided");
        await page.locator(".CodeMirror").click();
        await page.keyboard.type("x");
        assert.match(await written(page), /^class Node \{[^]*\}\n$/);
        await press(page, "Sums.java");
        await write(page,
            "class Sums {\n    static int sum(Node head) { return head == null ? 0 : head.valeu + sum(head.next); }\n}");
        await press(page, "Lengths.java");
        await write(page,
            "class Lengths {\n    static int length(Node head) { return head == null ? 0 : 1 + length(head.next); }\n}");
        await run(page, "2 tests failed");
        await checkLayout(page, "teaching-files");
        await page.locator(".outcome").getByRole("button", { name: "Sums.java, line 2" }).first().click();
        await run(page, "All tests passed", (await written(page)).replace("valeu", "value"));
        page = await open(student, `play/${course}.lists`);
        assert.match(await written(page), /1 \+ length/);
        page = await open(student, `play/${course}.fares`);
        await run(page, "All tests passed",
            "public class Fare { public static int of(int age) { return age >= 5 ? 10 : 0; } }");
        assert.doesNotMatch(await page.locator("main").innerText(), /aChildPays/);
    });

    test("files are added, renamed and deleted, and a student is offered a new starter file", async () => {
        let page = await open(teacher, `courses/${course}/edit?file=tasks/lists/starter/Sums.java`);
        await press(page, "Add files");
        await page.getByLabel("Name of a new file").fill("Hepler.java");
        await press(page, "Create it");
        await see(page, ".path", "tasks/lists/starter/Hepler.java");
        await write(page, "class Helper {}");
        await press(page, "Rename");
        await page.getByLabel("New path").fill("tasks/lists/starter/Helper.java");
        await press(page, "Move it");
        await see(page, ".path", "Helper.java");
        await openFile(page, "Node.java");
        await pressAndAgree(page, "Delete");
        await press(page, "Bring it back");
        await see(page, ".CodeMirror", "class Node");
        await page.locator("summary", { hasText: "guess" }).click();
        await page.locator("details", { hasText: "guess" }).getByRole("button", { name: "task.md" }).click();
        await pressAndAgree(page, "Delete the task");
        await see(page, ".pane", "deleted in the draft");
        await follow(page, "Review and publish");
        await see(page, ".sentences", `Withdraws the puzzle ${course}.guess`);
        await page.locator(".scores").waitFor();
        await press(page, "Publish");
        await see(page, ".banner", "Published");
        page = await open(student, `play/${course}.lists`);
        await press(page, "Helper.java add");
        assert.equal(await written(page), "class Helper {}");
        await run(page, "All tests passed");
    });

    test("late work is marked, and an attempt opens as the student's", async () => {
        let page = await open(teacher, `courses/${course}/due-dates`);
        await page.getByLabel("Due date of Sum").fill("2020-02-03T23:59");
        await page.getByLabel("Due date of Sum").press("Enter");
        await see(page, "li .tag", /^Saved/);
        await checkLayout(page, "teaching-due-dates");
        await page.reload();
        assert.equal(await page.getByLabel("Due date of Sum").inputValue(), "2020-02-03T23:59");
        await run(await open(teacher, `play/${course}.sum`), "All tests passed", SUM);
        page = await open(student, `play/${course}.sum`);
        await run(page, "1 test failed", POSITIVE_SUM);
        await run(page, "does not compile", "int");
        await see(page, ".heading", /Due Feb 3, 2020, 11:59.PMLate/);
        page = await open(teacher, `courses/${course}/progress`);
        await checkLayout(page, "teaching-progress");
        await page.locator("td a", { hasText: "Late" }).click();
        await see(page, "h1", `${student} · Sum`);
        assert.match((await texts(page, ".heading .facts")).join(), /^Not done2 of 3 pointsLate2 attempts/);
        assert.equal(await written(page), POSITIVE_SUM);
        await see(page, ".results", "sum([-5, 2]) (hidden)");
        await checkLayout(page, "teaching-review");
        await page.locator(".attempt").first().click();
        await see(page, ".outcome .banner", "does not compile");
        assert.equal(await written(page), "int");
    });

    test("a download is graded, and its report opens", async () => {
        const page = await open(teacher, `courses/${course}/gradings`);
        await page.getByLabel("Exercise").selectOption({ label: "Sum" });
        await page.getByLabel(/^Download/).setInputFiles(zip(`class-${width}`,
            { "studentfirst_401_9001_Sum.java": SUM, "studentsecond_402_9002_Sum.java": POSITIVE_SUM }));
        await page.getByLabel("Roster").setInputFiles(writeFile("export.csv", EXPORT));
        await press(page, "Grade");
        await see(page, ".banner", "several assignments");
        await page.getByLabel("Assignment's name").fill("Lab 2");
        await press(page, "Grade");
        await see(page, ".summary", "2 of 2 grades filled in");
        await checkLayout(page, "teaching-gradings");
        assert.match(await fetched(page, "Gradebook for Canvas"), /s1,A,,30.00\n.*s2,A,,20.00\n/);
        assert.match(await fetched(page, "Feedback"), /^PK/);
        await page.goto(await page.getByRole("link", { name: "Open the report" })
            .evaluate((anchor) => Reflect.get(anchor, "href")));
        await page.getByRole("link", { name: "Students" }).first().click();
        await page.getByRole("link", { name: "studentsecond" }).first().click();
        await see(page, "body", "Math.abs");
        await page.goBack();
        await page.goBack();
        await page.locator(".group").first().click();
        await page.getByLabel("Comment for this group").fill("Mind the sign.");
        assert.ok(await asksBeforeLeaving(page));
        await page.getByText("Download all comments").click();
        assert.ok(!await asksBeforeLeaving(page));
    });

    test("a ZIP replaces the draft, and hiding work needs a tick", async () => {
        const page = await open(teacher, `courses/${course}/edit`);
        assert.match(await fetched(page, "Download ZIP"), new RegExp(`^PK[^]*${course}/tasks/lists/provided/Node.java`));
        await press(page, "Upload ZIP");
        await page.getByLabel("A ZIP of the folder").setInputFiles(zip(course, {
            "course.md": "# Second term\n", "pages/1.md": "# Search\n\n@task search\n", "tasks/search/task.md": "# Search\n",
            "tasks/search/Starter.java": "static int search(int[] values, int wanted) { return 0; }\n",
            "tasks/search/Reference.java": fs.readFileSync(reference("binary-search"), "utf8"),
        }));
        await press(page, "Upload");
        await see(page, ".entry", "search");
        await press(page, "Add files");
        await page.getByLabel("Or files from").setInputFiles(writeFile("large.bin", Buffer.alloc(3 << 20)));
        await press(page, "Upload");
        await see(page, ".banner", "large.bin is larger than 2 MB");
        await checkLayout(page, "teaching-add-files");
        await follow(page, "Review and publish");
        await see(page, ".banner", `Withdraws the exercise ${course}.sum`);
        await press(page, "Publish");
        await page.locator("input:invalid").check();
        await page.locator(".scores").waitFor();
        await checkLayout(page, "teaching-losses");
        await press(page, "Publish");
        await follow(page, "See the course", "Second term");
    });

    test("a student is given a password link, removed and readmitted", async () => {
        const page = await open(teacher, `courses/${course}/students`);
        await press(page, "Password link");
        const link = new URL(await page.getByLabel(`A link for ${student}`).inputValue());
        await checkLayout(page, "teaching-students");
        const home = await open(`${student} at home`, link.pathname.slice(1) + link.hash);
        await home.getByLabel("New password").fill("another password");
        await press(home, "Set it and sign in");
        await see(home, "#who", student);
        await see(home, "h2", "Second term");
        await pressAndAgree(page, "Remove");
        await see(page, "h2", "Removed");
        await home.reload();
        expectRefusal(`${student} at home`, 403);
        await home.getByLabel("Course code").fill(code);
        await press(home, "Join");
        await see(home, ".banner", "You were removed");
        await press(page, "Readmit");
        await see(page, "h2", "1 student");
    });

    test("a student who has learnt the teachers' code is removed, and the code changes", async () => {
        const page = await open(teacher, `courses/${course}/students`);
        const shownCode = page.locator(".course-code.small");
        const leaked = String(await shownCode.textContent());
        const home = await open(`${student} at home`, "courses");
        await home.getByLabel("Course code").fill(leaked);
        await press(home, "Join");
        await see(home, "h1", "Second term");
        await page.reload();
        await pressAndAgree(page, "Remove teacher");
        await shownCode.filter({ hasNotText: leaked }).waitFor({ state: "attached" });
        assert.deepEqual(await texts(page, ".rows b"), [teacher]);
    });
}

describe("at a desk", () => story(1280));
describe("on a phone", () => story(390));
