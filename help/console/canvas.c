// A frame is put together as glyphs, and compared with the one before. Only what differs is sent,
// and nothing is erased before it is drawn again, so there is no flicker.
#include "help/console/canvas.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "help/console/terminal.h"
#include "rules/views/animation.h"

// Beside the picture there are the heading and the last line; or the heading, an ending or BREAK,
// READY and its prompt.
enum { OTHER_LINES = 2, OTHER_LINES_WITH_TEXT_BELOW = 4 };

// Scrolls away what is on the screen, so that it can be looked back at after it is drawn over.
static void scroll_away(void) {
    for (int64_t line = terminal_size(STDOUT_FILENO).rows; line > 1; line--)
        putchar('\n');
}

static Size room_in(Size window, int64_t other_lines) {
    return (Size){MAX(window.rows - other_lines, 1), window.columns};
}

// Returns the window's size. One that no screen has is cut down, since every frame costs by it.
static Size window_size(void) {
    enum { LONGEST_SIDE = 2000 };
    const Size size = terminal_size(STDOUT_FILENO);
    return (Size){MIN(MAX(size.rows, OTHER_LINES + 1), LONGEST_SIDE),
                  MIN(size.columns, LONGEST_SIDE)};
}

Size canvas_board_size(bool wide) {
    const Size room = room_in(window_size(), OTHER_LINES);
    return (Size){room.rows, wide ? (room.columns + 1) / 2 : room.columns};
}

// ---- Putting a frame together

void canvas_forget(Canvas *canvas) {
    if (canvas->glyphs)
        memset(canvas->sent, 0, (size_t)(canvas->size.rows * canvas->size.columns) * sizeof(Glyph));
}

// Makes the glyphs blank, and as many as the window has now. False when memory runs out.
static bool clear(Canvas *canvas) {
    const Size size = window_size();
    const size_t count = (size_t)(size.rows * size.columns);
    if (!canvas->glyphs || !size_equals(size, canvas->size)) {
        Glyph *glyphs = memory_alloc(2 * count, sizeof(Glyph));
        if (!glyphs)
            return false;
        const char *no_colour = getenv("NO_COLOR");
        memory_free(canvas->glyphs);
        canvas->size = size;
        canvas->glyphs = glyphs;
        canvas->sent = glyphs + count;
        canvas->coloured = !no_colour || !*no_colour;
    }
    for (size_t i = 0; i < count; i++)
        canvas->glyphs[i] = BLANK_GLYPH;
    return true;
}

void canvas_text(Canvas *canvas, Point at, const char *text, Ink ink) {
    for (; at.row < canvas->size.rows && at.column < canvas->size.columns; at.column++) {
        const char c = *text;
        text += c != '\0';
        canvas->glyphs[at.row * canvas->size.columns + at.column] =
            c ? (Glyph){is_printable(c) ? (uint8_t)c : '?', canvas->coloured ? ink : INK_OWN,
                        INK_OWN}
              : BLANK_GLYPH;
    }
}

// Cuts a heading down to as many of its parts as fit, since half a number would mislead.
static void keep_whole_parts(char *heading, size_t room) {
    size_t length = room;
    if (strlen(heading) <= room)
        return;
    while (length > 0 && strncmp(heading + length, "  ", 2) != 0)
        length--;
    heading[length] = '\0';
}

// Writes the heading. Counting what is out of view costs by the board, so that is told only of a
// view in symbols that nobody has steered.
static void write_heading(Canvas *canvas, const Camera *camera, const Board *board,
                          Population population) {
    const Shot *shot = &canvas->frame.shot;
    const bool whole = range_holds(shot->squares, board_reach(board));
    const bool counted =
        !whole && !camera->steered && !camera->following && shot->style == STYLE_SYMBOLS;
    const Population hidden = counted ? population - board_population_in(board, shot->squares) : 0;
    char heading[2 * sizeof(Phrase)];
    snprintf(
        heading, sizeof heading, "%s%s", heading_text(canvas->frame.generation, population).text,
        whole && camera->step == 0 ? "" : view_heading(shot->squares, shot->shift, hidden).text);
    keep_whole_parts(heading, (size_t)canvas->size.columns);
    canvas_text(canvas, (Point){0, 0}, heading, INK_OWN);
}

bool canvas_picture(Canvas *canvas, const Page *page, const World *world, uint64_t generation,
                    Population population, bool text_below) {
    Camera *camera = page->camera;
    if (!check_memory(clear(canvas), page->where))
        return false;
    const Size asked = box_of(viewport_squares(page->viewport, world)).size;
    const bool fits = !viewport_shows_all(page->viewport, world) &&
                      size_holds(canvas_board_size(page->wide), asked);
    canvas->room =
        room_in(canvas->size, text_below && !fits ? OTHER_LINES_WITH_TEXT_BELOW : OTHER_LINES);
    if (!camera_aim(camera, world, page->viewport, canvas->room, page->where) ||
        !check_memory(frame_take(&canvas->frame, world->board, generation,
                                 camera_shot(camera, world, canvas->room)),
                      page->where))
        return false;
    const Colouring colouring = camera->by_age ? COLOURING_BY_AGE : COLOURING_BY_SYMBOL;
    frame_draw(&canvas->frame, world->law, canvas->coloured ? colouring : COLOURING_NONE,
               camera->steered || camera->following || camera->by_age,
               canvas->glyphs + canvas->size.columns, canvas->size.columns);
    write_heading(canvas, camera, world->board, population);
    return true;
}

