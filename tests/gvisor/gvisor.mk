# Runs tests under gVisor. The README of tests/ describes that.

.PHONY: test-gvisor

GVISOR_CASES := cases/run/ command/hosts/doctor.t command/hosts/killed.t command/hosts/unsanitized/other-limits.t \
    command/sandbox/closed-streams.t command/sandbox/neighbours.t command/sandbox/outside.t \
    command/course/course.t command/limits/depth.t command/limits/output.t command/outputs/autograder.t

# gVisor calls every page resident, so the search of a child's memory must read all that is reserved.
test-gvisor:
	@$(MAKE) --no-print-directory setup MORE_PACKAGES=runsc
	@$(MAKE) $(IN_PARALLEL) test-programs
	tests/gvisor/inside $(BUILD)/assay-tests $(or $(ONLY),$(GVISOR_CASES))
	$(if $(ONLY),,tests/gvisor/inside prlimit --as=240000000 $(BUILD)/assay-tests command/sandbox/memory.t)
