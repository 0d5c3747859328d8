#include "rules/census/rim.h"

#include "rules/base/memory.h"

void rim_trim(Topology topology, Cells *cells) {
    size_t kept = 0;
    for (size_t i = 0; i < cells->count; i++)
        if (rim_encloses(topology, (Range){cells->items[i].at, cells->items[i].at}))
            cells->items[kept++] = cells->items[i];
    cells->count = kept;
}

static bool is_near_edge(Topology topology, Point point, int64_t reach) {
    return !rim_encloses(topology, range_grown((Range){point, point}, reach));
}

// The squares within `reach` of a point, by their number in reading order.
static Point around(Point point, int64_t reach, int64_t number) {
    const int64_t side = 2 * reach + 1;
    return point_plus(point, (Point){number / side - reach, number % side - reach});
}

// ---- The border

// A counter is seen across the edge by just those squares that it sees there.
static bool add_copies(Topology topology, Cell cell, Cells *cells) {
    enum { NINE = 9 };
    for (int64_t i = 0; i < NINE; i++) {
        const Point beyond = around(cell.at, 1, i);
        for (int64_t k = 0; k < NINE && is_near_edge(topology, beyond, 0); k++) {
            const Point at = around(topology_fold(topology, beyond), 1, k);
            if (is_near_edge(topology, at, 0) &&
                point_equals(topology_fold(topology, at), cell.at) &&
                !cells_add(cells, (Cell){at, cell.part, cell.state}))
                return false;
        }
    }
    return true;
}

bool rim_add_border(Topology topology, Cells *cells) {
    const size_t count = cells->count;
    for (size_t i = 0; i < count; i++)
        if (is_near_edge(topology, cells->items[i].at, 1) &&
            !add_copies(topology, cells->items[i], cells))
            return false;
    if (cells->count == count)
        return true;
    cells_sort(cells);
    size_t kept = 1;
    for (size_t i = 1; i < cells->count; i++)
        if (!point_equals(cells->items[i].at, cells->items[kept - 1].at))
            cells->items[kept++] = cells->items[i];
    cells->count = kept;
    return true;
}

// ---- Unfolding

// Lays counters of a torus on the plane, with the widest gap between them at the seam. It does so
// for the rows, and then with rows and columns changed over.
static void unwrap(Cells *cells, Size size) {
    for (unsigned axis = 0; axis < 2; axis++) {
        const int64_t side = axis ? size.columns : size.rows;
        Cell *const items = cells->items;
        int64_t widest = items->at.row + side - items[cells->count - 1].at.row;
        size_t cut = 0;
        for (size_t i = 1; i < cells->count; i++) {
            if (items[i].at.row - items[i - 1].at.row > widest) {
                widest = items[i].at.row - items[i - 1].at.row;
                cut = i;
            }
        }
        for (size_t i = 0; i < cells->count; i++)
            items[i].at = (Point){items[i].at.column, items[i].at.row + (i < cut ? side : 0)};
        cells_sort(cells);
    }
}

// On any other board each counter is laid beside one that it is near, if there is one, and else
// stays where it is. `laid` and `done` start empty.
static bool spread_out(Topology topology, const Cells *cells, Cells *laid, bool *done) {
    enum { REACH = 3, SQUARES = (2 * REACH + 1) * (2 * REACH + 1) };
    for (size_t first = 0, next = 0; first < cells->count; first++) {
        if (!done[first] && !cells_add(laid, cells->items[first]))
            return false;
        for (done[first] = true; next < laid->count * SQUARES; next++) {
            const Point at =
                around(laid->items[next / SQUARES].at, REACH, (int64_t)(next % SQUARES));
            const Point square = topology_fold(topology, at);
            const size_t found =
                (size_t)(cells_from(cells->items, cells->count, square) - cells->items);
            if (found == cells->count || done[found] ||
                !point_equals(cells->items[found].at, square))
                continue;
            done[found] = true;
            if (!cells_add(laid, (Cell){at, cells->items[found].part, cells->items[found].state}))
                return false;
        }
    }
    return true;
}

bool rim_unfold(Topology topology, Cells *cells) {
    if (topology.edge == EDGE_WRAP)
        unwrap(cells, topology.size);
    if (!edge_is_twisted(topology.edge) ||
        rim_encloses(topology, range_grown(cells_bounds(cells->items, cells->count), 3)))
        return true;
    Cells laid = {0};
    bool *done = memory_alloc(cells->count, sizeof *done);
    const bool spread =
        done && spread_out(topology, cells, &laid, done) && cells_copy(cells, &laid);
    cells_sort(cells);
    cells_free(&laid);
    memory_free(done);
    return spread;
}
