# make          builds ./life
# make run      builds it and plays
# make test     builds it and runs the tests
# make install, make uninstall, make dist, make clean
#
# Building prints a short line for each file. V=1 shows the commands instead.
# tests/tests.mk has the rest: make bench, make fuzz, make coverage and the sanitizers.

CFLAGS ?= -O2 -g
PREFIX ?= /usr/local

# Another build can stand beside the usual one: make BUILD=.build/x PROGRAM=.build/x/life
BUILD = .build
PROGRAM = life

# What the sources need, whatever CFLAGS says. The feature macros are set here alone. Under C11,
# glibc and musl show POSIX and the count of processors only when asked. macOS and the BSDs show
# them unasked, and _XOPEN_SOURCE or _POSIX_C_SOURCE would hide some.
LANGUAGE = -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -I.
COMPILE = $(CC) $(LANGUAGE) -pthread -Wall -Wextra $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)

# macOS keeps the iconv of its C library in a file of its own.
ifeq ($(shell uname),Darwin)
override LDLIBS += -liconv
endif

# Starts a command: $(call brief,WORD). It says nothing under make -s.
ifeq ($(filter 1,$(V))$(findstring s,$(firstword -$(MAKEFLAGS))),)
brief = @echo '$(1) $(patsubst $(BUILD)/%,%,$@)';
endif

VERSION := $(shell sed -n 's/^.define LIFE_VERSION "\(.*\)"/\1/p' rules/base/version.h)
SCRIPTS := $(sort $(wildcard rules/*.world))
PATTERNS := $(sort $(wildcard rules/patterns/*.rle))
TOPICS := $(filter-out help/COMMANDS.HLP,$(sort $(wildcard help/*.HLP))) help/COMMANDS.HLP
COMMANDS := $(sort $(wildcard help/commands/*.HLP))
SOURCES := life.c $(sort $(wildcard rules/*/*.c help/console/*.c))
BUILTINS := $(addprefix $(BUILD)/builtin/,SCRIPTS.c PATTERNS.c TOPICS.c COMMANDS.c)
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILTINS:.c=.o)

.SUFFIXES:
.DELETE_ON_ERROR:
.PHONY: all run install uninstall dist clean FORCE

all: $(PROGRAM)

run: $(PROGRAM)
	@$(dir $(PROGRAM))$(notdir $(PROGRAM))

$(PROGRAM): $(OBJECTS)
	$(call brief,LD) $(LINK) -o $@ $(OBJECTS) $(LDLIBS)

$(BUILD)/%.o: %.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(call brief,CC) $(COMPILE) $(QUIETER) -MMD -MP -c -o $@ $<

$(BUILTINS:.c=.o): %.o: %.c $(BUILD)/settings
	$(call brief,CC) $(COMPILE) -MMD -MP -c -o $@ $<

# A folder is named too, since its time changes when a file leaves it.
$(BUILD)/builtin/SCRIPTS.c: $(SCRIPTS) rules
$(BUILD)/builtin/PATTERNS.c: $(PATTERNS) rules/patterns
$(BUILD)/builtin/TOPICS.c: $(TOPICS) help
$(BUILD)/builtin/COMMANDS.c: $(COMMANDS) help/commands
$(BUILTINS): $(BUILD)/builtin/%.c: rules/formats/embed.sh
	@mkdir -p $(@D)
	$(call brief,GEN) sh rules/formats/embed.sh BUILTIN_$* $($*) >$@

# This file changes when the compiler or a flag does, and then everything is built again.
# `make install` alone does not look, so that it installs what an earlier `make` built.
SETTINGS = '$(subst ','\'',$(COMPILE) $(LDFLAGS) $(LDLIBS))'
$(BUILD)/settings: $(if $(filter-out install,$(or $(MAKECMDGOALS),all)),FORCE)
	@mkdir -p $(@D)
	@printf '%s\n' $(SETTINGS) | cmp -s - $@ || printf '%s\n' $(SETTINGS) >$@

BIN = $(DESTDIR)$(PREFIX)/bin
MAN = $(DESTDIR)$(PREFIX)/share/man/man6
EXAMPLES = $(DESTDIR)$(PREFIX)/share/life

install: $(PROGRAM)
	install -d "$(BIN)" "$(MAN)" "$(EXAMPLES)/patterns"
	install -m 755 $(PROGRAM) "$(BIN)/life"
	install -m 644 help/life.6 "$(MAN)"
	install -m 644 $(SCRIPTS) "$(EXAMPLES)"
	install -m 644 $(PATTERNS) "$(EXAMPLES)/patterns"

# Files that someone else has put among the examples stay, and so then does their folder.
uninstall:
	rm -f "$(BIN)/life" "$(MAN)/life.6"
	for file in $(SCRIPTS:rules/%=%) $(PATTERNS:rules/%=%); do rm -f "$(EXAMPLES)/$$file"; done
	rmdir "$(EXAMPLES)/patterns" "$(EXAMPLES)" 2>/dev/null || :

dist:
	rm -rf $(BUILD)/life-$(VERSION)
	mkdir -p $(BUILD)/life-$(VERSION)
	cp -R README.md Makefile life.c rules help tests .ci .clang-format .clang-tidy .gitignore \
		$(BUILD)/life-$(VERSION)
	tar -C $(BUILD) -czf life-$(VERSION).tar.gz life-$(VERSION)
	rm -rf $(BUILD)/life-$(VERSION)

clean:
	rm -rf $(BUILD) $(PROGRAM) life-*.tar.gz

include tests/tests.mk
-include $(wildcard $(OBJECTS:.o=.d))
