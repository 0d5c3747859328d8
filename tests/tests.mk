# The tests and the other checks. The Makefile includes this.

.PHONY: test test-programs test-sanitized test-threads limits coverage bench

# The program's objects, for a test that brings its own main.
LIBRARY := $(filter-out $(BUILD)/life.o,$(OBJECTS))
objects_in = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard tests/$(1)/*.c)))

# $(call diverted,NAMES,OBJECTS): the objects, with those so named calling a test's functions in
# place of the C library's (tests/faults/).
diverted = $(filter-out $(1:%=$(BUILD)/rules/base/%.o),$(2)) $(1:%=$(BUILD)/tests/diverted/%.o)
$(BUILD)/tests/diverted/%.o: rules/base/%.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(call brief,CC) $(COMPILE) $(foreach f,calloc realloc free iconv_open,-D$(f)=test_$(f)) -MMD -MP -c -o $@ $<

TEST_BIN = $(BUILD)/bin
TEST_PROGRAMS = $(addprefix $(TEST_BIN)/,unit terminal life-short-of-memory)

$(TEST_BIN)/unit: $(call objects_in,unit) $(LIBRARY)
$(TEST_BIN)/terminal: $(call objects_in,terminal)
$(TEST_BIN)/life-short-of-memory: $(call objects_in,faults) $(call diverted,memory source,$(OBJECTS))
$(TEST_BIN)/bench: $(call objects_in,bench) $(addprefix $(BUILD)/tests/terminal/,terminal.o screen.o) $(LIBRARY)
$(TEST_PROGRAMS) $(TEST_BIN)/bench:
	@mkdir -p $(@D)
	$(call brief,LD) $(LINK) -o $@ $^ $(LDLIBS) -lm

# Its functions are static, so how they would pass wide vectors to others does not matter.
$(BUILD)/tests/unit/eight_words.o: QUIETER = -Wno-psabi

# This starts each test, so it goes without the sanitizers, which are slow to start.
$(TEST_BIN)/isolate: tests/isolate/isolate.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(call brief,CC) $(filter-out -fsanitize=% --coverage,$(COMPILE) $(LDFLAGS)) -o $@ $<

test-programs: $(PROGRAM) $(TEST_PROGRAMS) $(TEST_BIN)/isolate

# A plain `make test` builds on all the processors.
CORES := $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
ifeq ($(MAKELEVEL) $(MAKECMDGOALS),0 test)
MAKEFLAGS += -j$(CORES)
endif

# The tests inherit only these variables. tests/run.sh explains the first five.
TEST_SECONDS = 300
INHERITED = ONLY EXCEPT CORES TEST_SECONDS EMULATOR PATH \
	$(foreach name,TMPDIR LD_LIBRARY_PATH QEMU_LD_PREFIX ASAN_OPTIONS UBSAN_OPTIONS,$(if $($(name)),$(name)))

test: test-programs
	@env -i $(foreach name,$(INHERITED),$(name)='$(subst ','\'',$(value $(name)))') \
		$(EMULATOR) $(TEST_BIN)/isolate 0 sh tests/run.sh "$(abspath $(PROGRAM))" "$(abspath $(TEST_BIN))"

# The arguments for a second build, in a folder of its own: $(call beside,NAME,CFLAGS)
beside = BUILD=$(BUILD)/$(1) PROGRAM=$(BUILD)/$(1)/life CFLAGS='$(2) -DQUICK_BUILD'

# ALSO names more goals for the same build.
test-sanitized:
	$(MAKE) $(call beside,asan,-O1 -g1 $(SANITIZERS)) test $(ALSO)
SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all

TSAN_RUN = TSAN_OPTIONS=halt_on_error=1 $(TEST_BIN)/isolate $(TEST_SECONDS)
test-threads: $(TEST_BIN)/isolate
	$(MAKE) $(call beside,tsan,-O1 -g1 -fsanitize=thread) $(BUILD)/tsan/bin/unit all
	$(TSAN_RUN) $(BUILD)/tsan/bin/unit threads
	for options in '' '--json --size 6,6' '--csv --rule B36/S23'; do \
		$(TSAN_RUN) $(BUILD)/tsan/life --soups 300 --threads 2 $$options >/dev/null || exit; \
	done

limits: $(PROGRAM)
	@sh tests/limits.sh $(abspath $(PROGRAM))

coverage:
	rm -rf $(BUILD)/coverage
	$(MAKE) $(call beside,coverage,-O0 --coverage) test
	sh tests/coverage.sh $(BUILD)/coverage $(SOURCES)

bench: $(PROGRAM) $(TEST_BIN)/bench
	@mkdir -p $(BUILD)/bench-inputs && cp tests/bench/inputs.sh $(BUILD)/bench-inputs
	@cd $(BUILD)/bench-inputs && $(abspath $(TEST_BIN)/bench) $(abspath $(PROGRAM)) \
		'$(abspath $(OTHER))' '$(ONLY)' $(abspath $(FILES))

-include tests/fuzz/fuzz.mk
-include $(wildcard $(BUILD)/tests/*/*.d)
