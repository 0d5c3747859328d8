#include "rules/game/save.h"

#include "rules/board/plane.h"
#include "rules/formats/rule_string.h"
#include "rules/game/replace.h"

// Checks that the format can hold the laws, and gives their name if it needs one.
static bool name_laws(const Law *law, const Format *format, const Place *where, Phrase *name) {
    *name = (Phrase){""};
    if (format->holds == HOLDS_COUNTERS && law_states(law) > 2)
        return fail(where, NULL,
                    "the format \"%s\" holds only counters, and these laws have %u states: save as "
                    "\".world\"",
                    format->name, law_states(law));
    if (format->holds == HOLDS_COUNTERS || format->holds == HOLDS_ANY_LAWS)
        return true;
    if (!rule_name(law, format->holds == HOLDS_NAMED_LAWS, where, name))
        return false;
    if (*name->text == '\0')
        return fail(where, NULL, "the format \"%s\" has no name for these laws: save as \".world\"",
                    format->name);
    return true;
}

bool save_check(const Game *game, const Format *format, const Place *where) {
    Phrase name;
    return name_laws(game->world.law, format, where, &name);
}

static bool refuse_plane(const Format *format, const char *reason, const Place *where) {
    return fail(where, NULL, "the format \"%s\" cannot hold this game, since %s: save as \".mc\"",
                format->name, reason);
}

// Checks that a format can hold an endless world. If it needs the counters on the board, the world
// is given a new board, the least that holds both them and the old one.
static bool fit_plane(World *world, const Format *format, const Place *where) {
    if (world->edge != EDGE_ENDLESS || format->plane == PLANE_AS_TREE)
        return true;
    const Board *old = world->board;
    if (plane_leaves(board_plane(old)) > SQUARE_LIMIT / LEAF_SIDE / LEAF_SIDE)
        return refuse_plane(format, "the file would pass the limit of 256 MiB", where);
    const Box box = box_union(board_bounds(old), (Box){.size = board_size(old)});
    if (format->plane == PLANE_AS_SQUARES) {
        const Size far = {COORDINATE_LIMIT - SIDE_LIMIT, COORDINATE_LIMIT - SIDE_LIMIT};
        return size_holds(far, format == &RLE_FORMAT ? board_bounds(old).size : box.size) ||
               refuse_plane(format, "it spans more than 10^18 squares", where);
    }
    if (!size_is_possible(box.size))
        return refuse_plane(format, "no board is large enough", where);
    Board *board = board_new(box.size, law_states(world->law), where);
    if (!board)
        return false;
    board_add(board, old, (Point){-box.corner.row, -box.corner.column}, NULL);
    world->board = board;
    return true;
}

// Writes the game to `out`, or only counts the bytes. False if the format cannot hold it.
static bool write_game(Output *out, const Game *game, const Format *format, const Place *where) {
    Phrase name;
    if (!name_laws(game->world.law, format, where, &name))
        return false;
    Law *named = NULL;
    if (format->holds == HOLDS_NAMED_LAWS) {
        named = rule_law(text_of(name.text), where);
        if (!named)
            return false;
    }
    Buffer notes = {0};
    World world = game->world;
    const bool ready =
        notes_for_saving(&notes, buffer_text(&game->notes), game->generation, out->stream, where) &&
        fit_plane(&world, format, where);
    if (ready)
        format->write(out, &(Saving){.world = &world,
                                     .notes = buffer_text(&notes),
                                     .rule = name.text,
                                     .rule_law = named,
                                     .without_board = !settings_give_board(game->settings)});
    if (world.board != game->world.board)
        board_free(world.board);
    buffer_free(&notes);
    law_release(named);
    return ready && check_memory(!out->out_of_memory, where);
}

// Points to a format that is short enough, among those that do not write single squares. For the
// plane that is the last of them.
static bool refuse_length(const Game *game, const Format *refused, const Place *where) {
    static const Format *const SHORT[] = {&RLE_FORMAT, &WORLD_FORMAT, &MACROCELL_FORMAT};
    Phrase advice = {""};
    for (size_t i = game->world.edge == EDGE_ENDLESS ? COUNT_OF(SHORT) - 1 : 0;
         i < COUNT_OF(SHORT) && !*advice.text; i++) {
        Output count = {0};
        if (SHORT[i] != refused && write_game(&count, game, SHORT[i], SILENTLY) &&
            !output_is_too_long(&count))
            advice = phrase("save as \"%s\"", SHORT[i]->extensions[0]);
    }
    return fail(where, NULL,
                "in the format \"%s\" this board would pass the limit of %d MiB, and never open "
                "again: %s",
                refused->name, SOURCE_LIMIT_MIB,
                *advice.text ? advice.text : "no other format can hold it either");
}

static bool write_within_limit(Output out, const Game *game, const Format *format,
                               const Place *where) {
    if (!write_game(&out, game, format, where))
        return false;
    if (output_is_too_long(&out))
        return refuse_length(game, format, where);
    return true;
}

// What has gone into a stream cannot be taken back, so there the bytes are counted first.
bool save_game(const Game *game, const char *path, const Format *format, const Place *where) {
    const bool stream = replace_is_stream(path);
    if (stream && !write_within_limit((Output){.stream = true}, game, format, where))
        return false;
    Replacement replacement;
    if (!replace_begin(&replacement, path, where))
        return false;
    if (write_within_limit((Output){replacement.out, .stream = stream}, game, format, where))
        return replace_finish(&replacement, where);
    replace_abandon(&replacement);
    return false;
}
