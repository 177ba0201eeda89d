# make            builds build/assay, with the worker and libassay.so beside it
# make setup      installs what the build and the tests need (Debian and Ubuntu)
# make demo       grades two example classes
# make test       runs the tests; with SANITIZE=1, under AddressSanitizer and UBSan
# make lint       checks format and runs the linters
# make bench      times assay beside a JVM
# make install    honours PREFIX and DESTDIR, as does make uninstall
# make dist       makes the release tarball, and make deb a Debian package
# tests/README.md has the rest.

PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
JAVA ?= java
JOBS ?= $(shell nproc)
OBJCOPY ?= objcopy
# In a build for another processor, the command that runs its programs here.
EMULATOR ?=

# `make setup demo` must install before it builds, so the goals run in turn and each builds in parallel.
ifneq ($(filter setup,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

GENERATED := build/generated
BUILD := build$(if $(SANITIZE),/sanitized)
SANITIZERS := $(if $(SANITIZE),-fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
PREPROCESS := -std=gnu11 -D_GNU_SOURCE -I. -I$(GENERATED)
# Left to itself, the compiler makes `char` unsigned on arm64, and fuses a product with a sum there.
SAME_EVERYWHERE := -fsigned-char -ffp-contract=off
# Java's arithmetic wraps, and its objects are read as whatever their class says.
JAVA_SEMANTICS := -fwrapv -fno-strict-aliasing
COMPILE = $(CC) $(PREPROCESS) $(SAME_EVERYWHERE) $(CPPFLAGS) -Wall -Wextra $(WERROR) $(CFLAGS) $(SANITIZERS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(LDFLAGS) $(SANITIZERS) -no-pie

objects = $(patsubst %.c,$(BUILD)/objects/%.o,$(wildcard $(1)))

SUPPORT := $(call objects,grammar/support/*.c) $(BUILD)/objects/$(GENERATED)/grammar/scanner.o
GRAMMAR := $(SUPPORT) $(call objects,grammar/*.c) $(BUILD)/objects/$(GENERATED)/grammar/parser.o
COMPILER := $(GRAMMAR) $(call objects,translate/check/*.c translate/ir/*.c translate/passes/*.c translate/emit/*.c)
RUNTIME := $(call objects,runtime/*.c runtime/native/*.c runtime/trace/*.c)
PROTOCOL := $(call objects,harness/protocol/*.c harness/host/*.c)
WORKER := $(call objects,harness/worker/*.c harness/worker/*/*.c) $(PROTOCOL) $(COMPILER) $(RUNTIME)
JUDGE := $(call objects,harness/judge/intake/*.c harness/judge/grade/*.c harness/judge/explore/*.c harness/judge/report/*.c runtime/digits.c) $(PROTOCOL) $(SUPPORT)
INTERFACE := $(call objects,harness/api/*.c)
JUDGE_LIBRARIES := -lyajl -lyaml -lutf8proc -lm -lpthread
SONAME := libassay.so.0

JAVA_SOURCES := $(sort $(shell find runtime/library -name '*.java'))
# The test frameworks repeat simple names, so their C files are named by package too.
JDK_SOURCES := $(filter runtime/library/java/% $(wildcard runtime/library/assay/*.java),$(JAVA_SOURCES))
FRAMEWORK_SOURCES := $(filter-out $(JDK_SOURCES),$(JAVA_SOURCES))
LIBRARY_NAMES := $(basename $(notdir $(JDK_SOURCES)) $(subst /,_,$(FRAMEWORK_SOURCES:runtime/library/%=%))) literals catalog bodies
ARCHIVES := $(GENERATED)/libtommath.a $(GENERATED)/libtcc.a $(GENERATED)/libgc.a
LIBRARY := $(LIBRARY_NAMES:%=$(GENERATED)/library/%.o) $(ARCHIVES)
TRACED_LIBRARY := $(LIBRARY_NAMES:%=$(GENERATED)/traced/%.o) $(ARCHIVES)
WORKER_LIBRARIES := -lseccomp -lpcre2-16 -lmd -lutf8proc -lm -ldl -lpthread
# A static worker forks in two thirds of the time. The sanitizers cannot be linked so.
WORKER_LINKING := $(if $(SANITIZE),,-static -z norelro -T harness/worker/layout.ld)
LINK_WORKER = $(LINK) $(WORKER_LINKING) -o $@ $(filter %.o %.a,$^) $(WORKER_LIBRARIES)

IN_PARALLEL = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))

.PHONY: all programs setup demo clean
.DELETE_ON_ERROR:

all:
	@$(MAKE) $(IN_PARALLEL) programs

programs: $(BUILD)/assay $(BUILD)/assay-worker $(BUILD)/assay-tracer $(BUILD)/assay-solver $(BUILD)/libassay.so

# The small libraries are linked statically, since loading each would be a twentieth of one `assay check`.
$(BUILD)/assay: $(call objects,harness/cli/*.c harness/judge/gradebook/*.c harness/judge/verify/*.c harness/judge/init/*.c harness/judge/graph/*.c) $(INTERFACE) $(JUDGE)
	@echo link $@
	@$(LINK) -o $@ $(filter %.o,$^) -l:libcsv.a -lyajl_s -l:libyaml.a -l:libutf8proc.a -lm -lpthread

$(BUILD)/assay-worker: $(WORKER) $(LIBRARY) harness/worker/layout.ld
	@echo link $@
	@$(LINK_WORKER)

# The worker again, with a class library that keeps terms.
$(BUILD)/assay-tracer: $(WORKER) $(TRACED_LIBRARY) harness/worker/layout.ld
	@echo link $@
	@$(LINK_WORKER)

$(BUILD)/assay-solver: $(call objects,harness/solver/*.c) $(PROTOCOL) $(SUPPORT)
	@echo link $@
	@$(LINK) -o $@ $^ -lz3 -lm

$(BUILD)/objects/%.o: %.c | $(GENERATED)/grammar/parser.h
	@mkdir -p $(@D)
	@echo compile $<
	@$(COMPILE) -fno-pie -c -o $@ $<

$(RUNTIME): COMPILE += $(JAVA_SEMANTICS) -fno-sanitize=bounds

# ---- libassay. Its objects are compiled apart, so that the programs do not pay for position-independent code.

$(BUILD)/libassay.so: $(BUILD)/$(SONAME)
	@ln -sf $(SONAME) $@

$(BUILD)/$(SONAME): $(patsubst %.o,%.pic.o,$(INTERFACE) $(JUDGE)) $(GENERATED)/exports.map
	@echo link $@
	@$(CC) $(CFLAGS) $(LDFLAGS) $(SANITIZERS) -shared -Wl,-soname,$(SONAME),--no-undefined \
	    -Wl,--version-script,$(GENERATED)/exports.map -o $@ $(filter %.o,$^) $(JUDGE_LIBRARIES)

$(BUILD)/objects/%.pic.o: %.c | $(GENERATED)/grammar/parser.h
	@mkdir -p $(@D)
	@$(COMPILE) -fPIC -fno-semantic-interposition -c -o $@ $<

$(GENERATED)/exports.map:
	@mkdir -p $(@D)
	@echo '{ global: assay_*; local: *; };' > $@

# ---- The page of the HTML report

PAGE_SCRIPTS := harness/judge/report/page/records.js $(GENERATED)/common.js \
    $(patsubst %,harness/judge/report/page/%.js,groups elements growth comments overview search roster feedback student main)

# The helpers that all pages share are a module. This is the same code as a plain script.
$(GENERATED)/common.js: harness/judge/report/page/common.js
	@mkdir -p $(@D)
	@sed 's/^export //' $< > $@

$(GENERATED)/report.html: $(addprefix harness/judge/report/page/,assemble page.html page.css) $(PAGE_SCRIPTS)
	@mkdir -p $(@D)
	@$^ > $@

$(BUILD)/objects/harness/judge/report/html.o $(BUILD)/objects/harness/judge/report/html.pic.o: $(GENERATED)/report.html

# ---- The processor. Every object waits for the parser, and that waits for this.

$(GENERATED)/processor:
	@mkdir -p $(@D)
	@$(CC) -dumpmachine > $@
	@grep -Eq '^(x86_64|aarch64)-.*linux(-gnu)?$$' $@ || { \
	    echo "assay runs only on x86-64 and arm64 Linux with glibc, but $(CC) builds for $$(cat $@)." >&2; exit 1; }

# ---- The grammar

$(GENERATED)/grammar/parser.c $(GENERATED)/grammar/parser.h &: grammar/parser.y | $(GENERATED)/processor
	@mkdir -p $(@D)
	bison -Wall -Werror --header=$(GENERATED)/grammar/parser.h -o $(GENERATED)/grammar/parser.c $<

$(GENERATED)/grammar/scanner.c: grammar/support/scanner.l
	@mkdir -p $(@D)
	flex -o $@ $<

# ---- The class library, translated by assay's own compiler. Sanitized builds share its objects.

$(BUILD)/precompile-library: $(call objects,translate/precompile/*.c) $(COMPILER)
	@echo link $@
	@$(LINK) -o $@ $^ -lutf8proc -lm

$(GENERATED)/prelude.h: runtime/abi.h
	$(CC) -E -P -o $@ $<

$(GENERATED)/hot_prelude.h: $(addprefix runtime/,allocation.h inline.h abi.h limits.h work.h)
	$(CC) -I. -E -P -o $@ $<

$(BUILD)/library.stamp: $(BUILD)/precompile-library $(GENERATED)/prelude.h $(GENERATED)/hot_prelude.h \
    translate/check/jdk_names.txt $(JAVA_SOURCES)
	@mkdir -p $(GENERATED)/library $(GENERATED)/traced
	@echo translate runtime/library
	@$(EMULATOR) $< plain $(GENERATED)/library $(wordlist 2,$(words $^),$^)
	@$(EMULATOR) $< traced $(GENERATED)/traced $(wordlist 2,$(words $^),$^)
	@touch $@

$(LIBRARY_NAMES:%=$(GENERATED)/library/%.c) $(LIBRARY_NAMES:%=$(GENERATED)/traced/%.c): $(BUILD)/library.stamp ;

COMPILE_LIBRARY = $(CC) $(PREPROCESS) -w $(SAME_EVERYWHERE) $(JAVA_SEMANTICS) \
    -fno-pie -fno-stack-protector -fno-asynchronous-unwind-tables

$(GENERATED)/library/%.o: $(GENERATED)/library/%.c $(addprefix runtime/,abi.h inline.h allocation.h)
	@$(COMPILE_LIBRARY) -O2 -c -o $@ $<

# The worker's layout parts their common methods from the others.
$(patsubst %,$(GENERATED)/library/%.o,Integer Math String System Throwable): COMPILE_LIBRARY += -ffunction-sections

# Its time goes in the hooks, so optimising it would only slow the build.
$(GENERATED)/traced/%.o: $(GENERATED)/traced/%.c runtime/abi.h runtime/inline.h
	@$(COMPILE_LIBRARY) -O0 -c -o $@ $<

# A confined child cannot call malloc, so libtommath gets its memory from the runtime.
$(GENERATED)/libtommath.a:
	@mkdir -p $(@D)
	$(OBJCOPY) $(foreach name,malloc calloc realloc free,--redefine-sym $(name)=rt_tommath_$(name)) \
	    "$$($(CC) -print-file-name=libtommath.a)" $@

# libgc gets its memory from the runtime too, which has it in huge pages.
$(GENERATED)/libgc.a:
	@mkdir -p $(@D)
	$(OBJCOPY) --redefine-sym mmap=rt_collector_mmap "$$($(CC) -print-file-name=libgc.a)" $@

$(GENERATED)/libtcc.a:
	@mkdir -p $(@D)
	$(OBJCOPY) $(foreach name,malloc calloc realloc free dlopen mprotect,--redefine-sym $(name)=compiler_$(name)) \
	    "$$($(CC) -print-file-name=libtcc.a)" $@

# ---- Setting up and trying

PACKAGES := gcc libc6-dev binutils flex bison libtcc-dev libgc-dev libseccomp-dev libpcre2-dev libtommath-dev libmd-dev \
    libutf8proc-dev libyajl-dev libyaml-dev libarchive-dev libcsv-dev libz3-dev libcunit1-dev \
    jq bsdutils pkg-config python3 zip parallel
AS_ROOT = $(if $(filter 0,$(shell id -u)),,sudo)

setup:
	@missing=$$(for package in $(PACKAGES) $(MORE_PACKAGES); do \
	    dpkg-query --show --showformat='$${Status}' $$package 2>/dev/null | grep -q 'ok installed' || echo $$package; \
	done); \
	[ -z "$$missing" ] || { $(AS_ROOT) apt-get update && \
	    $(AS_ROOT) env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends $$missing; }

DEMO := docs/examples/binary-search

demo: all
	$(BUILD)/assay grade --format summary docs/examples/lending/reference docs/examples/lending/submissions
	@echo
	$(BUILD)/assay grade $(DEMO)/Reference.java $(DEMO)/submissions
	@echo
	$(BUILD)/assay check $(DEMO)/Reference.java $(DEMO)/submissions/Linear.java || [ $$? = 1 ]

clean:
	rm -rf build

include $(wildcard harness/*/*.mk harness/judge/*/*.mk) tests/tests.mk tests/lint.mk

-include $(shell find $(BUILD)/objects -name '*.d' 2>/dev/null)