// ---- Sending it

void canvas_put_cursor(Point at) {
    if (at.row == 0 && at.column == 0)
        fputs("\033[H", stdout);
    else
        printf("\033[%" PRId64 ";%" PRId64 "H", at.row + 1, at.column + 1);
}

// Sends the parameters for a colour. `layer` is 3 for the ink and 4 for the paper.
static void send_colour(Ink ink, int layer) {
    const unsigned low = ink & UINT8_MAX;
    if (ink >= INK_RGB)
        printf(";%d8;2;%u;%u;%u", layer, ink >> 16 & UINT8_MAX, ink >> 8 & UINT8_MAX, low);
    else if (ink >= INK_NUMBERED + BASIC_COLOURS)
        printf(";%d8;5;%u", layer, low);
    else if (ink != INK_OWN)
        printf(layer == 3 ? ";1;3%u" : ";10%u", low);
}

static void take_colours(Canvas *canvas, Glyph glyph) {
    if (glyph.ink == canvas->last.ink && glyph.paper == canvas->last.paper)
        return;
    fputs("\033[0", stdout);
    send_colour(glyph.ink, 3);
    send_colour(glyph.paper, 4);
    putchar('m');
    canvas->last = glyph;
}

// Sends a glyph. A space needs no ink, and what is not ASCII takes three bytes of UTF-8.
static void send_glyph(Canvas *canvas, Glyph glyph) {
    glyph.ink = glyph.code == ' ' ? canvas->last.ink : glyph.ink;
    take_colours(canvas, glyph);
    if (glyph.code > INT8_MAX) {
        putchar_unlocked((int)(0xe0 | glyph.code >> 12));
        putchar_unlocked((int)(0x80 | (glyph.code >> 6 & 0x3f)));
        glyph.code = 0x80 | (glyph.code & 0x3f);
    }
    putchar_unlocked((int)glyph.code);
}

static bool glyphs_equal(const Glyph *a, const Glyph *b, int64_t count) {
    return memcmp(a, b, (size_t)count * sizeof(Glyph)) == 0;
}

// Returns the length of a row without the spaces at its end.
static int64_t length_of(const Canvas *canvas, int64_t row) {
    const Glyph *glyphs = canvas->glyphs + row * canvas->size.columns;
    int64_t length = canvas->size.columns;
    while (length > 0 && glyphs[length - 1].code == ' ')
        length--;
    return length;
}

// Sends the changes of a row. It jumps the gaps between them, unless writing those again is
// shorter. A line of text that has changed is sent whole, for whoever reads the output as it comes.
static void send_row(Canvas *canvas, int64_t row) {
    enum { SHORTEST_JUMP = 4 };
    const int64_t width = canvas->size.columns;
    const Glyph *glyphs = canvas->glyphs + row * width;
    Glyph *sent = canvas->sent + row * width;
    if (glyphs_equal(glyphs, sent, width))
        return;
    const bool whole = row == 0 || row == canvas->size.rows - 1;
    const int64_t length = length_of(canvas, row);
    const bool erases =
        length < width && (whole || !glyphs_equal(glyphs + length, sent + length, width - length));
    int64_t cursor = -SHORTEST_JUMP;
    for (int64_t column = 0; column < length + erases; column++) {
        if (column < length && !whole && glyphs_equal(glyphs + column, sent + column, 1))
            continue;
        if (column - cursor >= SHORTEST_JUMP) {
            canvas_put_cursor((Point){row, column});
            cursor = column;
        }
        for (; cursor < MIN(column + 1, length); cursor++)
            send_glyph(canvas, glyphs[cursor]);
    }
    if (erases) {
        take_colours(canvas, BLANK_GLYPH);
        fputs("\033[K", stdout);
    }
    memcpy(sent, glyphs, (size_t)width * sizeof(Glyph));
}

void canvas_send(Canvas *canvas) {
    flockfile(stdout);
    for (int64_t row = 0; row < canvas->size.rows; row++)
        send_row(canvas, row);
    take_colours(canvas, BLANK_GLYPH);
    funlockfile(stdout);
}

void canvas_close(Canvas *canvas) {
    if (canvas->glyphs) {
        int64_t row = canvas->size.rows - 1;
        while (row > 1 && length_of(canvas, row - 1) == 0)
            row--;
        canvas_put_cursor((Point){row, 0});
        fputs("\033[J", stdout);
    }
    memory_free(canvas->glyphs);
    frame_free(&canvas->frame);
    *canvas = (Canvas){0};
}

// ---- As a view

static void begin_in_place(void *state, Page *page, Generation first) {
    (void)state, (void)first;
    page->camera->fine = !page->ascii && terminal_has_unicode();
    page->camera->wide = page->wide;
    if (!page->continued)
        scroll_away();
}

static bool draw_alone(void *state, Page *page, Generation generation) {
    (void)state;
    Canvas canvas = {0};
    const bool drawn = canvas_picture(&canvas, page, generation.world, generation.number,
                                      board_population(generation.world->board), true);
    if (drawn)
        canvas_send(&canvas);
    canvas_close(&canvas);
    return drawn;
}

const View WATCH_VIEW = {
    .begin = begin_in_place, .generation = draw_alone, .pictures = true, .in_place = true};
