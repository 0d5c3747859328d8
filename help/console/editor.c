// A line editor in the manner of linenoise. A line that is too long for the window slides sideways
// while it is edited, and is shown whole when it ends. Typing at the end just echoes, so a plain
// dialogue looks as it does on a teletype. Nothing is drawn while more keys wait, so a paste costs
// by its length.
#include "help/console/editor.h"

#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>
#include <wchar.h>

#include "help/console/completion.h"
#include "help/console/signals.h"

bool editor_is_possible(void) {
    return terminal_can_draw(STDERR_FILENO);
}

void editor_free(Editor *editor) {
    buffer_free(&editor->line);
    buffer_free(&editor->earlier);
    buffer_free(&editor->draft);
}

// ---- Characters, which are UTF-8

static size_t character_before(const Editor *editor, size_t at) {
    while (at > 0 && is_continuation(editor->line.bytes[--at]))
        continue;
    return at;
}

static size_t character_after(const Editor *editor, size_t at) {
    while (at < editor->line.length && is_continuation(editor->line.bytes[++at]))
        continue;
    return at;
}

static size_t word_before(const Editor *editor, size_t at) {
    while (at > 0 && is_one_of(editor->line.bytes[at - 1], " \t"))
        at--;
    while (at > 0 && !is_one_of(editor->line.bytes[at - 1], " \t"))
        at--;
    return at;
}

// Gives what shows the character at a place, and returns its width. One that the terminal might
// obey is shown as a question mark.
static size_t appearance(const Editor *editor, size_t at, Text *shown) {
    *shown = (Text){editor->line.bytes + at, character_after(editor, at) - at};
    wchar_t wide;
    const bool whole = mbrtowc(&wide, shown->at, shown->length, &(mbstate_t){0}) == shown->length;
    if (whole && wcwidth(wide) >= 0)
        return (size_t)wcwidth(wide);
    *shown = text_of(*shown->at == '\t' ? " " : "?");
    return 1;
}

// ---- Drawing

// Writes the line from one place to another, as far as there is room. Returns where it ended.
static size_t write_part(Editor *editor, size_t from, size_t to, size_t room) {
    for (; from < to; from = character_after(editor, from)) {
        Text shown;
        const size_t width = appearance(editor, from, &shown);
        if (editor->column + width > room)
            break;
        fwrite(shown.at, 1, shown.length, stderr);
        editor->column += width;
    }
    return from;
}

static void move_back_to(Editor *editor, size_t column) {
    if (editor->column > column)
        fprintf(stderr, "\033[%zuD", editor->column - column);
    editor->column = column;
}

// Returns the first place from which the line up to the cursor fits so many columns.
static size_t first_shown(const Editor *editor, size_t room) {
    size_t first = editor->cursor;
    for (size_t width = 0; first > 0; first = character_before(editor, first)) {
        width += appearance(editor, character_before(editor, first), &(Text){0});
        if (width > room)
            break;
    }
    return first;
}

// Shows the line, within so many columns.
static void draw_within(Editor *editor, size_t room) {
    const size_t length = editor->line.length;
    if (!terminal_echoes())
        return;
    const size_t first = first_shown(editor, room);
    if (!editor->altered && first == 0 && editor->cursor == length) {
        write_part(editor, editor->echoed, length, room);
    } else {
        move_back_to(editor, 0);
        fputs("\033[K", stderr);
        write_part(editor, first, editor->cursor, room);
        const size_t column = editor->column;
        write_part(editor, editor->cursor, length, room);
        move_back_to(editor, column);
    }
    editor->echoed = length;
    editor->altered = first > 0 || editor->cursor < length;
    fflush(stderr);
}

static void draw(Editor *editor) {
    const size_t width = (size_t)terminal_size(STDERR_FILENO).columns;
    draw_within(editor, width - 1 - strlen(editor->prompt) % width);
}

// Shows all of the line, and then what the terminal would have shown for the key that ended it.
static void draw_whole(Editor *editor, const char *end) {
    editor->cursor = editor->line.length;
    draw_within(editor, SIZE_MAX);
    if (terminal_echoes())
        fputs(end, stderr);
    fflush(stderr);
}

// Prints the prompt again, at the start of the screen's line.
static void prompt_again(Editor *editor) {
    if (!terminal_echoes())
        return;
    fputs("\r\033[K", stderr);
    messages_prompt(editor->messages, editor->prompt);
    editor->echoed = editor->column = 0;
    editor->altered = false;
}

// ---- Editing

// Replaces a part of the line, and leaves the cursor after the new text.
static void replace(Editor *editor, size_t from, size_t to, Text text) {
    Buffer *line = &editor->line;
    const size_t rest = line->length - to;
    if (!buffer_add(line, text)) {
        editor->failed = true;
        return;
    }
    memmove(line->bytes + from + text.length, line->bytes + to, rest);
    memcpy(line->bytes + from, text.at, text.length);
    line->length = from + text.length + rest;
    line->bytes[line->length] = '\0';
    editor->cursor = from + text.length;
    editor->altered |= from < editor->echoed || is_continuation(text_peek(text));
}

static void erase(Editor *editor, size_t from, size_t to) {
    replace(editor, from, to, text_of(""));
}

static void insert(Editor *editor, char byte) {
    replace(editor, editor->cursor, editor->cursor, (Text){&byte, 1});
}

