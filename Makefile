# make            builds build/assay and the worker beside it
# make setup      installs what the build and the tests need (Debian and Ubuntu)
# make demo       grades an example class
# make test       runs the tests; with SANITIZE=1, under AddressSanitizer and UBSan
# make lint       checks format and runs the linters
# make bench      times assay beside a JVM
# make install    honours PREFIX and DESTDIR

PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
JAVA ?= java
JOBS ?= $(shell nproc)

# `make setup demo` must install before it builds, so the goals run in turn and each builds in parallel.
ifneq ($(filter setup,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

GENERATED := build/generated
BUILD := build$(if $(SANITIZE),/sanitized)
SANITIZERS := $(if $(SANITIZE),-fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
PREPROCESS := -std=gnu11 -D_GNU_SOURCE -I. -I$(GENERATED)
# Java's arithmetic wraps and is never fused, and its objects are read as whatever their class says.
JAVA_SEMANTICS := -fwrapv -fno-strict-aliasing -ffp-contract=off
COMPILE = $(CC) $(PREPROCESS) $(CPPFLAGS) -Wall -Wextra $(WERROR) $(CFLAGS) $(SANITIZERS) -fno-pie -MMD -MP
LINK = $(CC) $(CFLAGS) $(LDFLAGS) $(SANITIZERS) -no-pie

objects = $(patsubst %.c,$(BUILD)/objects/%.o,$(wildcard $(1)))

SUPPORT := $(call objects,grammar/arena.c grammar/buffer.c grammar/table.c grammar/name.c grammar/source.c)
GRAMMAR := $(call objects,grammar/*.c) $(BUILD)/objects/parser.o $(BUILD)/objects/lexer.o
COMPILER := $(GRAMMAR) $(call objects,translate/check/*.c translate/ir/*.c translate/emit/*.c)
RUNTIME := $(call objects,runtime/*.c runtime/native/*.c)
PROTOCOL := $(call objects,harness/protocol/*.c)
WORKER := $(call objects,harness/worker/*.c harness/sandbox/*.c) $(PROTOCOL) $(COMPILER) $(RUNTIME)
JUDGE := $(call objects,harness/grade/*.c harness/report/*.c runtime/digits.c) $(PROTOCOL) $(SUPPORT)

JAVA_SOURCES := $(sort $(shell find runtime/library -name '*.java'))
LIBRARY_NAMES := $(basename $(notdir $(JAVA_SOURCES))) literals catalog
LIBRARY := $(LIBRARY_NAMES:%=$(GENERATED)/library/%.o) $(GENERATED)/libtommath.a $(GENERATED)/libtcc.a
WORKER_LIBRARIES := -lgc -lseccomp -lpcre2-16 -lutf8proc -lm -ldl -lpthread
# A static worker forks in two thirds of the time. The sanitizers cannot be linked so.
WORKER_LINKING := $(if $(SANITIZE),,-static -T harness/worker/layout.ld)

.PHONY: all programs setup demo test lint format bench install uninstall clean record-expected jdk-names
.DELETE_ON_ERROR:

all:
	@$(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS)) programs

programs: $(BUILD)/assay $(BUILD)/assay-worker

$(BUILD)/assay: $(call objects,harness/cli/*.c) $(JUDGE)
	@echo link $@
	@$(LINK) -o $@ $^ -lyajl -lutf8proc -lm

$(BUILD)/assay-worker: $(WORKER) $(LIBRARY)
	@echo link $@
	@$(LINK) $(WORKER_LINKING) -o $@ $^ $(WORKER_LIBRARIES)

$(BUILD)/objects/%.o: %.c | $(GENERATED)/grammar/parser.h
	@mkdir -p $(@D)
	@echo compile $<
	@$(COMPILE) -c -o $@ $<

$(RUNTIME): COMPILE += $(JAVA_SEMANTICS) -fno-sanitize=bounds

# ---- The grammar

$(GENERATED)/grammar/parser.c $(GENERATED)/grammar/parser.h &: grammar/parser.y
	@mkdir -p $(@D)
	bison -Wall -Werror --header=$(GENERATED)/grammar/parser.h -o $(GENERATED)/grammar/parser.c $<

$(GENERATED)/grammar/lexer.c: grammar/lexer.l
	@mkdir -p $(@D)
	flex -o $@ $<

$(BUILD)/objects/parser.o $(BUILD)/objects/lexer.o: $(BUILD)/objects/%.o: $(GENERATED)/grammar/%.c $(GENERATED)/grammar/parser.h
	@mkdir -p $(@D)
	@echo compile $<
	@$(COMPILE) -c -o $@ $<

# ---- The class library, translated by assay's own compiler. Sanitized builds share its objects.

$(BUILD)/precompile-library: $(call objects,translate/precompile/*.c) $(COMPILER)
	@echo link $@
	@$(LINK) -o $@ $^ -lutf8proc -lm

$(GENERATED)/prelude.h: runtime/abi.h
	$(CC) -E -P -o $@ $<

$(BUILD)/library.stamp: $(BUILD)/precompile-library $(GENERATED)/prelude.h translate/check/jdk_names.txt $(JAVA_SOURCES)
	@mkdir -p $(GENERATED)/library
	@echo translate runtime/library
	@$< $(GENERATED)/library $(wordlist 2,$(words $^),$^)
	@touch $@

$(LIBRARY_NAMES:%=$(GENERATED)/library/%.c): $(BUILD)/library.stamp ;

$(GENERATED)/library/%.o: $(GENERATED)/library/%.c runtime/abi.h runtime/inline.h
	@$(CC) $(PREPROCESS) -O2 -w $(JAVA_SEMANTICS) -fno-pie -fno-stack-protector -fno-asynchronous-unwind-tables -c -o $@ $<

# A confined child cannot call malloc, so libtommath gets its memory from the runtime.
$(GENERATED)/libtommath.a:
	@mkdir -p $(@D)
	objcopy $(foreach name,malloc calloc realloc free,--redefine-sym $(name)=rt_tommath_$(name)) \
	    "$$($(CC) -print-file-name=libtommath.a)" $@

$(GENERATED)/libtcc.a:
	@mkdir -p $(@D)
	objcopy $(foreach name,malloc calloc realloc free,--redefine-sym $(name)=compiler_$(name)) \
	    "$$($(CC) -print-file-name=libtcc.a)" $@

clean:
	rm -rf build

-include $(shell find $(BUILD)/objects -name '*.d' 2>/dev/null)
