// Golly's macrocell format: a quadtree, a node a line. Its smallest nodes are 8 by 8 pictures, or
// with more states 2 by 2. Ours are 16 by 16, so the levels below are put together and taken apart
// here. Reading and writing cost by the lines, never by the squares.
#include <assert.h>
#include <inttypes.h>

#include "rules/base/version.h"
#include "rules/board/plane.h"
#include "rules/census/apgcode.h"
#include "rules/formats/format.h"

enum { BLOCK_LEVEL = 3, BLOCK_SIDE = 8, STATE_BITS = 7 };

// Golly reads no longer line. A note that is neutralised grows by a few bytes.
enum { LINE_LIMIT = 9000 };

// lifelib numbers the states of Generations as codes do, and this says which numbers a file has.
#define NUMBERING "#CLL state-numbering"

static Claim detect_macrocell(Text line) {
    return text_starts(line, "[M2]") ? CLAIM_HEADER : CLAIM_NONE;
}

// ---- Reading

// What a line has made: from LEAF_LEVEL up a node of the tree. Below that it is the number of a
// block, which is up to 8 by 8 squares.
typedef struct {
    Node node;
    uint8_t level;
} LineNode;

typedef struct {
    Pattern *pattern;
    const Place *where;
    Tree *tree; // from the first node on
    unsigned states;
    bool lifelib; // whether it has lifelib's numbering
    ARRAY_OF(LineNode) lines;
    // Each has a word for each bit plane: a byte a row, from its top left.
    ARRAY_OF(uint64_t) blocks;
} MacrocellReader;

// Makes the tree when the first node comes, by which time the rule is known.
static bool ensure_tree(MacrocellReader *reader, bool numbered) {
    Pattern *pattern = reader->pattern;
    if (reader->tree)
        return true;
    if (numbered)
        pattern_note_numbered(pattern);
    reader->states = pattern->law ? pattern_states(pattern) : 2;
    reader->lifelib &= pattern->law && law_is_generations(pattern->law);
    pattern->tree = board_new_endless((Size){1, 1}, reader->states, reader->where);
    reader->tree = pattern->tree ? &board_plane(pattern->tree)->tree : NULL;
    return pattern->tree != NULL;
}

static bool add_block(MacrocellReader *reader, const uint64_t block[], Node *number) {
    const size_t bit_planes = reader->tree->bit_planes;
    assert(bit_planes >= 1 && bit_planes <= STATE_BITS);
    if (!check_memory(array_reserve(&reader->blocks, bit_planes), reader->where))
        return false;
    memcpy(reader->blocks.items + reader->blocks.count, block, bit_planes * sizeof *block);
    reader->blocks.count += bit_planes;
    *number = (Node)(reader->blocks.count / bit_planes);
    return true;
}

// Returns one bit plane of a block. Block 0 is empty.
static uint64_t block_plane(const MacrocellReader *reader, Node number, size_t plane) {
    return number ? reader->blocks.items[(size_t)(number - 1) * reader->tree->bit_planes + plane]
                  : 0;
}

// Reads a block that is drawn, such as "$$..*$...*$.***$". The marks of a soup cannot be predicted,
// so it does not branch on them.
static bool read_picture(MacrocellReader *reader, Text line, LineNode *made) {
    uint64_t block[STATE_BITS] = {0};
    unsigned row = 0;
    unsigned column = 0;
    for (; line.length; text_skip(&line, 1)) {
        const unsigned counter = *line.at == '*';
        const unsigned ends_row = *line.at == '$';
        if (counter + ends_row + (*line.at == '.') == 0)
            return fail(reader->where, line.at, "expected \".\", \"*\" or \"$\", found %s",
                        quote(line).text);
        if (counter * (row | column) >= BLOCK_SIDE)
            return fail(reader->where, line.at,
                        "this counter is outside its node's 8 by 8 squares");
        block[0] |= (uint64_t)counter << (row * BLOCK_SIDE + column) % WORD_BITS;
        row += ends_row;
        column = (column + 1) * !ends_row;
    }
    made->level = BLOCK_LEVEL;
    return add_block(reader, block, &made->node);
}

