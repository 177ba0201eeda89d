# The tests, and the targets that record data for them or from the JDK. README.md in this folder describes them.

.PHONY: test test-programs test-browser fuzz fuzz-mutants bench bench-features record-expected javac-agreement jdk-names library-docs

test:
	@$(MAKE) $(IN_PARALLEL) test-programs
	@$(BUILD)/assay-tests $(if $(UPDATE),--update) $(ONLY)

test-programs: programs $(BUILD)/assay-tests $(BUILD)/crashing-worker $(BUILD)/intruding-worker \
    $(BUILD)/unforeseeing-worker $(BUILD)/faulty-worker

$(BUILD)/assay-tests: $(call objects,tests/unit/*.c) $(JUDGE) $(COMPILER)
	@echo link $@
	@$(LINK) -o $@ $^ -lcunit $(JUDGE_LIBRARIES)

$(BUILD)/crashing-worker: $(call objects,tests/unit/crashing/*.c) $(WORKER) $(LIBRARY) harness/worker/layout.ld
	@echo link $@
	@$(LINK_WORKER) -Wl,--wrap=program_check

$(BUILD)/intruding-worker: $(call objects,tests/unit/intruding/*.c) $(WORKER) $(LIBRARY) harness/worker/layout.ld
	@echo link $@
	@$(LINK_WORKER) -Wl,--wrap=rt_start,--wrap=rt_run_job

$(BUILD)/unforeseeing-worker: $(call objects,tests/unit/unforeseeing/*.c) $(WORKER) $(LIBRARY) harness/worker/layout.ld
	@echo link $@
	@$(LINK_WORKER) -Wl,--wrap=foresee_loop

$(BUILD)/faulty-worker: $(call objects,tests/unit/faulty/*.c) $(WORKER) $(LIBRARY) harness/worker/layout.ld
	@echo link $@
	@$(LINK_WORKER) -Wl,--wrap=prctl,--wrap=hooks_report

# Installed under build/, where no search for the project's own files finds them.
NODE_MODULES := build/node/node_modules
NODE_TOOLS := $(NODE_MODULES)/.package-lock.json

$(NODE_TOOLS): tests/browser/package.json tests/browser/package-lock.json
	@mkdir -p build/node
	cp $^ build/node
	npm ci --prefix build/node --ignore-scripts --no-audit --no-fund

BROWSERS ?= chromium firefox
# These reach the site through nginx with TLS, and the others directly.
PROXIED ?= firefox
TEST_KEYS := $(abspath build/node/keys.pem)

$(TEST_KEYS):
	@mkdir -p $(@D)
	openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 3650 -subj /CN=127.0.0.1 \
	    -addext subjectAltName=IP:127.0.0.1 -keyout $@ -out $@

test-browser: all $(NODE_TOOLS) $(TEST_KEYS)
	@$(MAKE) $(IN_PARALLEL) $(if $(word 2,$(BROWSERS)),--output-sync) --keep-going $(BROWSERS:%=test-in-%)

test-in-%:
	TEST_BROWSER=$* $(if $(filter $*,$(PROXIED)),TEST_KEYS=$(TEST_KEYS) NODE_EXTRA_CA_CERTS=$(TEST_KEYS)) \
	    BUILD=$(BUILD) NODE_PATH=$(NODE_MODULES) node --test --test-reporter=spec --test-concurrency=1 \
	    $(sort $(wildcard $(patsubst %,tests/browser/*%*.test.js,$(or $(ONLY),*))))

fuzz: all
	JAVA="$(JAVA)" tests/fuzz/run $(BUILD)/assay $(ROUNDS)

fuzz-mutants: all
	JAVA="$(JAVA)" tests/fuzz/mutants/run $(BUILD)/assay $(ROUNDS)

bench: all
	JAVA="$(JAVA)" tests/bench/run $(BUILD)/assay
	JAVA="$(JAVA)" tests/bench/scaling $(BUILD)

bench-features: all
	tests/bench/features $(BUILD)

record-expected:
	JAVA="$(JAVA)" tests/cases/record-expected $(ONLY)

javac-agreement:
	$(JAVA) tests/tools/JavacAgreement.java tests/cases/compile build/javac-agreement "$$(tests/tools/framework-class-path)"

# These two write to build/ first, so that a failure leaves the committed file as it was.
jdk-names:
	@mkdir -p build
	$(JAVA) tests/tools/JdkNames.java runtime/library > build/jdk_names.txt
	mv build/jdk_names.txt translate/check/jdk_names.txt

library-docs:
	@mkdir -p build
	tests/tools/library-page > build/library.md
	mv build/library.md docs/library.md

include tests/fuzz/fuzz.mk tests/arm64/arm64.mk tests/gvisor/gvisor.mk
