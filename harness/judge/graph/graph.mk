# `assay graph` runs `dot` for its layered layout.
PACKAGES += graphviz

$(GENERATED)/graph.html: harness/judge/report/page/assemble \
    $(addprefix harness/judge/graph/page/,page.html page.css picture.js settling.js main.js)
	@mkdir -p $(@D)
	@$^ > $@

$(BUILD)/objects/harness/judge/graph/html.o: $(GENERATED)/graph.html
