# `assay graph` runs `dot` for its layered layout.
PACKAGES += graphviz

$(GENERATED)/graph.html: harness/report/page/assemble \
    $(addprefix harness/graph/page/,page.html page.css picture.js settling.js main.js)
	@mkdir -p $(@D)
	@$^ > $@

$(BUILD)/objects/harness/graph/html.o: $(GENERATED)/graph.html
