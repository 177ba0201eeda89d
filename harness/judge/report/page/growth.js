// Steps against n. Both axes are logarithmic, so that each power of n is a straight line.

const PLOT = { width: 440, height: 270, left: 48, right: 420, top: 22, bottom: 234 };
/** More lines than this only hide each other. */
const MOST_CURVES_OF_AN_ORDER = 30;
const MOST_TICKS = 6;
const SHORT_NUMBERS = new Intl.NumberFormat("en", { notation: "compact" });

/** @typedef {{ticks: number[], place: (value: number) => number}} Axis */

/** @param {string} tag @param {Record<string, string | number>} attributes @param {string} [text] */
function shape(tag, attributes, text = "") {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.textContent = text;
    return element;
}

/** @param {Curve} curve @param {number} column 1 for the reference, 2 for the submission. */
function seriesOf({ points }, column) {
    const series = [];
    for (let index = 0; index < points.length && points[index + column] >= 0; index += 3)
        series.push({ size: points[index], steps: points[index + column] });
    return series;
}

/** @param {number[]} values @param {number} start @param {number} end @returns {Axis} */
function logarithmicAxis(values, start, end) {
    const power = (/** @type {number} */ value) => Math.log10(Math.max(1, value));
    const low = Math.floor(power(Math.min(...values)));
    const high = Math.max(low + 1, power(Math.max(...values)));
    const ticks = [];
    for (let tick = low; tick <= high; tick += Math.ceil((high - low) / MOST_TICKS)) ticks.push(10 ** tick);
    return { ticks, place: (value) => start + ((end - start) * (power(value) - low)) / (high - low) };
}

/** @param {Axis} across @param {Axis} up */
function grid(across, up) {
    const { left, right, top, bottom } = PLOT;
    return [
        ...across.ticks.flatMap((tick) => [
            shape("path", { class: "grid", d: `M${across.place(tick)} ${top}V${bottom}` }),
            shape("text", { class: "middle", x: across.place(tick), y: bottom + 16 }, SHORT_NUMBERS.format(tick)),
        ]),
        ...up.ticks.flatMap((tick) => [
            shape("path", { class: "grid", d: `M${left} ${up.place(tick)}H${right}` }),
            shape("text", { class: "end", x: left - 6, y: up.place(tick) + 4 }, SHORT_NUMBERS.format(tick)),
        ]),
        shape("text", { class: "middle", x: (left + right) / 2, y: bottom + 32 }, "n"),
        shape("text", { class: "end", x: left - 6, y: top - 10 }, "steps"),
    ];
}

/** @param {Curve[]} curves @param {string} label */
function plot(curves, label) {
    const lines = curves.map((curve) => ({ tone: curve.passed ? "good" : "bad", series: seriesOf(curve, 2) }));
    lines.push({ tone: "reference", series: seriesOf(curves[0], 1) });
    const points = lines.flatMap((line) => line.series);
    const across = logarithmicAxis(points.map((point) => point.size), PLOT.left, PLOT.right);
    const up = logarithmicAxis(points.map((point) => point.steps), PLOT.bottom, PLOT.top);
    const viewBox = `0 0 ${PLOT.width} ${PLOT.height}`;
    const picture = shape("svg", { class: "plot", viewBox, role: "img", "aria-label": label });
    picture.append(...grid(across, up));
    for (const { tone, series } of lines) {
        const places = series.map(({ size, steps }) => `${across.place(size)},${up.place(steps)}`);
        picture.append(shape("polyline", { class: tone, points: places.join(" ") }));
    }
    return picture;
}

/** @param {Curve} curve */
function orderName(curve) {
    return curve.passed ? curve.found : `${curve.found}, too costly`;
}

/** @param {Test} test @param {Curve[]} curves */
function growthCard(test, curves) {
    const orders = collect(curves, orderName);
    const drawn = orders.flatMap((order) =>
        collect(order, (curve) => curve.points.join()).slice(0, MOST_CURVES_OF_AN_ORDER).map((same) => same[0]));
    const keys = orders.map((order) => {
        const parts = [make("i", order[0].passed ? "good" : "bad"), orderName(order[0])];
        if (curves !== test.curves) return make("span", "", ...parts);
        const place = { view: "students", growth: `${test.number} ${orderName(order[0])}` };
        return link(place, "", ...parts, make("small", "", counted(order.length, "submission")));
    });
    const reference = make("span", "", make("i", "reference"), `Reference: ${curves[0].expected}`);
    const picture = plot(drawn, `Steps against n for ${test.name}`);
    return card("growth", test.name.replace(/^growth/, "Growth"), "Steps against the size n, on logarithmic axes",
        picture, list("legend", [reference, ...keys]));
}
