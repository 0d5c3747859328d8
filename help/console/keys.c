// Most keys are one byte. The rest are the control sequences of ECMA-48:
//
//   sequence = ESC ("[" | "O") { parameter or intermediate byte } final byte
//
// The decoder takes a byte at a time and keeps its state, so it does not matter where a read ends.
// It follows each sequence to its end, known or not, so no part of one is taken for text.
#include "help/console/keys.h"

#include <errno.h>
#include <unistd.h>

#include "help/console/signals.h"

enum { ESCAPE = '\033', RUBOUT = 127 };

#define NO_KEY ((Key){.code = KEY_NONE})

// ---- Decoding

// Decodes ESC [ < button ; column ; row M. Only the left button counts.
static Key mouse_key(const uint16_t parameters[KEY_PARAMETERS]) {
    enum { MODIFIERS = 4 | 8 | 16, MOVING = 32 };
    const int button = parameters[0] & ~MODIFIERS;
    if (button != 0 && button != MOVING)
        return NO_KEY;
    return (Key){button == MOVING ? KEY_DRAG : KEY_CLICK, {parameters[2] - 1, parameters[1] - 1}};
}

static Key end_sequence(KeyDecoder *decoder, char final) {
    static const int BY_NUMBER[] = {KEY_NONE, KEY_HOME, KEY_NONE, KEY_DELETE, KEY_END,
                                    KEY_NONE, KEY_NONE, KEY_HOME, KEY_END};
    enum { OLD_MOUSE_BYTES = 3 };
    decoder->reading = READING_TEXT;
    if (decoder->first == '<')
        return final == 'M' ? mouse_key(decoder->parameters) : NO_KEY;
    if (decoder->first == 'M' || decoder->first == '[') // an old mouse; Linux's function keys
        decoder->skipped = decoder->first == 'M' ? OLD_MOUSE_BYTES : 1;
    if (final >= 'A' && final <= 'D')
        return (Key){.code = KEY_UP + (final - 'A')};
    if (final == 'H' || final == 'F')
        return (Key){.code = final == 'H' ? KEY_HOME : KEY_END};
    if (final == '~' && decoder->parameters[0] < COUNT_OF(BY_NUMBER))
        return (Key){.code = BY_NUMBER[decoder->parameters[0]]};
    return NO_KEY;
}

static Key continue_sequence(KeyDecoder *decoder, char byte) {
    enum { LARGEST = 9999 };
    if (!decoder->first)
        decoder->first = byte;
    if (is_digit(byte) && decoder->count < KEY_PARAMETERS) {
        uint16_t *parameter = &decoder->parameters[decoder->count];
        *parameter = (uint16_t)MIN(*parameter * 10 + (byte - '0'), LARGEST);
    }
    decoder->count += byte == ';';
    // rxvt ends a shifted key with '$', which others send only in replies that start with '?'.
    const bool final = byte >= '@' || (byte == '$' && is_digit(decoder->first));
    return final ? end_sequence(decoder, byte) : NO_KEY;
}

// Takes the byte after ESC, and returns whether it belongs to that. Alt sends ESC and its key
// together, so after a pause only a sequence can go on.
static bool follows_escape(KeyDecoder *decoder, char byte, bool late) {
    const bool sequence = byte == '[' || byte == 'O';
    decoder->reading = sequence ? READING_SEQUENCE : READING_TEXT;
    if (late)
        return sequence;
    if (is_one_of(byte, "]P^_"))
        decoder->reading = READING_STRING;
    for (unsigned lead = (uint8_t)byte; (lead & 0xc0) == 0xc0; lead <<= 1)
        decoder->skipped++; // the rest of a character of UTF-8
    return true;
}

Key key_decode(KeyDecoder *decoder, char byte, bool late) {
    const bool after_return = decoder->after_return;
    if ((uint8_t)byte < ' ' || byte == RUBOUT) { // which ends any sequence
        *decoder = (KeyDecoder){byte == ESCAPE ? READING_ESCAPE : READING_TEXT,
                                .after_return = byte == '\r'};
        if (byte == ESCAPE || byte == '\a' || (byte == '\n' && after_return && !late))
            return NO_KEY;
        return (Key){.code = byte == '\r' ? KEY_RETURN : byte == RUBOUT ? KEY_BACKSPACE : byte};
    }
    decoder->after_return = false;
    if (decoder->skipped > 0) {
        decoder->skipped--;
        return NO_KEY;
    }
    if (decoder->reading == READING_SEQUENCE)
        return continue_sequence(decoder, byte);
    // Alt and a key can look like the start of a string, but nothing follows it at once.
    if (decoder->reading == READING_STRING && (decoder->first || !late)) {
        decoder->first = byte;
        return NO_KEY;
    }
    if (decoder->reading == READING_ESCAPE && follows_escape(decoder, byte, late))
        return NO_KEY;
    decoder->reading = READING_TEXT;
    return (Key){.code = (uint8_t)byte};
}

// ---- Reading

// Adds so many of the bytes that have been typed, or as many as there is room for. Returns what
// read does. A Ctrl-D that the terminal had taken before its change of mode comes as a NUL.
static ssize_t read_more(Keyboard *keyboard, size_t wanted) {
    static const double PAUSE_SECONDS = 0.1;
    if (keyboard->next == keyboard->count) {
        keyboard->next = keyboard->count = 0;
        keyboard->late = time_now() - keyboard->read_at > PAUSE_SECONDS;
    }
    char *const bytes = keyboard->bytes + keyboard->count;
    const ssize_t got =
        read(terminal_keyboard(), bytes, MIN(wanted, sizeof keyboard->bytes - keyboard->count));
    for (ssize_t i = 0; i < got && keyboard->early > 0; i++, keyboard->early--)
        bytes[i] = (char)(bytes[i] ? bytes[i] : CONTROL('D'));
    keyboard->count += (size_t)MAX(got, 0);
    keyboard->read_at = terminal_waiting() > 0 ? NEVER_DUE : time_now();
    return got;
}

// Reads the next bytes. The last few are read one at a time, since what follows the last answer is
// the shell's.
static ssize_t read_next(Keyboard *keyboard) {
    enum { LAST_FEW = 256 };
    return read_more(keyboard, MAX(terminal_waiting(), LAST_FEW + 1) - LAST_FEW);
}

bool keyboard_take(Keyboard *keyboard, TerminalMode mode) {
    const bool was_as_found = terminal_mode() == MODE_AS_FOUND;
    const bool taken = terminal_enter(mode);
    if (taken && was_as_found)
        keyboard->early = terminal_waiting();
    return taken;
}

Text keyboard_peek(Keyboard *keyboard) {
    if (terminal_mode() != MODE_AS_FOUND && terminal_waiting() > 0)
        read_more(keyboard, terminal_waiting());
    return (Text){keyboard->bytes + keyboard->next, keyboard->count - keyboard->next};
}

bool keyboard_is_ready(Keyboard *keyboard, double due) {
    return keyboard->next < keyboard->count || signals_await_input(terminal_keyboard(), due);
}

Key keyboard_next(Keyboard *keyboard, double due) {
    Key key = NO_KEY;
    while (key.code == KEY_NONE && keyboard_is_ready(keyboard, due)) {
        const ssize_t got = keyboard->next < keyboard->count ? 1 : read_next(keyboard);
        if (got <= 0)
            return got < 0 && errno == EAGAIN ? NO_KEY : (Key){.code = KEY_HANG_UP};
        key = key_decode(&keyboard->decoder, keyboard->bytes[keyboard->next++], keyboard->late);
        keyboard->late = false;
    }
    return key;
}
