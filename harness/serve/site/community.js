// The leaderboards, the live feed, and a player's page.

import { signOutButton } from "./account.js";
import { at, get, session } from "./api.js";
import { card, counted, empty, heading, link, make, moment, note, number, sign, table, tableRow } from "./elements.js";
import { playerLink, RATINGS, shelf, taskPath } from "./tasks.js";

/** @import { FeedEvent, Leader, Player, Summary } from "./types.js" */

const FEED_PAUSE = 3000;
const FEED_LENGTH = 100;

const EARNINGS = {
    wins: "Winning a duel: 1 point",
    ratings: "Rating a duel that one has won: 1 point",
    courses: "Joining a course: 1 point",
    tried_by_others: "Making a duel that someone tries: 0.1 points",
    won_by_others: "Making a duel that someone wins: 1 point",
};

/** @param {string} title @param {Leader[]} leaders @param {"points" | "wins"} key */
function board(title, leaders, key) {
    const rows = leaders.map((leader) => {
        const isMe = leader.name === session.name;
        const name = make("span", "", playerLink(leader.name), isMe && " ", isMe && make("span", "tag", "You"));
        return tableRow(make("span", `rank rank-${leader.rank}`, String(leader.rank)), name, number(leader[key]));
    });
    const titles = ["Rank", "Player", key === "points" ? "Points" : "Wins"];
    return card(title, rows.length ? table("board figures", titles, rows) : empty("The first place is still free."));
}

export async function leaderboardView() {
    /** @type {{points: Leader[], wins: Leader[], duels: Summary[]}} */
    const { points, wins, duels } = await get("leaderboard");
    const about = "Earn points by winning and rating duels, joining courses, and making duels that others play.";
    return make("div", "", heading("Leaderboard", make("p", "", about)),
        make("div", "columns", board("Most points", points, "points"), board("Most duels won", wins, "wins")),
        shelf("Favourite duels", "By Fun ratings, and then by players.", duels));
}

/** @param {FeedEvent} event */
function feedEntry({ kind, player, task, title, detail, time }) {
    const endings = {
        tried: `, attempt ${detail}`,
        won: ` in ${counted(Number(detail), "attempt")}`,
        published: "",
        rated: ` as ${RATINGS.find(([rating]) => rating === detail)?.[1]}`,
    };
    return make("p", "event", kind === "won" ? sign("good", "Win") : sign("plain", "Event"),
        make("span", "", playerLink(player), ` ${kind} `, link(taskPath({ id: task }), "", title), endings[kind]),
        moment(time));
}

export async function feedView() {
    const list = make("div", { className: "feed", role: "log" });
    let newest = 0;
    const extend = async () => {
        /** @type {{events: FeedEvent[]}} */
        const { events } = await get(`feed?after=${newest}`);
        newest = events[0]?.id ?? newest;
        list.prepend(...events.map(feedEntry));
        while (list.childElementCount > FEED_LENGTH) list.lastChild?.remove();
    };
    const state = make("span", "tag live", "Live");
    const poll = async () => {
        if (!list.isConnected) return;
        if (!document.hidden) state.textContent = await extend().then(() => "Live", () => "Reconnecting…");
        setTimeout(poll, FEED_PAUSE);
    };
    await extend();
    setTimeout(poll, FEED_PAUSE);
    return make("div", "reading",
        heading("Live feed", make("div", "facts", state, "Who is winning what, and who is not yet.")),
        card("", list, empty("Nothing has happened yet. Play a duel, and you are the news.")));
}

/** @param {string} name */
export async function playerView(name) {
    /** @type {Player} */
    const player = await get(at`players/${name}`);
    const since = new Date(1000 * player.created).toLocaleDateString([], { dateStyle: "long" });
    const rows = Object.entries(EARNINGS).map(([key, rule]) => tableRow(rule, number(player.earned[key])));
    const own = player.name === session.name
        && make("div", "actions", link("/account", "button", "Change password"), signOutButton());
    return make("div", "reading",
        make("div", "spread", heading(player.name, note(`${counted(player.wins, "duel")} won · Joined on ${since}`)), own),
        card(counted(player.points, "point"), table("figures", ["For", "Earned"], rows)),
        shelf("Duels made", "", player.duels));
}
