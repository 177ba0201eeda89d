// Replays the moments that the force layout went through. Edges are straight until it has settled.

const SETTLING_MILLISECONDS = 4000;

/** What puts the picture back as it was, while it is settling. @type {(() => void) | undefined} */
let stopSettling;

/** The centre of each node, part of the way through. @param {number} share */
function centresAt(share) {
    const place = share * (graph.moments.length - 1), earlier = graph.moments[Math.floor(place)];
    const later = graph.moments[Math.ceil(place)];
    const mixed = earlier.map((value, index) => value + (later[index] - value) * (place % 1));
    return graph.nodes.map((_, node) => `${mixed[2 * node]} ${mixed[2 * node + 1]}`);
}

/** @param {Element[]} parts @param {string} name @param {(string | null)[]} values */
function setEach(parts, name, values) {
    parts.forEach((part, index) => part.setAttribute(name, values[index] ?? ""));
}

/** @param {() => void} done */
function settle(done) {
    stopSettling?.();
    const svg = element("force").children[0];
    const nodes = [...svg.querySelectorAll(".node")], lines = [...svg.querySelectorAll(".edge .line")];
    const places = nodes.map((node) => node.getAttribute("transform")), curves = lines.map((line) => line.getAttribute("d"));
    const start = performance.now();
    let request = requestAnimationFrame(function advance() {
        const share = (performance.now() - start) / SETTLING_MILLISECONDS;
        if (share >= 1) return stopSettling?.();
        const centres = centresAt(share);
        setEach(nodes, "transform", centres.map((centre) => `translate(${centre})`));
        setEach(lines, "d", graph.edges.map((edge) => `M${centres[edge.from]}L${centres[edge.to]}`));
        request = requestAnimationFrame(advance);
    });
    svg.classList.add("settling");
    stopSettling = () => {
        cancelAnimationFrame(request);
        setEach(nodes, "transform", places);
        setEach(lines, "d", curves);
        svg.classList.remove("settling");
        stopSettling = undefined;
        done();
    };
}
