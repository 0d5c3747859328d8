// A player's terminal: a pseudo-terminal with one program running at it. Unless it is told to, it
// echoes and translates nothing, so all that it shows is what the program wrote. Whatever goes
// wrong fails the test, and so does a program that leaves the terminal other than it found it.
#ifndef LIFE_TERMINAL_H
#define LIFE_TERMINAL_H

#include "tests/terminal/screen.h"

#define CTRL_C "\003"
#define CTRL_D "\004"
#define CTRL_Z "\032"
#define ESCAPE "\033"
#define UP ESCAPE "[A"
#define DOWN ESCAPE "[B"
#define RIGHT ESCAPE "[C"
#define LEFT ESCAPE "[D"

// The window is 24 by 80 until this is called, before or after the start.
void resize_window(int rows, int columns);

// Has the next terminal echo and translate, as a person's does.
void use_usual_modes(void);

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

// These wait until the screen has a text, or lacks it, and return the screen as it then is.
const TestScreen *await_screen(const char *text);
const TestScreen *await_screen_without(const char *text);

// Waits until the cursor is in a column, counted from 0.
void await_cursor(int column);

// Returns the screen, with all that has been read.
const TestScreen *present_screen(void);

// Waits until the program has read all that has been typed, so that the next key comes apart.
void await_reading(void);

// Fails unless the terminal's modes, its cursor and its mouse are as they were at the start.
void expect_terminal_as_found(void);

// Forgets what has been waited for, to make room. The screen is of no use afterwards.
void forget_output(void);

// Waits for the prompt, then types the line.
void answer(const char *prompt, const char *line);

// Ends the test, with the end of what the terminal has shown.
_Noreturn void fail_test(const char *problem, const char *subject);

#endif
