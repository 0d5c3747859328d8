// One loop does three things in turn: it works a little towards the generation that is wanted,
// draws the screen if that is out of date, and waits for a key or for the next frame to be due. No
// turn of work is long, so a key is answered even in the middle of a leap.
//
// Keys only say which generation is wanted, or edit the game as commands do. So the game's past,
// its endings and --output work as at the prompts.
#include "help/console/viewer.h"

#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

#include "help/console/canvas.h"
#include "help/console/signals.h"

// In seconds.
static const double TURN_OF_WORK = 0.025; // after which a key cancels it
static const double LONGEST_FRAME = 0.25; // after which one shows how far the game has got
static const double AGAIN_AFTER = 2;
static const double ENDING_IN_FULL = 5;
static const double BACKGROUND_NAP = 0.2; // a job is not told when it comes to the foreground

// The cursor, and what it draws.
typedef struct {
    bool down; // whether the player is drawing
    Point square;
    State symbol;
    bool dragging;
    State dragged;      // the state that a drag leaves
    bool was_following; // the camera, before
} Pen;

typedef struct {
    Session *session;
    Play *play; // NULL under DRAW
    Game *game;
    Page *page;
    Canvas canvas;
    Pen pen;
    bool deaf; // whether the keys that come are meant for the prompts
    bool keys; // whether it has any, just now
    bool paused;
    bool helping;
    bool guarded; // whether a stroke has been drawn since the last warning of its loss
    bool left;
    bool failed;

    bool busy;       // whether it is on the way to the target
    uint64_t target; // the generation that is wanted
    Run *seek;       // back to it
    double started;  // the time when it set out for that

    // It holds for as long as the game is not changed, nor taken back before `searched_from`.
    Ending ending;
    uint64_t searched_from;
    double ended; // the time when the game came to it

    bool stale;   // whether the screen is out of date
    bool counted; // whether the population is not
    Population population;
    double drawn; // the time
    Phrase note;  // for the last line, until the next key
} Viewer;

static const Place *place_of(const Viewer *viewer) {
    return viewer->page->where;
}

// ---- The pace

// In milliseconds: about 60 frames a second.
enum { SHORTEST_DELAY = 16 };

typedef struct {
    uint64_t delay;  // from one frame to the next, in milliseconds
    uint64_t stride; // in generations
} Pace;

// Returns the pace of the options, doubled or halved so many times.
static Pace pace_at(const Play *play, int speed) {
    Pace pace = {play->delay, play->printer->options->every.value};
    for (; speed > 0; speed--) {
        if (pace.delay > SHORTEST_DELAY)
            pace.delay =
                pace.delay < UINT64_C(3) * SHORTEST_DELAY ? SHORTEST_DELAY : pace.delay / 2;
        else
            pace.stride *= 2;
    }
    for (; speed < 0; speed++) {
        if (pace.stride > 1)
            pace.stride /= 2;
        else
            pace.delay = 2 * MAX(pace.delay, SHORTEST_DELAY);
    }
    return pace;
}

static Pace pace_of(const Viewer *viewer) {
    return pace_at(viewer->play, viewer->play->printer->speed);
}

static Phrase pace_text(Pace pace) {
    enum { LONG_STRIDE = 10000 };
    if (pace.delay > 0 && (pace.stride == 1 || pace.delay > SHORTEST_DELAY)) {
        const double rate = 1000 * (double)pace.stride / (double)pace.delay;
        if (rate < 0.1)
            return phrase("SPEED 1 IN %.0f S", 1 / rate);
        return phrase(rate < 10 ? "SPEED %.2g/S" : "SPEED %.0f/S", rate);
    }
    if (pace.stride >= LONG_STRIDE && is_power_of_two(pace.stride))
        return phrase("SPEED 2^%u/FRAME", bits_lowest(pace.stride));
    return phrase("SPEED %" PRIu64 "/FRAME", pace.stride);
}

// ---- Endings

static bool has_ended(const Viewer *viewer) {
    return viewer->ending.kind != ENDING_NONE &&
           viewer->game->generation >= viewer->ending.generation;
}

// Whether nothing moves after an ending.
static bool is_final(const Ending *ending) {
    return ending->kind == ENDING_EXTINCT || ending->kind == ENDING_LIMIT ||
           ending->kind == ENDING_STOPPED || (ending->kind == ENDING_STABLE && ending->period == 1);
}

