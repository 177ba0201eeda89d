# The libFuzzer targets. targets/README.md describes them.

.PHONY: fuzz-targets fuzzers

FUZZ := build/fuzz
FUZZ_CC ?= clang
FUZZ_TARGETS ?= java tsl download record
# Unlike gcc, clang does not define the macro.
FUZZ_FLAGS := -O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all -D__SANITIZE_ADDRESS__

instrumented = $(patsubst $(BUILD)/objects/%,$(FUZZ)/objects/%,$(1))
fuzz_objects = $(patsubst %,$(FUZZ)/objects/tests/fuzz/targets/%.o,$(1))
COMPILE_INSTRUMENTED = $(FUZZ_CC) $(PREPROCESS) $(FUZZ_FLAGS) -fsanitize=fuzzer-no-link -MMD -MP -fno-pie -c -o $@ $<
LINK_FUZZER = $(FUZZ_CC) $(FUZZ_FLAGS) -fsanitize=fuzzer -no-pie -o $@ $(filter %.o %.a,$^)

fuzz-targets:
	@$(MAKE) $(IN_PARALLEL) fuzzers
	tests/fuzz/targets/run $(FUZZ) $(or $(SECONDS_EACH),0) $(FUZZ_TARGETS)

fuzzers: $(FUZZ_TARGETS:%=$(FUZZ)/%)

# The runtime is only linked against, never run, so its ordinary objects serve.
FRONT_END := $(call fuzz_objects,target front_end source_mutator) \
    $(call instrumented,$(filter-out $(RUNTIME) %/worker/main.o,$(WORKER))) $(RUNTIME) $(LIBRARY)

$(FUZZ)/java $(FUZZ)/tsl: $(FUZZ)/%: $(call fuzz_objects,%) $(FRONT_END)
	@echo link $@
	@$(LINK_FUZZER) -Wl,--wrap=sandbox_run $(WORKER_LIBRARIES)

$(FUZZ)/download $(FUZZ)/record: $(FUZZ)/%: $(call fuzz_objects,% target) $(call instrumented,$(JUDGE)) $(FUZZ)/assay-worker
	@echo link $@
	@$(LINK_FUZZER) -larchive $(JUDGE_LIBRARIES)

$(FUZZ)/assay-worker: $(BUILD)/assay-worker
	@mkdir -p $(@D)
	@cp $< $@

$(FUZZ)/objects/%.o: %.c | $(GENERATED)/grammar/parser.h
	@mkdir -p $(@D)
	@echo instrument $<
	@$(COMPILE_INSTRUMENTED)

$(FUZZ)/objects/parser.o $(FUZZ)/objects/lexer.o: $(FUZZ)/objects/%.o: $(GENERATED)/grammar/%.c $(GENERATED)/grammar/parser.h
	@mkdir -p $(@D)
	@$(COMPILE_INSTRUMENTED)

$(FUZZ)/objects/harness/report/html.o: $(GENERATED)/report.html

-include $(shell find $(FUZZ)/objects -name '*.d' 2>/dev/null)
