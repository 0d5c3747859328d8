// A player's terminal: a pseudo-terminal with one program running at it. It echoes and translates
// nothing, so all that it shows is what the program wrote. Whatever goes wrong fails the test.
#ifndef LIFE_TERMINAL_H
#define LIFE_TERMINAL_H

#include <stdbool.h>

#define CTRL_C "\003"
#define CTRL_D "\004"

// The window is 24 by 80 until this is called, before or after the start.
void resize_window(int rows, int columns);

// A simple command of the shell, which may have variables before it and redirections after.
void start(const char *command);

void press(const char *keys);
void type(const char *line);
void send_signal(int signal_number);
void hang_up(void);

// These wait for the program. Each returns what has been shown since the last of them, up to and
// including what it waited for. The text lasts until the next call.
const char *await(const char *text);
const char *await_exit(int status);
const char *await_death(int signal_number);

// Waits for the prompt, then types the line.
void answer(const char *prompt, const char *line);

// Ends the test, with the end of what the terminal has shown.
_Noreturn void fail_test(const char *problem, const char *subject);

#endif