// Reads one of a line's four numbers: a state, or an earlier node.
static bool read_quarter(MacrocellReader *reader, Text word, unsigned level, Node *quarter) {
    uint64_t number;
    if (!text_is_number(word, 0, UINT64_MAX, &number))
        return fail(reader->where, word.at, "expected a level and four numbers, found %s",
                    quote_found(word).text);
    if (level == 1) {
        State state;
        if ((reader->lifelib &&
             !generations_decode(&number, reader->states, reader->where, word.at)) ||
            !pattern_state(reader->pattern, number, reader->states, reader->where, word.at, &state))
            return false;
        *quarter = state;
        return true;
    }
    if (number > reader->lines.count)
        return fail(reader->where, word.at, "node %s comes later: this is node %zu",
                    quote_number(word).text, reader->lines.count + 1);
    const LineNode made =
        number ? reader->lines.items[number - 1] : (LineNode){0, (uint8_t)(level - 1)};
    *quarter = made.node;
    if (made.level != level - 1)
        return fail(reader->where, word.at, "expected a node of level %u, but node %s has level %u",
                    level - 1, quote_number(word).text, made.level);
    return true;
}

// Makes a block of four smaller ones, or at level 1 of four states.
static bool join_blocks(MacrocellReader *reader, const Node quarters[QUARTERS], LineNode *made) {
    const unsigned half = 1U << (made->level - 1);
    uint64_t block[STATE_BITS] = {0};
    for (unsigned plane = 0; plane < reader->tree->bit_planes; plane++)
        for (unsigned i = 0; i < QUARTERS; i++)
            block[plane] |= (made->level == 1 ? (quarters[i] >> plane) & 1
                                              : block_plane(reader, quarters[i], plane))
                            << (i / 2 * half * BLOCK_SIDE + i % 2 * half);
    return add_block(reader, block, &made->node);
}

static Node leaf_of_blocks(MacrocellReader *reader, const Node blocks[QUARTERS]) {
    LeafPlane leaf[STATE_BITS] = {0};
    for (unsigned plane = 0; plane < reader->tree->bit_planes; plane++) {
        for (unsigned i = 0; i < QUARTERS; i++) {
            uint64_t rows = block_plane(reader, blocks[i], plane);
            for (unsigned row = i / 2 * BLOCK_SIDE; rows; row++, rows >>= BLOCK_SIDE)
                leaf[plane].rows[row] |= (uint16_t)((rows & UINT8_MAX) << (i % 2 * BLOCK_SIDE));
        }
    }
    return tree_make_leaf(reader->tree, leaf);
}

// Reads a line "level nw ne sw se".
static bool read_quarters(MacrocellReader *reader, Text line, LineNode *made) {
    const Text first = text_word(&line);
    uint64_t level;
    if (!text_is_number(first, 1, TOP_LEVEL, &level))
        return fail(reader->where, first.at,
                    "expected a node's level, from 1 to the limit of %d, found %s", TOP_LEVEL,
                    quote(first).text);
    made->level = (uint8_t)level;
    Node quarters[QUARTERS] = {0};
    for (unsigned i = 0; i < QUARTERS; i++)
        if (!read_quarter(reader, text_word(&line), made->level, &quarters[i]))
            return false;
    text_skip_blanks(&line);
    if (line.length)
        return fail(reader->where, line.at, "expected nothing after four numbers, found %s",
                    quote(line).text);
    if (level < LEAF_LEVEL)
        return join_blocks(reader, quarters, made);
    if (!check_memory(tree_reserve(reader->tree, 1, 1), reader->where))
        return false;
    made->node =
        level == LEAF_LEVEL ? leaf_of_blocks(reader, quarters) : tree_join(reader->tree, quarters);
    return true;
}

static bool read_line(MacrocellReader *reader, Text line) {
    if (text_starts(line, "[M2]") || text_starts(line, "#FRAME"))
        return true;
    if (text_eat(&line, "#G ")) {
        comment_read_epoch(reader->pattern, line);
        return true;
    }
    if (reader->tree && (is_rule_line(line) || text_starts(line, NUMBERING)))
        return fail(reader->where, line.at, "the rule must come before the nodes");
    if (text_eat(&line, NUMBERING)) {
        reader->lifelib = text_is(text_trim(line), "lifelib");
        return true;
    }
    if (is_comment_line(line))
        return comment_read(reader->pattern, line, reader->where);
    const bool numbered = is_digit(*line.at);
    LineNode made = {0};
    return ensure_tree(reader, numbered) &&
           (numbered ? read_quarters(reader, line, &made) : read_picture(reader, line, &made)) &&
           check_memory(array_add(&reader->lines, made), reader->where);
}

