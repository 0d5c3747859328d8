# make fuzz                     fuzzes each parser for FUZZ_SECONDS, side by side under -j
# make fuzz-rle                 fuzzes one
# make fuzz-rle FINDING=FILE    runs it on that one input, and shows what the program says
#
# It needs clang. What it learns and what it finds stay in $(BUILD)/fuzz/corpus and findings.

FUZZ_SECONDS = 600
FUZZ_CC = clang
FUZZ = $(abspath $(BUILD))/fuzz

# One for each folder of seeds.
FUZZ_GOALS := $(patsubst tests/fuzz/seeds/%,fuzz-%,$(wildcard tests/fuzz/seeds/*))
.PHONY: fuzz fuzzer fuzz-seeds $(FUZZ_GOALS)

fuzz: $(FUZZ_GOALS)

FUZZ_SEARCH = -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=20 -close_fd_mask=3 \
	-verbosity=0 -print_funcs=0 -print_final_stats=1 -dict=$(abspath tests/fuzz/words.dict) \
	-artifact_prefix=$(FUZZ)/findings/$*- $(FUZZ)/corpus/$* $(abspath tests/fuzz/seeds/$*)

# The files in tests/fuzz/folder are the only ones that an input can name.
$(FUZZ_GOALS): fuzz-%: fuzzer
	@mkdir -p $(FUZZ)/corpus/$* $(FUZZ)/findings
	cd tests/fuzz/folder && $(FUZZ)/bin/fuzzer --$* $(or $(abspath $(FINDING)),$(FUZZ_SEARCH))

fuzzer:
	$(MAKE) $(call beside,fuzz,-O1 -g $(SANITIZERS) -fsanitize=fuzzer-no-link) CC=$(FUZZ_CC) \
		$(BUILD)/fuzz/bin/fuzzer

# Runs each target once on each of its seeds. Any build by clang with ASan will do for that.
fuzz-seeds: $(TEST_BIN)/fuzzer
	@cd tests/fuzz/folder && for name in $(FUZZ_GOALS:fuzz-%=%); do \
		$(abspath $<) --$$name -timeout=$(TEST_SECONDS) -artifact_prefix=$(abspath $(BUILD))/ \
			../seeds/$$name/* >$(abspath $<).log 2>&1 || { tail -n 40 $(abspath $<).log; exit 1; }; \
	done

# The whole program, but for what tests/fuzz/sandbox.c replaces or wraps.
FUZZ_WRAPPED = source_open run_to pattern_draw workspace_new leaper_init engine_find
$(TEST_BIN)/fuzzer: $(call objects_in,fuzz) $(BUILD)/tests/fuzz/life.o \
		$(call diverted,memory,$(filter-out %/game/replace.o,$(LIBRARY)))
	@mkdir -p $(@D)
	$(call brief,LD) $(LINK) -fsanitize=fuzzer \
		$(FUZZ_WRAPPED:%=-Xlinker --wrap=%) -o $@ $^ $(LDLIBS)

# Only the linker knows of the wrappers, and of main under its other name.
$(BUILD)/tests/fuzz/sandbox.o $(BUILD)/tests/fuzz/life.o: QUIETER = -Wno-missing-prototypes

$(BUILD)/tests/fuzz/life.o: life.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(call brief,CC) $(COMPILE) $(QUIETER) -Dmain=life_main -MMD -MP -c -o $@ $<
