# The libFuzzer targets. targets/README.md describes them.

.PHONY: fuzz-targets fuzzers

FUZZ := build/fuzz
FUZZ_CC ?= clang
FUZZ_TARGETS ?= java tsl download archive roster results course record
# Unlike gcc, clang does not define the macro.
FUZZ_FLAGS := -O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all -D__SANITIZE_ADDRESS__

instrumented = $(patsubst $(BUILD)/objects/%,$(FUZZ)/objects/%,$(1))
fuzz_objects = $(patsubst %,$(FUZZ)/objects/tests/fuzz/targets/%.o,$(1))
COMPILE_INSTRUMENTED = $(FUZZ_CC) $(PREPROCESS) $(FUZZ_FLAGS) -fsanitize=fuzzer-no-link -MMD -MP -fno-pie -c -o $@ $<
LINK_FUZZER = $(FUZZ_CC) $(FUZZ_FLAGS) -fsanitize=fuzzer -no-pie -o $@ $(filter %.o %.a,$^)

fuzz-targets:
	@$(MAKE) $(IN_PARALLEL) fuzzers
	tests/fuzz/targets/run $(FUZZ) $(or $(SECONDS_EACH),0) $(FUZZ_TARGETS)

# The seeds of `results` are what assay writes.
fuzzers: $(FUZZ_TARGETS:%=$(FUZZ)/%) programs

# The runtime is only linked against, never run, so its ordinary objects serve.
FRONT_END := $(call fuzz_objects,target front_end source_mutator) \
    $(call instrumented,$(filter-out $(RUNTIME),$(WORKER))) $(RUNTIME) $(LIBRARY)

$(FUZZ)/java $(FUZZ)/tsl: $(FUZZ)/%: $(call fuzz_objects,%) $(FRONT_END)
	@echo link $@
	@$(LINK_FUZZER) -Wl,--wrap=sandbox_run,--wrap=wire_send $(WORKER_LIBRARIES)

# It writes inputs for `@Explore` as the judge does. From an archive, it gets only the parts that it needs.
$(FUZZ)/tsl: $(FUZZ)/judge.a
$(FUZZ)/tsl: WORKER_LIBRARIES += $(JUDGE_LIBRARIES)

$(FUZZ)/judge.a: $(call instrumented,$(JUDGE))
	@rm -f $@
	@$(AR) qc $@ $^

$(FUZZ)/objects/harness/worker/main.o: FUZZ_FLAGS += -Dmain=worker_main

$(FUZZ)/download: $(call fuzz_objects,download target) $(call instrumented,$(JUDGE))
	@echo link $@
	@$(LINK_FUZZER) -larchive $(JUDGE_LIBRARIES)

$(FUZZ)/archive $(FUZZ)/roster $(FUZZ)/results: $(FUZZ)/%: $(call fuzz_objects,% formats target) \
    $(call instrumented,$(call objects,harness/judge/gradebook/*.c) $(JUDGE))
	@echo link $@
	@$(LINK_FUZZER) -lcsv $(JUDGE_LIBRARIES)

$(FUZZ)/course: $(call fuzz_objects,course target) $(call instrumented,$(SERVER) $(JUDGE)) $(BUILD)/objects/embedded.o
	@echo link $@
	@$(LINK_FUZZER) -Wl,--wrap=database_text $(SERVER_LIBRARIES)

$(FUZZ)/objects/harness/serve/main.o: FUZZ_FLAGS += -Dmain=server_main

# The judge looks for its helpers beside itself.
$(FUZZ)/record: $(call fuzz_objects,record record_mutator replay formats target) $(call instrumented,$(JUDGE)) $(HELPERS:%=$(BUILD)/%)
	@echo link $@
	@cp $(HELPERS:%=$(BUILD)/%) $(FUZZ)
	@$(LINK_FUZZER) $(JUDGE_LIBRARIES) \
	    $(foreach name,player_invite player_await player_try solver_start solver_ask,-Wl,--wrap=$(name))

$(FUZZ)/objects/%.o: %.c | $(GENERATED)/grammar/parser.h
	@mkdir -p $(@D)
	@echo instrument $<
	@$(COMPILE_INSTRUMENTED)

$(FUZZ)/objects/harness/judge/report/html.o: $(GENERATED)/report.html

-include $(shell find $(FUZZ)/objects -name '*.d' 2>/dev/null)
