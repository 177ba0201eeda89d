# assay-serve, with its pages, its content, its SQL and the system's CodeMirror inside.

CODEMIRROR ?= /usr/share/javascript/codemirror
PACKAGES += libmicrohttpd-dev libsqlite3-dev libsodium-dev libcmark-dev libicu-dev libjs-codemirror curl

EDITOR_FILES := lib/codemirror.js lib/codemirror.css mode/clike/clike.js addon/hint/show-hint.js \
    addon/hint/show-hint.css addon/edit/matchbrackets.js addon/edit/closebrackets.js addon/comment/comment.js
SERVED_FILES := $(sort $(shell find -L $(wildcard $(addprefix harness/serve/,site content sql)) -type f ! -name '.*'))

SERVER := $(call objects,harness/serve/*.c harness/serve/teaching/*.c harness/judge/graph/*.c) $(INTERFACE)
SERVER_LIBRARIES := $(JUDGE_LIBRARIES) -lmicrohttpd -lsqlite3 -lsodium -lcmark -licui18n -licuuc

.PHONY: embedded-files

programs: $(BUILD)/assay-serve

$(BUILD)/assay-serve: $(SERVER) $(BUILD)/objects/embedded.o $(JUDGE)
	@echo link $@
	@$(LINK) -o $@ $(filter %.o,$^) $(SERVER_LIBRARIES)

# The list is made on every run, so that it notices a file that has gone, but replaced only if it differs.
$(GENERATED)/embedded.s: embedded-files
	@mkdir -p $(@D)
	@harness/serve/embed $(foreach file,$(SERVED_FILES),$(file:harness/serve/%=%) $(file)) \
	    $(foreach file,$(EDITOR_FILES),codemirror/$(file) $(CODEMIRROR)/$(file)) > $@.new
	@cmp -s $@.new $@ && rm $@.new || mv $@.new $@

$(BUILD)/objects/embedded.o: $(GENERATED)/embedded.s $(SERVED_FILES) $(EDITOR_FILES:%=$(CODEMIRROR)/%)
	@mkdir -p $(@D)
	@CCACHE_DISABLE=1 $(CC) -c -o $@ $<
