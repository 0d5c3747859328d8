#include "rules/game/film.h"

#include <errno.h>
#include <unistd.h>

static void forget(Film *film) {
    animation_free(&film->animation);
    film->out = (Output){0};
    film->length = 0;
}

// ---- Adding to a file that is in its place

// Opens it at its trailer, unless someone has changed it.
static FILE *reopen(const Film *film) {
    FILE *file = fopen(film->path, "r+");
    if (file && !(fseeko(file, -1, SEEK_END) == 0 && ftello(file) == (off_t)film->length)) {
        fclose(file);
        return NULL;
    }
    return file;
}

// If this fails too, there is no more to be done.
static void cut_back(const Film *film) {
    FILE *file = truncate(film->path, (off_t)film->length + 1) == 0 ? reopen(film) : NULL;
    if (file) {
        putc(GIF_TRAILER, file);
        fclose(file);
    }
}

static bool close_in_place(Film *film, const Place *where) {
    const bool written = !ferror(film->out.file);
    if (fclose(film->out.file) == 0 && written)
        return true;
    fail_file(where, "write", film->path);
    cut_back(film);
    return false;
}

// ---- The film

void film_abandon(Film *film) {
    if (film->out.file && film->length > 0) {
        fclose(film->out.file);
        cut_back(film);
    } else if (film->out.file) {
        replace_abandon(&film->replacement);
    }
    forget(film);
}

bool film_pause(Film *film, bool last, const Place *where) {
    Output *out = &film->out;
    if (!out->file || (out->stream && !last && fflush(out->file) == 0))
        return true;
    putc(GIF_TRAILER, out->file);
    const bool written =
        film->length > 0 ? close_in_place(film, where) : replace_finish(&film->replacement, where);
    out->file = NULL;
    film->length = out->bytes;
    if (!written || out->stream)
        forget(film);
    return written;
}

bool film_finish(Film *film, const Place *where) {
    const bool written = film_pause(film, true, where);
    forget(film);
    return written;
}

static bool open_file(Film *film, const Place *where) {
    film->out.file = film->length > 0 ? reopen(film) : NULL;
    if (film->out.file)
        return true;
    forget(film);
    const bool stream = replace_is_stream(film->path);
    if (!replace_begin(&film->replacement, film->path, where))
        return false;
    film->out = (Output){film->replacement.out, .stream = stream};
    return true;
}

static bool add_window(Film *film, Window *window, uint64_t milliseconds, const Place *where) {
    if (!animation_suits(&film->animation, window)) {
        warn(where, NULL, "the animation starts again, since its size or its colours have changed");
        if (!film_finish(film, where))
            return false;
    }
    if ((!film->out.file && !open_file(film, where)) ||
        !animation_add(&film->animation, window, milliseconds, &film->out, where))
        return false;
    if (!ferror(film->out.file))
        return true;
    if (errno != EPIPE)
        fail_file(where, "write", film->path);
    clearerr(film->out.file); // once is enough to say so
    return false;
}

bool film_add(Film *film, const World *world, Viewport viewport, uint64_t milliseconds,
              const Place *where) {
    Window window;
    const bool added = window_open(&window, world, viewport, TELETYPE_PAGE, where) &&
                       add_window(film, &window, milliseconds, where);
    window_close(&window);
    if (!added)
        film_abandon(film);
    return added;
}
