// Saves a game, on the rule that what is written must open again as the same game. So it checks
// that the format holds the laws, the edge and the extent, that the laws' name leads back to them
// from where the file will lie, and that the file stays within the limit on input.
#include "rules/game/save.h"

#include "rules/game/replace.h"

// ---- The laws

// Whether a name is short enough for a rule, and has only the characters that one may have.
static bool is_plain_name(Text name) {
    bool plain = name.length <= RULE_LENGTH_LIMIT;
    for (size_t i = 0; i < name.length; i++)
        plain &= is_letter(name.at[i]) || is_digit(name.at[i]) || is_one_of(name.at[i], "_-+.()");
    return plain;
}

// Whether the text of the rule is to follow the pattern.
static bool is_inline(const Law *law, const Format *format, Text name) {
    return format->holds_rule && law_naming(law) == NAMED_IN_PATTERN &&
           text_equals(name, law_name(law));
}

// Checks that the name leads back to the law, by looking for it as the file's reader will. Where a
// stream ends up is not known, so there a rule file need only be one that a search can find.
static bool check_name(const Law *law, Text name, Destination to, const Place *where) {
    const bool is_own = law_is_filed(law) && text_equals(name, law_name(law));
    if (is_own ? is_inline(law, to.format, name) : rule_is_string(name))
        return true;
    if (law_is_filed(law) && !is_plain_name(name))
        return fail(where, NULL,
                    "the laws would be saved as %s, which is no name that a rule can have: rename "
                    "the rule file",
                    quote(name).text);
    // A name of ours would silently give our laws as soon as the save left its rule file.
    const bool ours = is_own && rule_is_known(name) && rule_is_public(name);
    const bool stream = replace_is_stream(to.path);
    const SearchPath search_path = {stream || ours ? NULL : to.path, .listed = to.rule_folders};
    const Place place = place_kept(where, NULL);
    Law *found = NULL;
    RuleSearch search = RULE_UNREADABLE;
    if (to.format->holds != HOLDS_NAMED_LAWS || !rule_is_known(name))
        search = rule_find(name, search_path, &place, &found);
    else if ((found = rule_law(name, &place)) != NULL)
        search = RULE_FOUND;
    const bool same = found && law_means_same(found, law);
    law_release(found);
    if (same || (search == RULE_UNKNOWN && stream && law_naming(law) == NAMED_BY_FILE))
        return true;
    if (search == RULE_FOUND)
        return fail(where, NULL,
                    "the laws would be saved as %s, which means other laws: rename the rule "
                    "file",
                    quote(name).text);
    if (search == RULE_UNKNOWN)
        complain(where, NULL, "the laws would be saved as %s, which would not be found: %s",
                 quote(name).text,
                 law_naming(law) == NAMED_IN_PATTERN
                     ? "save as \".rle\", which holds the rule too"
                     : phrase("put the rule beside the save, as \"%.*s.rule\"", (int)name.length,
                              name.at)
                           .text);
    return false;
}

// Names what a world has that this format lacks and Golly's formats can hold, or returns NULL.
static const char *golly_feature(const World *world, const Format *format) {
    if (edge_is_open(world->edge) && law_fills_empty(world->law) && !format->holds_epoch &&
        (format->holds != HOLDS_COUNTERS || law_alternates(world->law)))
        return "Golly's meaning of \"B0\"";
    if (format->holds == HOLDS_COUNTERS || format->holds == HOLDS_PUBLIC_LAWS)
        return NULL;
    if (world->edge > EDGE_ENDLESS)
        return "this edge";
    const bool nameable = format->holds == HOLDS_NAMED_LAWS && law_is_filed(world->law);
    const bool unscripted =
        law_procedure(world->law) || (format->holds == HOLDS_ANY_LAWS && law_ranged(world->law));
    return unscripted && !nameable ? "these laws" : NULL;
}

// Returns the whole of a name that rule_name has found. A rule string may have been cut short.
static Text whole_name(const Law *law, const Phrase *name) {
    return !law_is_filed(law) && law_name(law).length >= sizeof name->text ? law_name(law)
                                                                           : text_of(name->text);
}

// Checks that the suffix of Golly's formats would give the board its own size again.
static bool check_suffix(const World *world, const Format *format, Text name, const Place *where) {
    const Size size = board_size(world->board);
    if (format->holds != HOLDS_PUBLIC_LAWS || !*suffix_of(world_topology(world)).text ||
        size_equals(suffix_size(name, size), size))
        return true;
    return fail(
        where, NULL,
        "the format \"%s\" cannot hold a board with a side below twice the range: save as \".txt\"",
        format->name);
}

// Checks that the format can hold the laws and the edge, and gives the laws' name if it needs one.
static bool name_laws(const World *world, Destination to, const Place *where, Phrase *name) {
    const Format *format = to.format;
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
    if (format->holds == HOLDS_ANY_LAWS)
        return true;
    if (!rule_name(law, format->holds == HOLDS_NAMED_LAWS, where, name))
        return false;
    if (*name->text == '\0')
        return fail(where, NULL,
                    "the format \"%s\" has no name for these laws: save as \".world\"%s",
                    format->name, world->edge > EDGE_ENDLESS ? ", with another edge" : "");
    return check_name(law, whole_name(law, name), to, where) &&
           check_suffix(world, format, whole_name(law, name), where);
}

