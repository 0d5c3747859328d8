// The past of a game. As in midend.c of Simon Tatham's puzzles it is one array, here a stack:
//
//     bottom   EDITS     for each generation that was changed, what play started from
//              UNDOABLE  what has been done to the present generation, in order
//     top      PENDING   at most one more edit: that of the present generation
//
// An UNDOABLE change holds what was there before: a mark in the board's journal, or the whole world
// that SIZE, MOVE, OLD or the like put aside. An EDIT holds what was there afterwards: the changed
// squares, or the whole board if the journal does not have them all.
//
// The edit must be taken before play spoils the board, but play may stop where it started, and then
// UNDO still works. So it is PENDING, and any further change pops it. When the game comes to
// another generation the undoable changes go, and it sinks to the other edits.
//
// The TIMELINE indexes the edits by generation, and adds CHECKPOINTS: boards that were kept along
// the way, and are thinned out to lie ever further apart away from the present. A SEEK plays a copy
// of the game from the nearest kept board, and makes each edit again as it comes to it.
//
// The viewer plays a new random board at once, and UNDO must still take that back. So the game that
// it replaces is not on the stack, but lies below it, whole.
//
// Invariants:
// - The edits are in order of generation. After BACK, some are still to come.
// - They all belong to the earliest game on the stack. A game that has replaced another has none,
//   since it has not left its first generation.
// - While one is pending, none is still to come.
// - A game's first edit has a whole board.
#include "rules/game/history.h"

#include <assert.h>

// More would let UNDO go back further, and each takes a whole board.
enum { MOST_WORLDS_KEPT = 16 };

// Work is in nanoseconds or so. Copying a board takes about one for each byte, so checkpoints cost
// a few parts in a hundred of the playing. Lower numbers would make BACK quicker, and play slower.
enum { LEAST_WORK = 20000000, WORK_PER_BYTE = 64, SHARE_OF_MEMORY = 8 };

// What it takes to make an edit again, and to start another run.
enum { WORK_OF_EDIT = 1000000 };

static bool keeps_world(ChangeKind kind) {
    return kind >= CHANGE_SIZE;
}

static bool keeps_game(ChangeKind kind) {
    return kind == CHANGE_OLD || kind == CHANGE_NEW || kind == CHANGE_SEARCH;
}

// ---- Freeing

// NOLINTBEGIN(misc-no-recursion): few games are kept within one another

// Frees the changes from `from` up to `to`, and closes the gap.
static void drop(ChangeList *changes, size_t from, size_t to) {
    if (from >= to)
        return;
    assert(to <= changes->count);
    for (size_t i = from; i < to; i++)
        if (keeps_world(changes->items[i].kind))
            game_free(changes->items[i].kept);
    memmove(changes->items + from, changes->items + to, (changes->count - to) * sizeof(Change));
    changes->count -= to - from;
}

static void drop_all(ChangeList *changes) {
    drop(changes, 0, changes->count);
    array_free(changes);
}

void game_free(Game *game) {
    if (!game)
        return;
    run_free(game->run);
    game_free(game->earlier);
    drop_all(&game->history.stack);
    drop_all(&game->timeline.checkpoints);
    journal_free(game->journal);
    buffer_free(&game->notes);
    law_release(game->chosen_since.law.value);
    law_release(game->world.law);
    board_free(game->world.board);
    memory_free(game);
}
// NOLINTEND(misc-no-recursion)

void game_restart(Game *game) {
    run_free(game->run);
    game->run = NULL;
    game->passed.kind = ENDING_NONE;
}

// ---- The top of the stack

static bool is_pending(const Game *game) {
    const ChangeList *stack = &game->history.stack;
    return stack->count > game->timeline.edit_count &&
           stack->items[stack->count - 1].kind == CHANGE_PLAYED;
}

// Pops the pending edit, if there is one, with any checkpoints that came of it.
static void pop_pending(Game *game) {
    ChangeList *stack = &game->history.stack;
    if (!is_pending(game))
        return;
    drop(stack, stack->count - 1, stack->count);
    game->edits--;
    assert(game->edits == game->timeline.edit_count);
    timeline_drop_future(game);
}

// Pushes a change, for which there must be room. A list of millions of cells is as many changes of
// one entry each, so those share a place on the stack.
static void push(Game *game, Change change) {
    ChangeList *stack = &game->history.stack;
    pop_pending(game);
    assert(stack->count < stack->capacity);
    Change *top = &stack->items[stack->count ? stack->count - 1 : 0];
    if (stack->count > 0 && top->kind == change.kind && !keeps_world(change.kind) &&
        top->repeats < UINT32_MAX && change.mark == top->mark + top->repeats + 1)
        top->repeats++;
    else
        stack->items[stack->count++] = change;
}

