// Draws windows as the frames of a GIF, with a square of pixels for each character, in the colours
// that a terminal shows under --watch.
#include "rules/views/animation.h"

// ---- Colours. After the basic ones, the states stride through the brighter part of the 6 x 6 x 6
// colour cube, in steps that share no factor with its size.

enum { CUBE = 16, SIDE = 6 };
static const uint8_t LEVELS[SIDE] = {0, 95, 135, 175, 215, 255};

unsigned colour_number(State state) {
    enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN };
    enum { BRIGHT = 5, STRIDE = 47 };
    static const unsigned BASIC[] = {BLACK, GREEN, RED, YELLOW, CYAN, MAGENTA, BLUE};
    if (state < COUNT_OF(BASIC))
        return BASIC[state];
    const unsigned n = (unsigned)state * STRIDE % (BRIGHT * BRIGHT * BRIGHT);
    const unsigned red = 1 + n / (BRIGHT * BRIGHT);
    const unsigned green = 1 + n / BRIGHT % BRIGHT;
    return CUBE + (red * SIDE + green) * SIDE + 1 + n % BRIGHT;
}

Colour colour_of(const Law *law, State state) {
    static const uint8_t BASIC[] = {0, 255};
    const unsigned n = colour_number(state);
    if (law_colour(law, state).given)
        return law_colour(law, state);
    if (n < BASIC_COLOURS)
        return (Colour){BASIC[n % 2], BASIC[n / 2 % 2], BASIC[n / 4], true};
    return (Colour){LEVELS[(n - CUBE) / SIDE / SIDE], LEVELS[(n - CUBE) / SIDE % SIDE],
                    LEVELS[(n - CUBE) % SIDE], true};
}

static unsigned nearest_level(uint8_t value) {
    unsigned level = 0;
    while (level + 1 < SIDE && 2 * value > LEVELS[level] + LEVELS[level + 1])
        level++;
    return level;
}

unsigned colour_nearest(Colour colour) {
    return CUBE + (nearest_level(colour.red) * SIDE + nearest_level(colour.green)) * SIDE +
           nearest_level(colour.blue);
}

// ---- Frames

enum { USUAL_PIXELS = 600 };

// Returns the side of a square, in pixels.
static int64_t side_for(Size size) {
    return MAX(USUAL_PIXELS / MAX(size.rows, size.columns), 1);
}

static Screen screen_for(const Window *window) {
    const Law *law = window->world->law;
    const int64_t side = side_for(window->size);
    Screen screen = {{window->size.rows * side, window->size.columns * side},
                     .colour_count = law_states(law)};
    for (unsigned state = 0; state < screen.colour_count; state++)
        screen.colours[state] = colour_of(law, (State)state);
    return screen;
}

bool animation_suits(const Animation *animation, const Window *window) {
    const Screen screen = screen_for(window);
    return !animation->gif ||
           (size_equals(window->size, animation->size) &&
            memcmp(screen.colours, animation->screen.colours, sizeof screen.colours) == 0);
}

// Takes the size and the colours from the first window, and writes the file's header.
static bool begin(Animation *animation, const Window *window, Output *out, const Place *where) {
    if (!size_holds((Size){GIF_SIDE_LIMIT, GIF_SIDE_LIMIT}, window->size))
        return fail(where, NULL,
                    "a picture of %s is past a GIF's limit of %d either way: give a larger scale",
                    size_text(window->size).text, GIF_SIDE_LIMIT);
    animation->size = window->size;
    animation->screen = screen_for(window);
    animation->row = memory_alloc((size_t)window->size.columns + RENDER_SPARE, sizeof(State));
    animation->gif = animation->row ? gif_new(&animation->screen) : NULL;
    if (animation->gif)
        gif_write_header(animation->gif, out);
    return check_memory(animation->gif, where);
}

bool animation_add(Animation *animation, Window *window, uint64_t milliseconds, Output *out,
                   const Place *where) {
    if (!animation->gif && !begin(animation, window, out, where))
        return false;
    char numbers[STATE_LIMIT];
    for (unsigned state = 0; state < STATE_LIMIT; state++)
        numbers[state] = (char)state;
    Palette palette;
    palette_init(&palette, window->world->board, numbers, STATE_LIMIT);
    const size_t columns = (size_t)window->size.columns;
    const unsigned side = (unsigned)side_for(window->size);
    gif_begin_frame(animation->gif, out, milliseconds);
    for (int64_t row = 0; row < window->size.rows; row++) {
        if (is_cancelled(&out->place))
            return false;
        window_render(window, &palette, (Point){row, 0}, columns, (char *)animation->row);
        for (unsigned line = 0; line < side; line++)
            gif_add_pixels(animation->gif, animation->row, columns, side);
    }
    gif_end_frame(animation->gif);
    return true;
}

void animation_free(Animation *animation) {
    memory_free(animation->gif);
    memory_free(animation->row);
    *animation = (Animation){0};
}
