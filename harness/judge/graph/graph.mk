# `assay graph` runs `dot` for its layered layout.
PACKAGES += graphviz

GRAPH_SCRIPTS := $(GENERATED)/common.js $(patsubst %,harness/judge/graph/page/%.js,picture settling main)

$(GENERATED)/graph.html: harness/judge/report/page/assemble \
    $(addprefix harness/judge/graph/page/,page.html page.css) $(GRAPH_SCRIPTS)
	@mkdir -p $(@D)
	@$^ > $@

$(BUILD)/objects/harness/judge/graph/html.o: $(GENERATED)/graph.html