static bool is_at_rest(const Viewer *viewer) {
    return has_ended(viewer) && is_final(&viewer->ending);
}

// Whether the viewer stays open at an ending.
static bool outlasts_ending(const Viewer *viewer) {
    const Play *play = viewer->play;
    return play->printer->options->again ||
           (viewer->keys && !play->bounded && play->end == GENERATION_LIMIT);
}

// Takes note that the player has changed the game.
static void note_edit(Viewer *viewer) {
    viewer->ending.kind = ENDING_NONE;
    viewer->counted = false;
}

// ---- Playing

// Gives up the way to the target. The board is left as far as the game has got.
static bool halt(Viewer *viewer) {
    run_free(viewer->seek);
    viewer->seek = NULL;
    viewer->counted &= !viewer->busy;
    viewer->busy = false;
    return game_halt(viewer->game);
}

static void set_out_for(Viewer *viewer, uint64_t target) {
    const bool ends_before = is_final(&viewer->ending) && !has_ended(viewer);
    viewer->target = MIN(target, ends_before ? viewer->ending.generation : viewer->play->end);
    viewer->busy = true;
    viewer->started = time_now();
}

// Plays or seeks for one slice. It seeks forwards too while edits are still to come, so that going
// to and fro loses no drawing. Once the ending is known, no other is looked for.
static Outcome advance(Viewer *viewer) {
    Game *game = viewer->game;
    Play *play = viewer->play;
    if (viewer->seek || viewer->target < game->generation || timeline_has_future(game)) {
        Plan plan = play->plan;
        plan.kind = RUN_REGARDLESS;
        plan.stop = viewer->target;
        if (!viewer->seek)
            viewer->seek = seek_start(game, &plan, place_of(viewer));
        return viewer->seek ? run_to(viewer->seek, viewer->target) : OUTCOME_FAILED;
    }
    if (!game->run && viewer->ending.kind == ENDING_NONE) {
        play_replan(play);
        viewer->searched_from = game->generation;
    } else if (!game->run) {
        play->plan.kind = RUN_REGARDLESS;
    }
    play->plan.hurried = outlasts_ending(viewer) && !play->bounded;
    game->typed &= viewer->target == game->generation;
    return game_play(game, &play->plan, viewer->target, place_of(viewer));
}

// Takes the generation that play has come to. That is the target, or an ending before it.
static void arrive(Viewer *viewer) {
    Game *game = viewer->game;
    Play *play = viewer->play;
    const Ending ending =
        viewer->seek ? (Ending){.kind = ENDING_NONE} : game_ending(game, &play->plan);
    halt(viewer);
    if (game->generation < viewer->searched_from)
        viewer->ending.kind = ENDING_NONE;
    if (ending.kind != ENDING_NONE && outlasts_ending(viewer)) {
        viewer->ending = ending;
        viewer->ended = time_now();
        game_restart(game);
    } else if (ending.kind != ENDING_NONE || game->generation == play->end) {
        play->ending = ending;
        viewer->left = true;
        return;
    }
    viewer->failed = !play_record(play);
}

// Whether a key is to be answered before more work is done. While the game is being stepped, the
// next key may be meant for the generation after.
static bool is_key_due(Viewer *viewer) {
    return viewer->keys && !viewer->paused && keyboard_is_ready(&viewer->session->keyboard, 0);
}

// Works towards the target for one turn. After a failure, such as the plane's limit, the player
// still has the game.
static void work(Viewer *viewer) {
    const double until = time_now() + TURN_OF_WORK;
    const uint64_t before = viewer->game->generation;
    Outcome outcome;
    signals_cancel_by_key(viewer->keys ? until : NEVER_DUE);
    do
        outcome = advance(viewer);
    while (outcome == OUTCOME_BUSY && time_now() < until && !signals_pending() &&
           !is_key_due(viewer));
    signals_cancel_by_key(NEVER_DUE);
    const bool overdue = time_now() > MAX(viewer->drawn, viewer->started) + LONGEST_FRAME;
    if (outcome == OUTCOME_BUSY && overdue && !viewer->seek && !game_halt(viewer->game))
        outcome = OUTCOME_FAILED;
    viewer->counted &= viewer->game->generation == before;
    viewer->stale |= outcome != OUTCOME_BUSY || overdue;
    if (outcome == OUTCOME_DONE)
        arrive(viewer);
    if (outcome != OUTCOME_FAILED)
        return;
    game_restart(viewer->game);
    halt(viewer);
    viewer->paused = true;
    viewer->failed =
        !viewer->keys || !outlasts_ending(viewer) || viewer->play->printer->options->again;
}