static Change pop(Game *game) {
    ChangeList *stack = &game->history.stack;
    pop_pending(game);
    Change *top = &stack->items[stack->count - 1];
    if (top->repeats == 0)
        return stack->items[--stack->count];
    return (Change){top->kind, .mark = top->mark + top->repeats--};
}

// Looks at the top of the stack, and then for a game below it. A random board that has been edited
// since it was played is not taken back: the edits would go too.
ChangeKind history_last(const Game *game) {
    const size_t count = game->history.stack.count - is_pending(game);
    if (count > game->timeline.edit_count)
        return game->history.stack.items[count - 1].kind;
    return game->earlier && game->timeline.edit_count <= 1 ? CHANGE_ANOTHER : CHANGE_NONE;
}

// Drops the undoable changes, and the journal that they point into.
static void drop_undoable(Game *game) {
    ChangeList *stack = &game->history.stack;
    drop(stack, game->timeline.edit_count, stack->count - is_pending(game));
    journal_free(game->journal);
    game->journal = NULL;
}

void history_forget(Game *game) {
    pop_pending(game);
    drop_undoable(game);
    game->journal_complete = false;
}

// ---- Changes of squares

bool history_begin(Game *game, ChangeKind kind) {
    GameHistory *history = &game->history;
    assert(!keeps_world(kind));
    if (!array_reserve(&history->stack, 1) || !journal_mark(&game->journal))
        return false;
    history->open = (Change){kind, .mark = journal_length(game->journal)};
    history->pushed = kind == CHANGE_RANDOM_AND_EDGE;
    if (history->pushed)
        push(game, history->open);
    return true;
}

bool history_paint(Game *game, Point start, uint64_t squares, State state) {
    GameHistory *history = &game->history;
    if (!journal_paint(game->journal, game->world.board, start, squares, state)) {
        history_cancel(game);
        return false;
    }
    if (!history->pushed && journal_length(game->journal) > history->open.mark) {
        push(game, history->open);
        history->pushed = true;
    }
    return true;
}

void history_cancel(Game *game) {
    GameHistory *history = &game->history;
    journal_rewind(game->journal, game->world.board, history->open.mark);
    if (history->pushed)
        pop(game);
    history->pushed = false;
}

// ---- Changes of the whole world

static void take_board(Game *to, const Game *from) {
    to->world = from->world;
    to->settings = from->settings;
    to->journal = from->journal;
    to->journal_complete = from->journal_complete;
    to->chosen_since = from->chosen_since;
}

// Swaps what a change keeps with the game's own: the board for SIZE, and else all but the history.
static void exchange(Game *game, Change change) {
    Game *kept = change.kept;
    assert(!kept->run && kept->history.stack.count == 0);
    game_restart(game);
    Game present = *game;
    if (!keeps_game(change.kind)) {
        take_board(game, kept);
        take_board(kept, &present);
        return;
    }
    *game = *kept;
    game->history = present.history;
    present.history = kept->history;
    *kept = present;
}

// Drops a world if too many are kept, with the changes that were made to it. That is the earliest
// that has no typed counters, or else the earliest of all.
static void limit_worlds(ChangeList *stack) {
    Change *const changes = stack->items;
    unsigned count = 0;
    size_t chosen = 0;
    bool untyped = false;
    for (size_t i = stack->count; i-- > 0 && changes[i].kind != CHANGE_PLAYED;) {
        count += keeps_world(changes[i].kind);
        if (keeps_world(changes[i].kind) && !(untyped && changes[i].kept->typed)) {
            chosen = i;
            untyped = !changes[i].kept->typed;
        }
    }
    if (count <= MOST_WORLDS_KEPT)
        return;
    size_t first = chosen;
    while (first > 0 && !keeps_world(changes[first - 1].kind))
        first--;
    if (first > 0 && keeps_game(changes[chosen].kind)) {
        // A mere board is never typed, so it would have gone first.
        assert(changes[first - 1].kind >= CHANGE_OLD);
        if (changes[first - 1].kind == CHANGE_PLAYED)
            first = 0; // the edits go with their game
        else
            changes[first - 1].kind = changes[chosen].kind; // UNDO tells what brought the next game
    }
    drop(stack, first, chosen + 1);
}

// Swaps two games with their pasts. To --output they are one game that has changed.
static void exchange_whole(Game *game, Game *other) {
    game_restart(game);
    const Game present = *game;
    *game = *other;
    *other = present;
    game->serial = present.serial;
    game->revision = present.revision + 1;
    game->history.games = present.history.games;
    game_show_again(game);
}

