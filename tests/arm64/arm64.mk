# Builds assay for arm64 and tests it in an emulated machine. README.md in this folder describes that.

.PHONY: test-arm64 arm64-tools

ARM64 := build/arm64
ARM64_ROOT := $(abspath $(ARM64))/root
ARM64_TOOLS := gcc-aarch64-linux-gnu qemu-system-arm qemu-user mmdebstrap cpio
ARM64_KERNEL ?= $(ARM64_ROOT)/boot/vmlinuz-*
ARM64_PROGRAMS := $(addprefix $(ARM64)/build/,assay assay-worker assay-tracer assay-solver assay-serve libassay.so \
    assay-tests crashing-worker intruding-worker unforeseeing-worker)
ARM64_CASES := cases/run/ command/sandbox/ command/course/course.t command/limits/depth.t
# bodies.c holds text from the C compiler's own headers.
SAME_C := diff --recursive --brief --exclude='*.o' --exclude=bodies.c

test-arm64: $(ARM64)/root.cpio
	@$(MAKE) --no-print-directory all
	@$(MAKE) $(IN_PARALLEL) BUILD=$(ARM64)/build GENERATED=$(ARM64)/build/generated \
	    CC="aarch64-linux-gnu-gcc --sysroot=$(ARM64_ROOT) -B$(ARM64_ROOT)/usr/lib/aarch64-linux-gnu" \
	    OBJCOPY=aarch64-linux-gnu-objcopy EMULATOR="qemu-aarch64 -L $(ARM64_ROOT)" $(ARM64_PROGRAMS)
	$(SAME_C) $(GENERATED)/library $(ARM64)/build/generated/library
	$(SAME_C) $(GENERATED)/traced $(ARM64)/build/generated/traced
	$(if $(ONLY),,tests/arm64/outputs $(BUILD)/assay > $(ARM64)/x86-64.txt)
	tests/arm64/machine $(ARM64_KERNEL) $(ARM64)/root.cpio \
	    '$(ARM64)/build/assay-tests $(or $(ONLY),$(ARM64_CASES)) \
	    $(if $(ONLY),,&& tests/arm64/outputs $(ARM64)/build/assay | diff $(ARM64)/x86-64.txt -)' \
	    tests docs $(ARM64_PROGRAMS) $(if $(ONLY),,$(ARM64)/x86-64.txt)

arm64-tools:
	@$(MAKE) --no-print-directory setup MORE_PACKAGES="$(ARM64_TOOLS)"

$(ARM64)/root.cpio: tests/arm64/make-root | arm64-tools
	$< $(ARM64_ROOT) $(filter %-dev,$(PACKAGES)) > $@