// Starts a new random board, and tells its seed.
static void start_another(Viewer *viewer) {
    Session *session = viewer->session;
    halt(viewer);
    if (!session_another_board(session))
        return;
    note_edit(viewer);
    viewer->note = phrase("SEED %" PRIu64, session->random.seed);
    viewer->page->camera->placed = false;
    viewer->stale = true;
    set_out_for(viewer, 0);
}

// Does what has fallen due, and returns the time when more will.
static double keep_time(Viewer *viewer) {
    if (!viewer->play || viewer->paused || viewer->helping || viewer->busy)
        return viewer->busy ? 0 : NEVER_DUE;
    const Pace pace = pace_of(viewer);
    const uint64_t generation = viewer->game->generation;
    const bool again = viewer->play->printer->options->again && has_ended(viewer);
    const double another = again ? viewer->ended + AGAIN_AFTER : NEVER_DUE;
    const double frame =
        is_at_rest(viewer) ? NEVER_DUE : viewer->started + (double)pace.delay / 1000;
    if (time_now() >= another) {
        viewer->ended = time_now();
        start_another(viewer);
    } else if (time_now() >= frame) {
        set_out_for(viewer, generation - generation % pace.stride + pace.stride);
    }
    return viewer->busy ? 0 : MIN(another, frame);
}

// ---- The keys for playing

static void pause_or_play(Viewer *viewer) {
    Game *game = viewer->game;
    halt(viewer);
    viewer->paused = !viewer->paused && !is_at_rest(viewer);
    if (!is_at_rest(viewer) || viewer->ending.kind == ENDING_STOPPED)
        return;
    if (viewer->ending.kind == ENDING_LIMIT)
        camera_fit(viewer->page->camera);
    game_restart(game);
    if (game_lift_limit(game, ORIGIN_PLAYER, place_of(viewer)))
        note_edit(viewer);
}

// Pauses, and goes one generation on or back. Keys that come faster than the steps add up.
static void step(Viewer *viewer, bool back) {
    const bool stepping = viewer->paused && viewer->busy;
    halt(viewer);
    const uint64_t from = stepping ? viewer->target : viewer->game->generation;
    viewer->paused = true;
    if (from > 0 || !back)
        set_out_for(viewer, back ? from - 1 : from + 1);
}

static void change_speed(Viewer *viewer, int change) {
    enum { LONGEST_DELAY = 60000 };
    const Pace pace = pace_of(viewer);
    if (change > 0 ? pace.stride <= GENERATION_LIMIT / 2 : pace.delay < LONGEST_DELAY)
        viewer->play->printer->speed += change;
    if (change < 0 && !viewer->paused)
        halt(viewer);
}

// Warns, once, if leaving the program would lose a drawing, and returns whether it has warned.
static bool warn_of_loss(Viewer *viewer) {
    if (!viewer->guarded || !viewer->play || viewer->play->printer->can_break ||
        !session_find_unsaved(viewer->session))
        return false;
    viewer->guarded = false;
    viewer->note = phrase("THE DRAWING IS NOT SAVED.  : LEADS TO SAVE, AND q LEAVES");
    viewer->stale = true;
    return true;
}

// Leaves the viewer. Before an ending, that is a break for someone who has prompts to go back to.
static void leave(Viewer *viewer, bool for_prompt) {
    Play *play = viewer->play;
    viewer->left = true;
    viewer->failed = !halt(viewer);
    if (!play)
        return;
    if (for_prompt)
        session_start_dialogue(viewer->session);
    else if (has_ended(viewer))
        play->ending = viewer->ending;
    else
        play->ending = (Ending){play->printer->can_break ? ENDING_BREAK : ENDING_STOPPED,
                                .generation = viewer->game->generation};
}