// Puts a game aside for another. If too many are kept, it drops the earliest random board, since
// the game before that is the player's own.
static void put_aside(Game *game, Game *other) {
    drop_all(&game->timeline.checkpoints);
    exchange_whole(game, other);
    game->earlier = other;
    unsigned count = 1;
    for (; game->earlier->earlier && game->earlier->earlier->earlier; game = game->earlier)
        count++;
    if (count < MOST_WORLDS_KEPT)
        return;
    Game *dropped = game->earlier;
    game->earlier = dropped->earlier;
    dropped->earlier = NULL;
    game_free(dropped);
}

bool history_replace(Game *game, Game *other, ChangeKind kind) {
    if (kind == CHANGE_ANOTHER) {
        put_aside(game, other);
        return true;
    }
    const Change change = {kind, .kept = other};
    if (!array_reserve(&game->history.stack, 1)) {
        game_free(other);
        return false;
    }
    push(game, change);
    exchange(game, change);
    limit_worlds(&game->history.stack);
    return true;
}

Game *history_undo(Game *game) {
    assert(history_last(game) != CHANGE_NONE);
    if (history_last(game) == CHANGE_ANOTHER) {
        Game *undone = game->earlier;
        game->earlier = NULL;
        exchange_whole(game, undone);
        return undone;
    }
    const Change change = pop(game);
    if (!keeps_world(change.kind)) {
        journal_rewind(game->journal, game->world.board, change.mark);
        return NULL;
    }
    exchange(game, change);
    return change.kept;
}

Game *history_game(Game *game, unsigned back) {
    const ChangeList *stack = &game->history.stack;
    for (size_t i = stack->count; back > 0 && i-- > game->timeline.edit_count;)
        if (keeps_game(stack->items[i].kind) && --back == 0)
            return stack->items[i].kept;
    return back == 0 ? game : NULL;
}

// ---- Moments

static bool precedes(const Game *a, const Game *b) {
    return a->generation < b->generation || (a->generation == b->generation && a->edits < b->edits);
}

// Copies a board, or returns NULL. The past must leave room for the boards that a run needs beside
// the game's own.
static Board *keep_board(const World *world) {
    Board *for_run[RUN_SPARE_BOARDS] = {0};
    bool room = true;
    for (size_t i = 0; i < COUNT_OF(for_run) && room && !board_is_endless(world->board); i++) {
        for_run[i] = board_new(board_size(world->board), law_states(world->law), SILENTLY);
        room = for_run[i] != NULL;
    }
    Board *kept = room ? board_clone(world->board, SILENTLY) : NULL;
    for (size_t i = 0; i < COUNT_OF(for_run); i++)
        board_free(for_run[i]);
    return kept;
}

// Gives `to` the laws, edge, settings and place in time of a moment, with this board.
static void take_moment(Game *to, const Game *moment, Board *board) {
    law_hold(moment->world.law);
    law_release(to->world.law);
    to->world = moment->world;
    to->world.board = board;
    to->settings = moment->settings;
    to->generation = moment->generation;
    to->edits = moment->edits;
}

// Copies a moment with its `whole` board, or else with the squares that its journal has noted. It
// returns NULL when memory runs out.
static Game *keep_moment(Timeline *timeline, const Game *moment, bool whole) {
    Game *kept = memory_alloc(1, sizeof *kept);
    if (!kept)
        return NULL;
    take_moment(kept, moment, whole ? keep_board(&moment->world) : NULL);
    kept->journal = whole ? NULL : journal_outcome(moment->journal, moment->world.board);
    timeline->work = whole ? 0 : timeline->work + WORK_OF_EDIT;
    if (kept->world.board)
        timeline->last_bytes = board_bytes(kept->world.board);
    if (kept->world.board || kept->journal)
        return kept;
    game_free(kept);
    return NULL;
}

// ---- Edits

// Returns an edit by its number, or NULL if there are no more. The pending one is the last.
static const Game *edit_at(const Game *game, size_t i) {
    const ChangeList *stack = &game->history.stack;
    if (i >= game->timeline.edit_count + is_pending(game))
        return NULL;
    const Change *edit = &stack->items[i < game->timeline.edit_count ? i : stack->count - 1];
    assert(edit->kind == CHANGE_PLAYED && edit->kept->edits == i + 1);
    return edit->kept;
}