// Paints the squares of a root that is a leaf or less, and so has no quarters to grow by.
static void paint_small_root(MacrocellReader *reader, LineNode root) {
    const unsigned side = 1U << root.level;
    const Node leaf =
        root.level < LEAF_LEVEL ? leaf_of_blocks(reader, (Node[QUARTERS]){root.node}) : root.node;
    State states[LEAF_SIDE * LEAF_SIDE];
    for (unsigned i = 0; i < side * side; i++)
        states[i] = leaf_get(reader->tree, leaf, i / side, i % side);
    for (unsigned i = 0; i < side * side; i++)
        board_paint(reader->pattern->tree,
                    (Point){(int64_t)(i / side) - side / 2, (int64_t)(i % side) - side / 2}, 1,
                    states[i]);
}

// Makes the last node the root of the pattern's plane, and moves that into place.
static bool take_root(MacrocellReader *reader, const Place *file) {
    Pattern *pattern = reader->pattern;
    if (!ensure_tree(reader, false) ||
        !check_memory(tree_reserve(reader->tree, BRANCHES_PER_TILE, 1), file))
        return false;
    Plane *const plane = board_plane(pattern->tree);
    const LineNode last = reader->lines.count ? reader->lines.items[reader->lines.count - 1]
                                              : (LineNode){0, LEAST_ROOT_LEVEL};
    if (last.level <= LEAF_LEVEL) {
        paint_small_root(reader, last);
    } else {
        Root root = {last.node, last.level};
        while (root.level < LEAST_ROOT_LEVEL)
            root = root_grown(reader->tree, root);
        plane_set_root(plane, root_shrunk(reader->tree, root));
    }
    // The tree's middle is at 0,1 for Golly. Where our own comment puts it, it is in place already.
    pattern->has_position = true;
    pattern->position = (Point){1, 0};
    if (!pattern_has_endless_board(pattern))
        pattern->origin = (Point){0, 0};
    if (edge_is_tube(pattern->topology.edge)) // and then only along the tube or channel
        *(pattern->topology.seam.sideways ? &pattern->origin.column : &pattern->origin.row) = 0;
    if (!board_reframe(pattern->tree, board_size(pattern->tree), pattern->origin))
        return fail(file, NULL, "the origin is too far from the board: the limit is 2^61");
    pattern->origin = (Point){0, 0};
    if (!board_check(pattern->tree, file) || !plane_check_limits(plane, plane_root(plane), file))
        return false;
    pattern->bounds = board_bounds(pattern->tree);
    return true;
}

static bool read_macrocell(Source *source, Pattern *pattern) {
    MacrocellReader reader = {.pattern = pattern, .where = &source->place};
    bool read = true;
    for (Text line; read && source_filled_line(source, &line);)
        read = read_line(&reader, line);
    read = read && !source->failed && take_root(&reader, &source->file);
    array_free(&reader.lines);
    array_free(&reader.blocks);
    return read;
}

// ---- Writing. Each distinct node is written once, after its quarters. The functions return the
// number of its line, or 0 if it is empty.

typedef struct {
    Output *out;
    const Tree *tree;
    bool pictures;
    uint32_t lines;
    Memo of_nodes;
    Memo of_pieces[LEAF_LEVEL]; // by level; see write_piece
    Memo pairs;
} MacrocellWriter;

// Returns the number that a memo has for a key. If there is none, it gets `next`.
static uint32_t number_for(MacrocellWriter *writer, Memo *memo, uint64_t key, uint32_t next) {
    Population number = next;
    if (!memo_find(memo, key, &number) && !memo_add(memo, key, next))
        writer->out->out_of_memory = true;
    return (uint32_t)number;
}

static uint32_t write_quarters(MacrocellWriter *writer, unsigned level,
                               const uint32_t quarters[QUARTERS]) {
    output_format(writer->out, "%u %" PRIu32 " %" PRIu32 " %" PRIu32 " %" PRIu32 "\n", level,
                  quarters[0], quarters[1], quarters[2], quarters[3]);
    return ++writer->lines;
}

// Writes 8 by 8 squares of a leaf as a picture, unless their like has been written.
static uint32_t write_picture(MacrocellWriter *writer, Node leaf, unsigned top, unsigned left) {
    uint64_t block = 0;
    for (unsigned row = 0; row < BLOCK_SIDE; row++)
        block |= (uint64_t)(uint8_t)(leaf_filled(writer->tree, leaf, top + row) >> left)
                 << (row * BLOCK_SIDE);
    const uint32_t number =
        block ? number_for(writer, &writer->of_pieces[0], block, writer->lines + 1) : 0;
    if (number <= writer->lines)
        return number;
    for (; block; block >>= BLOCK_SIDE) {
        for (uint64_t row = block & UINT8_MAX; row; row >>= 1)
            output_repeat(writer->out, row & 1 ? '*' : '.', 1);
        output_repeat(writer->out, '$', 1);
    }
    output_repeat(writer->out, '\n', 1);
    return ++writer->lines;
}

