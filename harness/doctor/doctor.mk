$(BUILD)/assay: $(call objects,harness/doctor/*.c)
$(BUILD)/objects/harness/doctor/specimens.o: $(wildcard harness/doctor/programs/*/*)