// Takes back a stroke; or if the player is not drawing, a random board too.
static void undo(Viewer *viewer) {
    const ChangeKind last = history_last(viewer->game);
    const bool is_board = last == CHANGE_ANOTHER && !viewer->pen.down;
    if (last != CHANGE_DRAW && !is_board) {
        viewer->note = phrase("NOTHING TO UNDO");
        return;
    }
    game_restart(viewer->game);
    halt(viewer);
    if (edit_undo(viewer->game, place_of(viewer)) && is_board)
        session_recall_seed(viewer->session);
    note_edit(viewer);
    viewer->page->camera->placed = false;
    viewer->paused = true;
}

// Returns the way that a key points, or 0,0.
static Point direction_of(int key) {
    return (Point){(key == KEY_DOWN || key == 'j') - (key == KEY_UP || key == 'k'),
                   (key == KEY_RIGHT || key == 'l') - (key == KEY_LEFT || key == 'h')};
}

// ---- Drawing

static void start_drawing(Viewer *viewer) {
    const World *world = &viewer->game->world;
    Camera *camera = viewer->page->camera;
    const Box shown = box_of(viewer->canvas.frame.shot.squares);
    State live;
    if (!find_live(world->law, place_of(viewer), &live) || !halt(viewer))
        return;
    viewer->paused = true;
    viewer->pen =
        (Pen){true, point_plus(shown.corner, (Point){shown.size.rows / 2, shown.size.columns / 2}),
              live, .was_following = camera->following};
    camera->middle = viewer->pen.square;
    camera_show_square(camera, world, viewer->canvas.room, viewer->pen.square);
}

static void finish_drawing(Viewer *viewer) {
    viewer->pen.down = false;
    if (viewer->pen.was_following)
        camera_fit(viewer->page->camera);
    viewer->left = !viewer->play;
}

// Begins a change at the cursor. It puts the symbol there, or takes it away if it is there already.
static void start_stroke(Viewer *viewer) {
    Pen *pen = &viewer->pen;
    Game *game = viewer->game;
    pen->dragged =
        board_get(game->world.board, pen->square) == pen->symbol ? STATE_EMPTY : pen->symbol;
    pen->dragging = edit_begin(game, CHANGE_DRAW, place_of(viewer)) &&
                    edit_square(game, pen->square, pen->dragged, place_of(viewer));
    viewer->guarded = true;
    note_edit(viewer);
}

// Goes on with that change, in a line to another square: a quick mouse reports only some of its
// way.
static void drag_to(Viewer *viewer, Point square) {
    Pen *pen = &viewer->pen;
    const Point way = point_minus(square, pen->square);
    const int64_t length = MAX(imaxabs(way.row), imaxabs(way.column));
    for (int64_t i = 1; i <= length && pen->dragging; i++) {
        const Point part = {way.row * i / length, way.column * i / length};
        pen->dragging = edit_square(viewer->game, point_plus(pen->square, part), pen->dragged,
                                    place_of(viewer));
    }
    pen->square = square;
    note_edit(viewer);
}

static void use_mouse(Viewer *viewer, Key key) {
    const Shot shot = camera_shot(viewer->page->camera, &viewer->game->world, viewer->canvas.room);
    const Point square =
        point_plus(shot.squares.first, (Point){key.at.row - 1, key.at.column / shot.spacing});
    if (key.code == KEY_DRAG && viewer->pen.dragging) {
        drag_to(viewer, range_nearest(shot.squares, square));
    } else if (key.code == KEY_CLICK && range_has(shot.squares, square)) {
        viewer->pen.square = square;
        start_stroke(viewer);
    }
}

// Acts on a key that has a meaning of its own while drawing, and returns whether it has.
static bool press_to_draw(Viewer *viewer, Key key) {
    Pen *pen = &viewer->pen;
    const World *world = &viewer->game->world;
    pen->dragging &= key.code == KEY_DRAG;
    switch (key.code) {
    case ' ':
        start_stroke(viewer);
        pen->dragging = false;
        return true;
    case KEY_CLICK:
    case KEY_DRAG:
        use_mouse(viewer, key);
        return true;
    case '\t':
        pen->symbol = (State)(pen->symbol % (law_states(world->law) - 1) + 1);
        return true;
    case KEY_RETURN:
    case 'd':
        finish_drawing(viewer);
        return true;
    default:
        pen->square = range_nearest(board_reach(world->board),
                                    point_plus(pen->square, direction_of(key.code)));
        camera_show_square(viewer->page->camera, world, viewer->canvas.room, pen->square);
        return key.code >= KEY_NONE || !is_one_of((char)key.code, "uc?:q");
    }
}

