#include "rules/game/save.h"

#include "rules/board/plane.h"
#include "rules/formats/rule.h"
#include "rules/game/replace.h"

// Whether the name of a rule file would lead back to it, from a header or a RULE.
static bool check_file_name(Text name, const Place *where) {
    enum { LONGEST = 128 };
    bool plain = name.length <= LONGEST;
    for (size_t i = 0; i < name.length; i++)
        plain &= is_letter(name.at[i]) || is_digit(name.at[i]) || is_one_of(name.at[i], "_-+.()");
    if (plain && !rule_is_known(name))
        return true;
    return fail(where, NULL, "the laws would be saved as %s, which %s: rename the rule file",
                quote(name).text, plain ? "means other laws" : "is no name that a rule can have");
}

// What only Golly's formats can say of a world, if anything. Of B0, only RLE can.
static const char *golly_feature(const World *world, const Format *format) {
    if (format->holds == HOLDS_COUNTERS)
        return NULL;
    if (edge_is_open(world->edge) && law_fills_empty(world->law) && format != &RLE_FORMAT)
        return "Golly's meaning of \"B0\"";
    if (format->holds == HOLDS_PUBLIC_LAWS)
        return NULL;
    if (world->edge > EDGE_ENDLESS)
        return "this edge";
    const bool nameable = format->holds == HOLDS_NAMED_LAWS && law_is_filed(world->law);
    return law_procedure(world->law) && !nameable ? "these laws" : NULL;
}

// Checks that the format can hold the laws and the edge, and gives the laws' name if it needs one.
static bool name_laws(const World *world, const Format *format, const Place *where, Phrase *name) {
    const Law *law = world->law;
    const char *const feature = golly_feature(world, format);
    *name = (Phrase){""};
    if (feature)
        return fail(where, NULL, "the format \"%s\" cannot hold %s: save as \".rle\"", format->name,
                    feature);
    if (format->holds == HOLDS_COUNTERS && law_states(law) > 2)
        return fail(where, NULL,
                    "the format \"%s\" holds only counters, and these laws have %u states: save as "
                    "\"%s\"",
                    format->name, law_states(law),
                    golly_feature(world, &WORLD_FORMAT) ? ".rle" : ".world");
    if (format->holds == HOLDS_COUNTERS || format->holds == HOLDS_ANY_LAWS)
        return true;
    if (!rule_name(law, format->holds == HOLDS_NAMED_LAWS, where, name))
        return false;
    if (*name->text == '\0')
        return fail(where, NULL,
                    "the format \"%s\" has no name for these laws: save as \".world\"%s",
                    format->name, world->edge > EDGE_ENDLESS ? ", with another edge" : "");
    Phrase own;
    return !law_is_filed(law) || (rule_own_name(law, where, &own) &&
                                  (!*own.text || check_file_name(law_name(law), where)));
}

bool save_check(const Game *game, const Format *format, const Place *where) {
    Phrase name;
    return format == &GIF_FORMAT || name_laws(&game->world, format, where, &name);
}

// Golly's B0 laws need to know which generation they are at.
static Epoch epoch_of(const Game *game) {
    const World *world = &game->world;
    const uint64_t sum = game->epoch.number + game->generation;
    return (Epoch){game->epoch.number > GENERATION_LIMIT - game->generation ? sum % 2 : sum,
                   game->epoch.given || (edge_is_open(world->edge) && law_fills_empty(world->law))};
}

static bool refuse_plane(const Format *format, const char *reason, const Place *where) {
    return fail(where, NULL, "the format \"%s\" cannot hold this game, since %s: save as \".mc\"",
                format->name, reason);
}

// Checks that a format can hold an endless world. If it needs the counters on the board, the world
// is given a new board, the least that holds both them and the old one.
static bool fit_plane(World *world, const Format *format, const Place *where) {
    if (!edge_is_open(world->edge) ||
        (world->edge == EDGE_ENDLESS && format->plane == PLANE_AS_TREE))
        return true;
    const Board *old = world->board;
    if (plane_leaves(board_plane(old)) > SQUARE_LIMIT / LEAF_SIDE / LEAF_SIDE)
        return refuse_plane(format, "the file would pass the limit of 256 MiB", where);
    if (format->plane == PLANE_AS_TREE)
        return true;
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

// Laws that fill an empty board would play another game on any other.
static bool needs_board(const Game *game) {
    return settings_give_board(game->settings) || law_fills_empty(game->world.law);
}

// Writes the game to `out`, or only counts the bytes. False if the format cannot hold it.
static bool write_game(Output *out, const Game *game, const Format *format, const Place *where) {
    Phrase name;
    if (!name_laws(&game->world, format, where, &name))
        return false;
    Law *named = NULL;
    if (format->holds == HOLDS_NAMED_LAWS) {
        const Text rule = text_of(name.text);
        named = rule_is_known(rule) ? rule_law(rule, where) : law_hold(game->world.law);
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
                                     .without_board = !needs_board(game),
                                     .epoch = epoch_of(game)});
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
    out.place = *where;
    if (!write_game(&out, game, format, where) || is_cancelled(where))
        return false;
    if (output_is_too_long(&out))
        return refuse_length(game, format, where);
    return true;
}

// What has gone into a stream cannot be taken back, so there the bytes are counted first.
bool save_game(const Game *game, const char *path, const Format *format, const Place *where) {
    const Law *law = game->world.law;
    const bool stream = replace_is_stream(path);
    if (format->holds == HOLDS_PUBLIC_LAWS && law_states(law) > 2 && law_fills_empty(law) &&
        !law_procedure(law) && rule_string_of(law, &(Phrase){""}))
        warn(where, NULL,
             "Golly will not open this file: it has no \"B0\" with more than two states");
    if (stream && !write_within_limit((Output){.stream = true}, game, format, where))
        return false;
    Replacement replacement;
    if (!replace_begin(&replacement, path, where))
        return false;
    if (where->listener && where->listener->cancellation)
        replace_admit_signals(&replacement);
    if (write_within_limit((Output){replacement.out, .stream = stream}, game, format, where))
        return replace_finish(&replacement, where);
    replace_abandon(&replacement);
    return false;
}