// Counts the edits of this generation and the earlier ones.
static size_t edits_by(const Game *game, uint64_t generation) {
    size_t least = 0;
    for (size_t most = game->timeline.edit_count + is_pending(game); least < most;) {
        const size_t middle = (least + most) / 2;
        if (edit_at(game, middle)->generation <= generation)
            least = middle + 1;
        else
            most = middle;
    }
    return least;
}

void timeline_drop_future(Game *game) {
    Timeline *timeline = &game->timeline;
    ChangeList *checkpoints = &timeline->checkpoints;
    size_t count = checkpoints->count;
    while (count > 0 && precedes(game, checkpoints->items[count - 1].kept))
        count--;
    drop(checkpoints, count, checkpoints->count);
    drop(&game->history.stack, game->edits, timeline->edit_count);
    timeline->edit_count = MIN(timeline->edit_count, game->edits);
}

void timeline_note(Game *game) {
    if (game->forgetful)
        return;
    pop_pending(game);
    const bool whole = !game->journal_complete || game->edits == 0;
    if (!whole && journal_length(game->journal) == 0 &&
        world_is_played_like(&game->world, &edit_at(game, game->edits - 1)->world))
        return;
    timeline_drop_future(game);
    Game *edit =
        array_reserve(&game->history.stack, 1) ? keep_moment(&game->timeline, game, whole) : NULL;
    if (edit) {
        push(game, (Change){CHANGE_PLAYED, .kept = edit});
        edit->edits = ++game->edits;
        return;
    }
    game->edits = 0;
    timeline_drop_future(game);
    drop_all(&game->timeline.checkpoints);
}

void timeline_move(Game *game, uint64_t generation) {
    if (generation == game->generation)
        return;
    drop_undoable(game);
    game->journal_complete = true;
    game->timeline.edit_count = game->history.stack.count;
    game->generation = generation;
    game->edits = edits_by(game, generation);
}

// ---- Checkpoints

bool timeline_is_due(Game *game, uint64_t work) {
    Timeline *timeline = &game->timeline;
    timeline->work += work;
    return timeline->work >= LEAST_WORK + WORK_PER_BYTE * timeline->last_bytes && edit_at(game, 0);
}

static uint64_t distance(uint64_t a, uint64_t b) {
    return MAX(a, b) - MIN(a, b);
}

// Drops each checkpoint that leaves a gap no longer than the way from there to the focus. So going
// back by n generations takes no more than playing about n, and about 2 log n are kept.
static void thin_out(ChangeList *checkpoints, uint64_t focus) {
    for (size_t i = checkpoints->count - 1; i-- > 0;) {
        const uint64_t from = i > 0 ? checkpoints->items[i - 1].kept->generation : 0;
        const uint64_t to = checkpoints->items[i + 1].kept->generation;
        if ((to <= focus || from >= focus) &&
            to - from <= MIN(distance(from, focus), distance(to, focus)))
            drop(checkpoints, i, i + 1);
    }
}

// Drops the checkpoints that are furthest from the focus, until the rest fit in `room` bytes.
static void keep_within(ChangeList *checkpoints, uint64_t focus, uint64_t room) {
    const Change *const all = checkpoints->items;
    uint64_t bytes = 0;
    for (size_t i = 0; i < checkpoints->count; i++)
        bytes += board_bytes(all[i].kept->world.board);
    while (bytes > room) {
        size_t i = checkpoints->count - 1;
        if (distance(all[i].kept->generation, focus) <= distance(all[0].kept->generation, focus))
            i = 0;
        bytes -= board_bytes(all[i].kept->world.board);
        drop(checkpoints, i, i + 1);
    }
}

void timeline_add_checkpoint(Game *game, const Game *moment, uint64_t memory) {
    ChangeList *checkpoints = &game->timeline.checkpoints;
    Game *kept = array_reserve(checkpoints, 1) ? keep_moment(&game->timeline, moment, true) : NULL;
    if (!kept)
        return;
    size_t i = checkpoints->count++;
    for (; i > 0 && precedes(kept, checkpoints->items[i - 1].kept); i--)
        checkpoints->items[i] = checkpoints->items[i - 1];
    checkpoints->items[i] = (Change){CHANGE_PLAYED, .kept = kept};
    thin_out(checkpoints, moment->generation);
    keep_within(checkpoints, moment->generation, memory / SHARE_OF_MEMORY);
}

const Game *timeline_find(const Game *game, uint64_t generation) {
    const ChangeList *checkpoints = &game->timeline.checkpoints;
    const Game *found = NULL;
    for (size_t i = 0; i < checkpoints->count; i++)
        if (checkpoints->items[i].kept->generation <= generation)
            found = checkpoints->items[i].kept;
    for (size_t i = edits_by(game, generation); i-- > (found ? found->edits : 0);)
        if (edit_at(game, i)->world.board)
            return edit_at(game, i);
    return found;
}