// ---- All the keys

static const char *const KEYS[] = {
    "space            pause, or play on",
    ". and ,          one generation on, or back",
    "+ and -          twice or half as fast",
    "arrows, h j k l  move the view",
    "i and o          zoom in and out",
    "f                fit all the counters, and follow them",
    "d                draw, with the arrows and space or the mouse;",
    "                 Tab takes the next symbol, and Return finishes",
    "r                a new random board",
    "u                undo what was drawn, or r",
    "c                colour by symbol, or by age",
    "?                this page",
    ":                READY, with every command.  CONT comes back",
    "q                leave the viewer",
};

static void act_on(Viewer *viewer, int key) {
    Camera *camera = viewer->page->camera;
    switch (key) {
    case ' ':
        pause_or_play(viewer);
        break;
    case '.':
    case ',':
        step(viewer, key == ',');
        break;
    case '+':
    case '=':
    case '-':
        change_speed(viewer, key == '-' ? -1 : 1);
        break;
    case 'i':
    case 'o':
        camera_zoom(camera, key == 'o' ? 1 : -1);
        break;
    case 'f':
        camera_fit(camera);
        break;
    case 'd':
        start_drawing(viewer);
        break;
    case 'r':
        start_another(viewer);
        break;
    case 'u':
        undo(viewer);
        break;
    case 'c':
        camera->by_age = !camera->by_age;
        break;
    case '?':
        viewer->helping = true;
        break;
    case ':':
        leave(viewer, true);
        break;
    case 'q':
        if (!warn_of_loss(viewer))
            leave(viewer, false);
        break;
    default:
        if (!point_is_zero(direction_of(key)))
            camera_move(camera, &viewer->game->world, viewer->canvas.room, direction_of(key));
    }
}

// Takes a key. Any one closes the page of keys, and only q does more there.
static void press(Viewer *viewer, Key key) {
    const bool was_helping = viewer->helping;
    key.code = key.code < KEY_NONE ? (uint8_t)to_lower((char)key.code) : key.code;
    viewer->note = (Phrase){""};
    viewer->stale = true;
    viewer->helping = false;
    if (key.code == CONTROL('L'))
        canvas_forget(&viewer->canvas);
    if (key.code == KEY_HANG_UP)
        leave(viewer, false);
    else if (was_helping ? key.code == 'q' : !viewer->pen.down || !press_to_draw(viewer, key))
        act_on(viewer, key.code);
    // Keys that come together are not drawn one by one, and each must find the camera aimed.
    if (!viewer->page->camera->placed)
        camera_aim(viewer->page->camera, &viewer->game->world, viewer->page->viewport,
                   viewer->canvas.room, SILENTLY);
}

// ---- The screen

// Writes the keys over the picture, and below them the pattern's name and comments.
static void write_help(Viewer *viewer) {
    Text notes = buffer_text(&viewer->game->notes);
    for (size_t line = 0; (int64_t)line < viewer->canvas.size.rows - 2; line++) {
        Text text = text_of(line < COUNT_OF(KEYS) ? KEYS[line] : "");
        if (line > COUNT_OF(KEYS) && notes.length > 0)
            text = notes_take(&notes, &(NoteKind){0});
        canvas_text(&viewer->canvas, (Point){(int64_t)line + 1, 0},
                    phrase("  %.*s", (int)MIN(text.length, sizeof(Phrase)), text.at).text, INK_OWN);
    }
}

// Returns what the last line says first: where the cursor is, or else the speed and any ending.
static Phrase state_of(const Viewer *viewer, size_t room) {
    const Pen *pen = &viewer->pen;
    if (pen->down)
        return phrase("DRAW %s AT %s",
                      quote_symbol(law_symbols(viewer->game->world.law)[pen->symbol]).text,
                      square_text(pen->square).text);
    if (viewer->paused && viewer->busy && time_now() > viewer->started + LONGEST_FRAME)
        return phrase("GOING TO GENERATION %" PRIu64, viewer->target);
    const bool paused = viewer->paused || is_at_rest(viewer);
    const Phrase speed = pace_text(pace_of(viewer));
    if (!has_ended(viewer))
        return phrase("%s%s", paused ? "PAUSED  " : "", speed.text);
    const char *const after = paused ? "PAUSED" : speed.text;
    Phrase ending = ending_text(&viewer->ending);
    if (strlen(ending.text) + strlen("  ") + strlen(after) > room)
        ending = phrase("%.*s.", (int)strcspn(ending.text, ":."), ending.text);
    return phrase("%s  %s", ending.text, after);
}

