// What all boards have in common. The rest is passed on to a back end: stripes.c for a bounded
// board, and plane.c for the endless plane.
#include "rules/board/board.h"

#include "rules/board/storage.h"

Topology world_topology(const World *world) {
    return (Topology){board_size(world->board), world->edge, world->seam};
}

State world_get(const World *world, Point point) {
    point = topology_fold(world_topology(world), point);
    return range_has(world->board->reach, point) ? board_get(world->board, point) : STATE_EMPTY;
}

bool world_is_played_like(const World *a, const World *b) {
    return a->edge == b->edge && a->seam.sideways == b->seam.sideways &&
           a->seam.shift == b->seam.shift && law_equals(a->law, b->law);
}

// ---- Making and copying

Board *board_for(Topology topology, unsigned states, const Place *where) {
    return (edge_is_open(topology.edge) ? board_new_endless : board_new)(topology.size, states,
                                                                         where);
}

void board_free(Board *board) {
    if (board)
        board->methods->free(board);
    memory_free(board);
}

Board *board_moved(const Board *board, Size size, Point shift, const Place *where) {
    return board->methods->copy(board, size, 1U << board->bit_planes, NULL, shift, where);
}

Board *board_clone(const Board *board, const Place *where) {
    return board_moved(board, board_size(board), (Point){0, 0}, where);
}

Board *board_converted(const Board *board, Topology topology, unsigned states,
                       const State numbers[STATE_LIMIT], const Place *where) {
    if (edge_is_open(topology.edge) == board_is_endless(board))
        return board->methods->copy(board, topology.size, states, numbers, (Point){0, 0}, where);
    Board *converted = board_for(topology, states, where);
    if (converted)
        board_add(converted, board, (Point){0, 0}, numbers);
    return board_if_whole(converted, where);
}

// ---- Its shape

Size board_size(const Board *board) {
    return (Size){board->rows, board->columns};
}

bool board_is_endless(const Board *board) {
    return board->plane != NULL;
}

Range board_reach(const Board *board) {
    return board->reach;
}

void board_confine(Board *board, Topology topology) {
    board->reach = topology_reach(topology);
}

uint64_t board_bytes(const Board *board) {
    return board->methods->bytes(board);
}

// ---- Squares

State board_get(const Board *board, Point point) {
    return board->methods->get(board, point);
}

void board_paint(Board *board, Point start, uint64_t squares, State state) {
    board->methods->paint(board, start, squares, state);
}

void board_fill(Board *board, Box box, State state) {
    for (int64_t done = 0; done < box.size.columns; done += PATCH_WIDTH) {
        const uint64_t squares = bits_below((uint64_t)(box.size.columns - done));
        for (int64_t row = box.corner.row; row < box.corner.row + box.size.rows; row++)
            board_paint(board, (Point){row, box.corner.column + done}, squares, state);
    }
}

void board_add(Board *board, const Board *other, Point shift, const State numbers[STATE_LIMIT]) {
    for (Patch patch = {0}; board_next_patch(other, &patch);)
        board_paint(board, point_plus(patch.start, shift), patch.squares,
                    numbers ? numbers[patch.state] : patch.state);
}

bool board_check(Board *board, const Place *where) {
    const bool whole = !board->failed;
    board->failed = false;
    return check_memory(whole, where);
}

Board *board_if_whole(Board *board, const Place *where) {
    if (board && board_check(board, where))
        return board;
    board_free(board);
    return NULL;
}

bool board_next_span(const Board *board, Range range, Span *span) {
    return board->methods->next_span(board, range, span);
}

bool board_next_patch(const Board *board, Patch *patch) {
    return board->methods->next_patch(board, patch);
}

bool scatter_next_patch(Random *random, Size size, Chance chance, Patch *patch) {
    if (patch->width > 0 && ++patch->start.row == size.rows)
        patch->start = (Point){0, patch->start.column + PATCH_WIDTH};
    if (patch->start.column >= size.columns)
        return false;
    patch->width = (unsigned)MIN(size.columns - patch->start.column, PATCH_WIDTH);
    patch->squares = random_bits(random, chance) & bits_below(patch->width);
    return true;
}

// ---- Questions about all the counters

bool board_is_empty(Board *board) {
    return board->methods->is_empty(board);
}

Population board_population(Board *board) {
    return board->methods->population(board);
}

Population board_population_in(const Board *board, Range range) {
    return board->methods->population_in(board, range);
}

void board_count_states(Board *board, unsigned states, Population counts[STATE_LIMIT]) {
    memset(counts, 0, sizeof(Population[STATE_LIMIT]));
    if (states <= 2)
        counts[1] = board_population(board);
    else
        board->methods->count_states(board, states, counts);
}

State board_least_state(const Board *board, State least) {
    return board->methods->least_state(board, least);
}

Range board_range(const Board *board) {
    return board->methods->range(board);
}

Box board_bounds(const Board *board) {
    return box_of(board_range(board));
}

// ---- Surveys

Point board_origin(const Board *board) {
    return board->methods->origin(board);
}

void board_survey(const Board *board, Survey *survey) {
    const Size size = survey->box.size;
    memset(survey->blocks, 0, (size_t)(size.rows * size.columns) * sizeof(BlockSum));
    board->methods->survey(board, survey);
}
