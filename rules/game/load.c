#include "rules/game/load.h"

#include "rules/formats/placement.h"
#include "rules/formats/readers.h"

// A game under a file's own laws. It takes the notes.
static Game *begin(Law *law, Notes *notes, const Place *where) {
    Game *game = game_new(&(Overrides){.law = law}, where);
    if (game) {
        game->laws_chosen = true;
        game->notes = *notes;
        *notes = (Notes){0};
    }
    return game;
}

// If the board was made, applies what the player and the file have chosen, in that precedence.
static Game *finish(Game *game, bool has_board, Edge own_edge, const Overrides *overrides,
                    const Place *where) {
    Edge edge = overrides->edge;
    if (edge == EDGE_NONE && overrides->frame.edge == EDGE_NONE)
        edge = own_edge;
    const Frame edge_alone = {.edge = overrides->frame.edge};
    if (has_board && (!overrides->law || game_set_law(game, overrides->law, edge_alone, where)) &&
        (edge == EDGE_NONE || game_set_edge(game, edge, where)))
        return game;
    game_free(game);
    return NULL;
}

Game *load_world(Script *script, const Overrides *overrides, Random *random, const Place *where) {
    Game *game = begin(script->law, &script->notes, where);
    if (!game)
        return NULL;
    const Size size = overridden_size(overrides, script->size);
    game_set_default_edge(game, EDGE_WRAP);
    const bool built = script_build(script, size, random, &game->world.board);
    return finish(game, built, script->edge, overrides, where);
}

static Game *load_pattern(Pattern *pattern, const Overrides *overrides, const Place *where) {
    Game *game = begin(pattern->law, &pattern->notes, where);
    if (!game)
        return NULL;
    const Frame frame = overrides->frame.edge != EDGE_NONE ? overrides->frame : pattern->frame;
    if (frame.edge != EDGE_NONE)
        game_set_default_edge(game, frame.edge);
    game->loose = frame.edge == EDGE_NONE && overrides->size.rows == 0;
    const bool placed =
        place_pattern(pattern, overrides->size, frame, planes_for(law_states(game->world.law)),
                      where, &game->world.board);
    // Golly keeps the comment that asks for `stop` even if the board is then made a torus.
    const bool stops = pattern->stop_edge && frame.edge == EDGE_DEAD;
    return finish(game, placed, stops ? EDGE_STOP : EDGE_NONE, overrides, where);
}

Game *load_game(Source *source, Format format, const Overrides *overrides, Random *random) {
    static bool (*const READERS[])(Source *, Pattern *) = {
        [FORMAT_RLE] = read_rle,
        [FORMAT_PLAINTEXT] = read_plaintext,
        [FORMAT_LIFE_105] = read_life_105,
        [FORMAT_LIFE_106] = read_life_106,
    };
    const Place file = whole_file(&source->place);
    Game *game = NULL;
    if (format == FORMAT_SCRIPT) {
        Script script;
        if (script_read(source, &script))
            game = load_world(&script, overrides, random, &file);
        script_free(&script);
    } else {
        Pattern pattern = {.fallback = overrides->law};
        if (READERS[format](source, &pattern))
            game = load_pattern(&pattern, overrides, &file);
        pattern_free(&pattern);
    }
    return game;
}