// Writes a square part of a leaf, unless its like has been written; for level 0 it returns a state.
// Its four numbers are too many bits for a key, so each two of them are given a number first.
// NOLINTBEGIN(misc-no-recursion): these go down a level each time
static uint32_t write_piece(MacrocellWriter *writer, Node leaf, unsigned level, unsigned top,
                            unsigned left) {
    if (level == 0)
        return leaf_get(writer->tree, leaf, top, left);
    if (level == BLOCK_LEVEL && writer->pictures)
        return write_picture(writer, leaf, top, left);
    const unsigned half = 1U << (level - 1);
    uint32_t quarters[QUARTERS];
    for (unsigned i = 0; i < QUARTERS; i++)
        quarters[i] = write_piece(writer, leaf, level - 1, top + i / 2 * half, left + i % 2 * half);
    if ((quarters[0] | quarters[1] | quarters[2] | quarters[3]) == 0)
        return 0;
    if (level == LEAF_LEVEL)
        return write_quarters(writer, level, quarters);
    uint64_t key = 0;
    for (unsigned i = 0; i < QUARTERS; i += 2)
        key = key << 32 |
              number_for(writer, &writer->pairs, (uint64_t)quarters[i] << 32 | quarters[i + 1],
                         (uint32_t)writer->pairs.index.count);
    const uint32_t number = number_for(writer, &writer->of_pieces[level], key, writer->lines + 1);
    return number <= writer->lines ? number : write_quarters(writer, level, quarters);
}

static uint32_t write_node(MacrocellWriter *writer, Node node, unsigned level) {
    Population known = 0;
    if (node == 0 || writer->out->out_of_memory || memo_find(&writer->of_nodes, node, &known))
        return (uint32_t)known;
    if (level == LEAF_LEVEL)
        return number_for(writer, &writer->of_nodes, node, write_piece(writer, node, level, 0, 0));
    uint32_t quarters[QUARTERS];
    for (unsigned i = 0; i < QUARTERS; i++)
        quarters[i] = write_node(writer, tree_branch(writer->tree, node)->quarters[i], level - 1);
    return number_for(writer, &writer->of_nodes, node, write_quarters(writer, level, quarters));
}
// NOLINTEND(misc-no-recursion)

static void write_tree(Output *out, Plane *plane, const char *rule) {
    // Golly has 8 by 8 pictures only in its algorithms for two-state rule strings.
    RuleString string;
    const bool pictures =
        rule_string_parse(text_of(rule), SILENTLY, &string) && !string.numbered && !string.marking;
    const Root root = plane_root(plane);
    MacrocellWriter writer = {out, &plane->tree, pictures, .lines = 0};
    write_node(&writer, root.node, root.level);
    memo_free(&writer.of_nodes);
    memo_free(&writer.pairs);
    for (unsigned level = 0; level < LEAF_LEVEL; level++)
        memo_free(&writer.of_pieces[level]);
}

// Writes the comments, and then the plane's tree. A bounded board is first copied onto a plane.
static void write_macrocell(Output *out, const Saving *saving) {
    const World *world = saving->world;
    const Size size = board_size(world->board);
    const Point shift = point_minus(top_left_of(size), (Point){1, 0});
    Plane *plane = world->edge == EDGE_ENDLESS ? board_plane(world->board) : NULL;
    output_format(out, "[M2] (life " LIFE_VERSION ")\n#R %s%s\n", saving->rule,
                  saving_suffix(saving).text);
    if (saving->epoch.given)
        output_format(out, "#G %" PRIu64 "\n", saving->epoch.number);
    if (law_is_generations(world->law))
        output_string(out, NUMBERING " golly\n");
    notes_write(out, saving->notes,
                (NoteStyle){{"#C Name: ", "#C Author: ", "#C "}, .width = LINE_LIMIT});
    saving_write_edge(out, saving, plane ? plane->offset : point_times(shift, -1));
    if (plane) {
        write_tree(out, plane, saving->rule);
        return;
    }
    Board *copy = board_new_endless(size, law_states(world->law), SILENTLY);
    if (copy)
        board_add(copy, world->board, shift, NULL);
    if (copy && board_check(copy, SILENTLY))
        write_tree(out, board_plane(copy), saving->rule);
    else
        out->out_of_memory = true;
    board_free(copy);
}

const Format MACROCELL_FORMAT = {"mc",
                                 {".mc"},
                                 detect_macrocell,
                                 read_macrocell,
                                 write_macrocell,
                                 HOLDS_PUBLIC_LAWS,
                                 .plane = PLANE_AS_TREE};
