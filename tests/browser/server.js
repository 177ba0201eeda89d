// A server with an empty database on a free loopback port, for each test file that requires this one.
"use strict";

const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { createInterface } = require("node:readline");
const { after } = require("node:test");
const { PROGRAM, scratch } = require("./classes.js");

const server = spawn(PROGRAM, ["serve", "--port", "0"], { cwd: scratch, stdio: ["ignore", "pipe", "inherit"] });
const ended = once(server, "exit");
after(() => {
    server.kill();
    return ended;
});

/** Its address, which ends in a slash. */
const site = Promise.race([
    once(createInterface(server.stdout), "line").then(([line]) => String(line).replace("Serving at ", "")),
    ended.then(([status]) => Promise.reject(new Error(`assay serve ended with status ${status}`))),
]);

module.exports = { site };