// Returns the main keys, two spaces apart. The later one stands, the more it is worth keeping.
static const char *hints_of(const Viewer *viewer) {
    if (!viewer->keys)
        return "";
    if (viewer->helping)
        return "any key GOES BACK";
    if (viewer->pen.down)
        return "arrows MOVE  space ON/OFF  Tab SYMBOL  u UNDO  Return DONE";
    if (is_at_rest(viewer) && viewer->ending.kind != ENDING_STOPPED)
        return "d DRAW  r RANDOM  ? KEYS  space MORE  q QUIT";
    return viewer->paused ? "i o ZOOM  d DRAW  . , STEP  space PLAY  ? KEYS  q QUIT"
                          : "i o ZOOM  f FIT  d DRAW  + - SPEED  space PAUSE  ? KEYS  q QUIT";
}

// Returns the columns that are kept for the keys. An ending is told in full for a while, if it can
// be.
static size_t room_for_hints(const Viewer *viewer) {
    if (is_at_rest(viewer))
        return strlen("  space MORE  q QUIT");
    return strlen(time_now() < viewer->ended + ENDING_IN_FULL ? "  q QUIT"
                                                              : "  space PAUSE  ? KEYS  q QUIT");
}

// Writes the last line, with as many of the main keys as fit. The last column stays empty, since
// some terminals would scroll.
static void write_last_line(Viewer *viewer) {
    Canvas *canvas = &viewer->canvas;
    const size_t width = (size_t)canvas->size.columns - 1;
    const char *hints = hints_of(viewer);
    const Phrase state = state_of(viewer, width - MIN(width, room_for_hints(viewer)));
    Phrase first = *viewer->note.text ? phrase("%s  %s", viewer->note.text, state.text) : state;
    if (*viewer->note.text && strlen(first.text) + room_for_hints(viewer) > width)
        first = viewer->note;
    first.text[MIN(width, sizeof first.text - 1)] = '\0';
    const size_t length = strlen(first.text) + strlen("  ");
    while (*hints && length + strlen(hints) > width)
        hints = strstr(hints, "  ") ? strstr(hints, "  ") + strlen("  ") : "";
    canvas_text(canvas, (Point){canvas->size.rows - 1, 0}, first.text, INK_OWN);
    canvas_text(canvas, (Point){canvas->size.rows - 1, (int64_t)(width - strlen(hints))}, hints,
                INK_FAINT);
}

static void draw(Viewer *viewer) {
    const Game *game = viewer->game;
    Canvas *canvas = &viewer->canvas;
    const Pen *pen = &viewer->pen;
    if (!viewer->counted)
        viewer->population = board_population(game->world.board);
    viewer->counted = true;
    const bool text_below = viewer->play && !outlasts_ending(viewer);
    if (!canvas_picture(canvas, viewer->page, &game->world, game->generation, viewer->population,
                        text_below)) {
        viewer->failed = true;
        return;
    }
    if (viewer->helping)
        write_help(viewer);
    if (viewer->keys && !viewer->left && (viewer->play || pen->down))
        write_last_line(viewer);
    canvas_send(canvas);
    const Point cursor = point_minus(pen->square, canvas->frame.shot.squares.first);
    if (pen->down && range_has(canvas->frame.shot.squares, pen->square))
        canvas_put_cursor((Point){cursor.row + 1, cursor.column * canvas->frame.shot.spacing});
    viewer->failed |= fflush(stdout) != 0;
    viewer->stale = false;
    viewer->drawn = time_now();
}

// ---- The loop

// Takes the keyboard, as after Ctrl-Z or in the foreground again, and sees what else has changed.
static void take_terminal(Viewer *viewer) {
    const bool had_keys = viewer->keys;
    const bool changed = terminal_take_change();
    viewer->keys = !viewer->deaf && keyboard_take(&viewer->session->keyboard,
                                                  viewer->pen.down ? MODE_DRAWING : MODE_WATCHING);
    if (changed || viewer->keys != had_keys) {
        canvas_forget(&viewer->canvas);
        viewer->stale = true;
    }
}