// Returns the earlier line that starts at a place.
static Text earlier_line(const Editor *editor, size_t start) {
    Text rest = text_after(buffer_text(&editor->earlier), start);
    return text_until(&rest, '\n');
}

// Returns where the earlier line before this place starts.
static size_t line_before(const Editor *editor, size_t start) {
    start -= start > 0;
    while (start > 0 && editor->earlier.bytes[start - 1] != '\n')
        start--;
    return start;
}

// Takes up the earlier line that starts at a place; or after the last, the new one.
static void recall(Editor *editor, size_t start) {
    const size_t end = editor->earlier.length;
    start = MIN(start, end);
    if (start == editor->recalled)
        return;
    if (editor->recalled == end) {
        editor->draft.length = 0;
        editor->failed |= !buffer_add(&editor->draft, buffer_text(&editor->line));
    }
    editor->recalled = start;
    replace(editor, 0, editor->line.length,
            start == end ? buffer_text(&editor->draft) : earlier_line(editor, start));
}

// Adds the line to the earlier ones, unless it is blank or the last of them, or there is no room.
static void remember(Editor *editor) {
    const Text line = buffer_text(&editor->line);
    const Text last = earlier_line(editor, line_before(editor, editor->earlier.length));
    if (text_trim(line).length > 0 && !text_equals(line, last))
        buffer_add_line(&editor->earlier, line);
}

// Completes the word before the cursor, or lists what it may be. A tab also parts the fields of a
// spreadsheet, so it is text where nothing can be completed, and in a paste unless it is plainly
// meant.
static void complete(Editor *editor) {
    const Text typed = {buffer_text(&editor->line).at, editor->cursor};
    const bool pasted = keyboard_is_ready(editor->keyboard, 0);
    Completion found;
    completion_find(&found, typed, editor->home);
    const Text word = found.word;
    if (found.count == 0 || (pasted && (found.count > 1 || word.length < 2))) {
        if (pasted || !is_letter(text_peek(text_trim(typed))))
            insert(editor, '\t');
    } else if (found.count == 1 || strlen(found.common.text) > word.length) {
        replace(editor, editor->cursor - word.length, editor->cursor, text_of(found.common.text));
    } else if (terminal_echoes()) {
        const size_t cursor = editor->cursor;
        draw_whole(editor, "\n");
        completion_list(&found, (size_t)terminal_size(STDERR_FILENO).columns, stderr);
        prompt_again(editor);
        editor->cursor = cursor;
    }
}

void editor_begin(Editor *editor, const char *prompt) {
    editor->prompt = prompt;
    editor->line.length = editor->cursor = editor->echoed = editor->column = 0;
    editor->failed = editor->altered = false;
    editor->recalled = editor->earlier.length;
}

Typed editor_press(Editor *editor, int key) {
    const size_t cursor = editor->cursor;
    const size_t length = editor->line.length;
    if (key == KEY_HANG_UP || (key == CONTROL('D') && length == 0))
        return TYPED_END;
    switch (key) {
    case KEY_RETURN:
        remember(editor);
        return TYPED_LINE;
    case KEY_LEFT:
    case CONTROL('B'):
        editor->cursor = character_before(editor, cursor);
        break;
    case KEY_RIGHT:
    case CONTROL('F'):
        editor->cursor = character_after(editor, cursor);
        break;
    case KEY_HOME:
    case CONTROL('A'):
        editor->cursor = 0;
        break;
    case KEY_END:
    case CONTROL('E'):
        editor->cursor = length;
        break;
    case KEY_BACKSPACE:
        erase(editor, character_before(editor, cursor), cursor);
        break;
    case KEY_DELETE:
    case CONTROL('D'):
        erase(editor, cursor, character_after(editor, cursor));
        break;
    case CONTROL('U'):
        erase(editor, 0, cursor);
        break;
    case CONTROL('K'):
        erase(editor, cursor, length);
        break;
    case CONTROL('W'):
        erase(editor, word_before(editor, cursor), cursor);
        break;
    case KEY_UP:
    case CONTROL('P'):
        recall(editor, line_before(editor, editor->recalled));
        break;
    case KEY_DOWN:
    case CONTROL('N'):
        recall(editor, editor->recalled + earlier_line(editor, editor->recalled).length + 1);
        break;
    case '\t':
        complete(editor);
        break;
    default:
        if (key >= ' ' && key < KEY_NONE)
            insert(editor, (char)key);
    }
    return TYPED_MORE;
}

Typed editor_read(Editor *editor, const char *prompt) {
    Typed typed = TYPED_MORE;
    editor_begin(editor, prompt);
    setlocale(LC_CTYPE, "");
    terminal_take_change();
    while (typed == TYPED_MORE && !signals_pending()) {
        if (terminal_mode() != MODE_TYPING || terminal_has_changed()) {
            terminal_await_keys();
            if (!keyboard_take(editor->keyboard, MODE_TYPING) && !signals_pending())
                return TYPED_END;
        }
        if (terminal_take_change())
            prompt_again(editor);
        if (!keyboard_is_ready(editor->keyboard, 0))
            draw(editor);
        typed = editor_press(editor, keyboard_next(editor->keyboard, NEVER_DUE).code);
    }
    draw_whole(editor, typed == TYPED_LINE ? "\n" : signals_pending() == SIGINT ? "^C" : "");
    if (typed == TYPED_MORE || !check_memory(!editor->failed, &editor->messages->nowhere))
        return TYPED_BREAK;
    return typed;
}