// ---- Seeking

typedef struct {
    Run base;
    Game *game;
    Game *copy; // on its way to the goal
} Seek;

// Brings the copy to a moment: a kept board, or an edit of the generation that it is at.
static bool become(Seek *seek, const Game *moment) {
    Game *copy = seek->copy;
    Board *board = copy->world.board;
    game_restart(copy);
    if (moment->world.board) {
        board_free(board);
        board = board_clone(moment->world.board, &seek->base.place);
    }
    take_moment(copy, moment, board);
    if (!board)
        return false;
    board_confine(board, world_topology(&copy->world));
    if (!moment->world.board)
        journal_redo(moment->journal, board);
    return board_check(board, &seek->base.place);
}

// Gives the game the world that the copy has come to. The copy is left with the old one, to free.
static Outcome arrive(Seek *seek, EndingKind kind) {
    Game *game = seek->game;
    Game *copy = seek->copy;
    const World old = game->world;
    game_restart(game);
    game->world = copy->world;
    game->settings = copy->settings;
    copy->world = old;
    timeline_move(game, copy->generation);
    game_show_again(game);
    seek->base.generation = seek->base.reached = game->generation;
    seek->base.period = copy->run ? copy->run->period : 0;
    seek->base.ending = (Ending){kind, .generation = game->generation};
    return OUTCOME_DONE;
}

// Plays the copy a little towards a generation, and leaves checkpoints on the way.
static Outcome play_copy(Seek *seek, uint64_t goal) {
    const Plan *plan = &seek->base.plan;
    Game *copy = seek->copy;
    const uint64_t starting = copy->run ? 0 : WORK_OF_EDIT;
    if (!copy->run)
        copy->run = run_start(run_methods_for(&copy->world), &copy->world, copy->generation, plan,
                              &seek->base.place);
    Run *const run = copy->run;
    if (!run)
        return OUTCOME_FAILED;
    const uint64_t spent = run->work.spent;
    const Outcome outcome = run_to(run, goal);
    const bool due = timeline_is_due(seek->game, starting + run->work.spent - spent);
    if (outcome == OUTCOME_FAILED || (due && !run_halt(run)))
        return OUTCOME_FAILED;
    const bool moved = copy->generation != run->generation;
    copy->generation = run->generation;
    seek->base.reached = run->reached;
    if (due && moved)
        timeline_add_checkpoint(seek->game, copy, plan->tuning.memory);
    if (run->ending.kind == ENDING_LIMIT && copy->generation < goal)
        return arrive(seek, ENDING_LIMIT);
    return OUTCOME_BUSY;
}

static Outcome advance(Run *base, uint64_t goal) {
    Seek *seek = (Seek *)base;
    const Game *next = edit_at(seek->game, seek->copy->edits);
    if (next && next->generation == seek->copy->generation)
        return become(seek, next) ? OUTCOME_BUSY : OUTCOME_FAILED;
    if (seek->copy->generation == goal)
        return arrive(seek, ENDING_NONE);
    return play_copy(seek, next ? MIN(goal, next->generation) : goal);
}

static Turnover turnover(Run *base) {
    return run_turnover(((Seek *)base)->copy->run);
}

static void finish(Run *base) {
    game_free(((Seek *)base)->copy);
}

// Returns the nearest moment to play from, which may be the game itself; or NULL. For births and
// deaths it is one before the goal if it can be, since they are known only from playing.
static const Game *find_start(const Game *game, const Plan *plan) {
    const uint64_t latest = plan->stop - (plan->turnover && plan->stop > 0);
    const Game *start = timeline_find(game, latest);
    const bool nearer = !start || (game->generation <= latest && precedes(start, game));
    return nearer && game->generation <= plan->stop ? game : start;
}

Run *seek_start(Game *game, const Plan *plan, const Place *where) {
    static const RunMethods SEEK = {sizeof(Seek), .advance = advance, .turnover = turnover,
                                    .finish = finish};
    timeline_note(game);
    const Game *start = find_start(game, plan);
    if (!start) {
        complain(where, NULL, "that generation was not kept, since the game ran out of memory");
        return NULL;
    }
    Seek *seek = (Seek *)run_start(&SEEK, &game->world, start->generation, plan, where);
    if (!seek)
        return NULL;
    seek->game = game;
    seek->copy = memory_alloc(1, sizeof *seek->copy);
    if (check_memory(seek->copy, where) && become(seek, start))
        return &seek->base;
    run_free(&seek->base);
    return NULL;
}
