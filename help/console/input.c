#include "help/console/input.h"

#include "help/console/signals.h"

// Lines that follow one another more closely than this have been pasted.
enum { PASTING_MILLISECONDS = 100 };

static bool is_being_pasted(const Input *input, int patience) {
    return input->mode == INPUT_TERMINAL && source_is_ready(&input->source, patience);
}

static const Line *read_line(Input *input) {
    const bool terminal = input->mode == INPUT_TERMINAL;
    if (terminal && !source_is_ready(&input->source, 0) && !signals_await_input()) {
        input->reader.line = (Line){LINE_BREAK, .text = text_of("")};
        return &input->reader.line;
    }
    const Line *line = line_next(&input->reader);
    const bool ctrl_d = terminal && line->kind == LINE_END;
    if (input->mode == INPUT_ECHO || ctrl_d)
        messages_echo(line->text);
    if (ctrl_d && !input->source.failed)
        input->source.ended = false; // more may be typed
    return line;
}

// The comments above a pasted pattern would each get a prompt, all in a heap below it.
const Line *input_ask(Input *input, Messages *messages, const char *prompt) {
    if (input->reader.held)
        return line_next(&input->reader);
    if (input->reader.line.kind != LINE_COMMENT || !is_being_pasted(input, 0))
        messages_prompt(messages, prompt);
    return read_line(input);
}

// At a terminal, an empty line with nothing behind it is the player's, and ends the paste.
bool input_gather(Input *input, Messages *messages, Paste *paste) {
    const bool terminal = input->mode == INPUT_TERMINAL;
    while (!paste->complete && !input->reader.held) {
        if (!is_being_pasted(input, PASTING_MILLISECONDS))
            messages_prompt(messages, terminal ? "  (PASTE MORE, OR PRESS RETURN) " : "? ");
        const Line *line = read_line(input);
        if (line->kind == LINE_BREAK)
            return false;
        if (terminal && line->kind == LINE_BLANK && !is_being_pasted(input, PASTING_MILLISECONDS))
            break;
        input->reader.held = !paste_add(paste, line);
    }
    return !input->source.failed;
}