static void take_turns(Viewer *viewer) {
    Keyboard *keyboard = &viewer->session->keyboard;
    while (!viewer->left && !viewer->failed && !signals_pending()) {
        take_terminal(viewer);
        // While the game plays, keys and their frames come first. A step is drawn once it is taken.
        if (viewer->busy && (viewer->paused || !(viewer->stale || is_key_due(viewer))))
            work(viewer);
        const bool more_keys = viewer->keys && keyboard_is_ready(keyboard, 0) &&
                               time_now() < viewer->drawn + TURN_OF_WORK;
        if (viewer->stale && !more_keys && !viewer->left && !viewer->failed)
            draw(viewer);
        const double due = keep_time(viewer);
        if (viewer->left || viewer->failed)
            break;
        if (!viewer->keys) {
            signals_await_input(-1, MIN(due, time_now() + BACKGROUND_NAP));
            continue;
        }
        const Key key = keyboard_next(keyboard, viewer->stale ? 0 : due);
        if (key.code != KEY_NONE)
            press(viewer, key);
        if (signals_pending() == SIGINT && warn_of_loss(viewer))
            signals_forget_interrupt();
    }
}

// Runs the viewer from its first frame to its last, and gives the terminal back. Messages go to the
// last line meanwhile, and one that ends it is told again below the picture.
static bool run_viewer(Viewer *viewer) {
    Messages *messages = &viewer->session->messages;
    const TerminalMode mode = terminal_mode();
    messages->held = &viewer->note;
    take_terminal(viewer);
    draw(viewer);
    if (!viewer->play && !viewer->failed) {
        start_drawing(viewer);
        viewer->failed = !viewer->pen.down;
        viewer->stale = true;
    }
    take_turns(viewer);
    viewer->failed |= !halt(viewer);
    viewer->left = true;
    viewer->helping = false;
    if (!viewer->failed)
        draw(viewer);
    canvas_close(&viewer->canvas);
    terminal_enter(
        viewer->session->input.mode == INPUT_TERMINAL && editor_is_possible() ? MODE_TYPING : mode);
    messages->held = NULL;
    if (viewer->failed && *viewer->note.text)
        complain(place_of(viewer), NULL, "%s", viewer->note.text);
    return !viewer->failed;
}

// Whether whole lines have been typed ahead, as in a paste. Those are answers, and no keys.
static bool has_answers_ahead(Session *session) {
    if (session->input.mode != INPUT_TERMINAL || !editor_is_possible())
        return false;
    Text ahead = keyboard_peek(&session->keyboard);
    text_skip_blanks(&ahead);
    return (text_has(ahead, '\n') || text_has(ahead, '\r')) && *ahead.at != ':';
}

bool viewer_play(Session *session, Play *play) {
    Game *game = play->game;
    Viewer viewer = {session,
                     play,
                     game,
                     &play->displays[DISPLAY_PRINTOUT].page,
                     .deaf = has_answers_ahead(session),
                     .searched_from = game->generation,
                     .ended = time_now()};
    viewer.keys = !viewer.deaf && terminal_has_keys();
    if (outlasts_ending(&viewer)) {
        session_end_dialogue(session);
        viewer.ending = game->passed;
    }
    if (viewer.ending.kind != ENDING_NONE)
        game_restart(game);
    game->forgetful = false;
    set_out_for(&viewer, game->generation);
    const bool played = run_viewer(&viewer);
    if (viewer.ending.kind != ENDING_NONE) {
        game_restart(game);
        game->passed = has_ended(&viewer) ? viewer.ending : game->passed;
    }
    viewer.page->unseen = game->generation + 1;
    play->begun = true;
    session_tell_seed(session);
    return played && (!signals_pending() || play_interrupt(play));
}

bool viewer_draw(Session *session, const Place *where) {
    if (session->input.mode != INPUT_TERMINAL || !terminal_can_draw(STDOUT_FILENO))
        return fail(where, NULL,
                    "DRAW needs someone at a terminal that can move its cursor: type the cells");
    Page page = printer_page(&session->printer, where);
    WATCH_VIEW.begin(NULL, &page, (Generation){0});
    const bool drawn = run_viewer(&(Viewer){session, .game = session->list.game, .page = &page});
    if (signals_pending() == SIGINT)
        signals_forget_interrupt();
    return drawn;
}