bool save_check(const Game *game, Destination to, const Place *where) {
    Phrase name;
    return to.format->picture || name_laws(&game->world, to, where, &name);
}

// ---- Writing

// Returns the generation that the file is to state. Golly's B0 laws need to know it.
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
    if (board_leaves(old) > SQUARE_LIMIT / LEAF_SQUARES)
        return refuse_plane(format, "the file would pass the limit of 256 MiB", where);
    if (format->plane == PLANE_AS_TREE)
        return true;
    const Box box = box_union(board_bounds(old), (Box){.size = board_size(old)});
    if (format->plane == PLANE_AS_SQUARES) {
        const Size far = {COORDINATE_LIMIT - SIDE_LIMIT, COORDINATE_LIMIT - SIDE_LIMIT};
        return size_holds(far, format->crops ? board_bounds(old).size : box.size) ||
               refuse_plane(format, "it spans more than 10^18 squares", where);
    }
    if (!size_is_possible(box.size))
        return refuse_plane(format, "no board is large enough", where);
    Board *board = board_new(box.size, law_states(world->law), where);
    if (!board)
        return false;
    board_add(board, old, point_times(box.corner, -1), NULL);
    world->board = board;
    return true;
}

// Whether the save must state the board. Laws that fill an empty one play another game on any
// other, and those with a range would open on the plane.
static bool needs_board(const Game *game) {
    return settings_give_board(game->settings) || law_fills_empty(game->world.law) ||
           law_ranged(game->world.law);
}

// Writes the game to `out`, or only counts the bytes. False if the format cannot hold it.
static bool write_game(Output *out, const Game *game, Destination to, const Place *where) {
    const Format *format = to.format;
    Phrase name;
    if (!name_laws(&game->world, to, where, &name))
        return false;
    const Text rule = whole_name(game->world.law, &name);
    Law *named = NULL;
    if (format->holds == HOLDS_NAMED_LAWS) {
        named = rule_is_known(rule) ? rule_law(rule, where) : law_hold(game->world.law);
        if (!named)
            return false;
    }
    Buffer notes = {0};
    Buffer inline_rule = {0};
    World world = game->world;
    const bool ready =
        (!is_inline(world.law, format, rule) ||
         check_memory((out->stream ? buffer_add_escaped : buffer_add)(&inline_rule,
                                                                      law_definition(world.law)),
                      where)) &&
        notes_for_saving(&notes, buffer_text(&game->notes), game->generation, out->stream, where) &&
        fit_plane(&world, format, where);
    if (ready)
        format->write(out, &(Saving){.world = &world,
                                     .notes = buffer_text(&notes),
                                     .rule = rule.at,
                                     .inline_rule = buffer_text(&inline_rule),
                                     .rule_law = named,
                                     .without_board = !needs_board(game),
                                     .epoch = epoch_of(game)});
    if (world.board != game->world.board)
        board_free(world.board);
    buffer_free(&notes);
    buffer_free(&inline_rule);
    law_release(named);
    return ready && check_memory(!out->out_of_memory, where);
}

// Reports that the file would be too long, and points to a format that is short enough. Only those
// that do not write single squares are tried, and for the plane only the last of them.
static bool refuse_length(const Game *game, Destination to, const Place *where) {
    const Format *refused = to.format;
    static const Format *const SHORT[] = {&RLE_FORMAT, &WORLD_FORMAT, &MACROCELL_FORMAT};
    Phrase advice = {""};
    for (size_t i = game->world.edge == EDGE_ENDLESS ? COUNT_OF(SHORT) - 1 : 0;
         i < COUNT_OF(SHORT) && !*advice.text; i++) {
        Output count = {0};
        to.format = SHORT[i];
        if (SHORT[i] != refused && write_game(&count, game, to, SILENTLY) &&
            !output_is_too_long(&count))
            advice = phrase("save as \"%s\"", SHORT[i]->extensions[0]);
    }
    return fail(where, NULL,
                "in the format \"%s\" this board would pass the limit of %d MiB, and never open "
                "again: %s",
                refused->name, SOURCE_LIMIT_MIB,
                *advice.text ? advice.text : "no other format can hold it either");
}

// Writes or counts the file, and fails if it passes the limit on input.
static bool write_within_limit(Output out, const Game *game, Destination to, const Place *where) {
    out.place = *where;
    if (!write_game(&out, game, to, where) || is_cancelled(where))
        return false;
    if (output_is_too_long(&out))
        return refuse_length(game, to, where);
    return true;
}

bool save_game(const Game *game, Destination to, const Place *where) {
    const Law *law = game->world.law;
    const bool stream = replace_is_stream(to.path);
    if (to.format->holds == HOLDS_PUBLIC_LAWS && law_states(law) > 2 && law_fills_empty(law) &&
        !law_procedure(law) && !rule_is_larger_than_life(law) && rule_string_of(law, &(Phrase){""}))
        warn(where, NULL,
             "Golly will not open this file: it has no \"B0\" with more than two states");
    // What has gone into a stream cannot be taken back, so there the bytes are counted first.
    if (stream && !write_within_limit((Output){.stream = true}, game, to, where))
        return false;
    Replacement replacement;
    if (!replace_begin(&replacement, to.path, where))
        return false;
    if (write_within_limit((Output){replacement.out, .stream = stream}, game, to, where))
        return replace_finish(&replacement, where);
    replace_abandon(&replacement);
    return false;
}
