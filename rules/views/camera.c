// A camera is a square to have in the middle, and a step of zoom. At each step a character stands
// for twice as many rows as at the one before:
//
//   step    fine                             ASCII
//   0       a square, as its symbol          the same
//   1       2 by 1 squares, as half blocks   2 by 2, by the ramp
//   2       4 by 2, as Braille               4 by 4
//   3       8 by 4, as Braille               8 by 8
//
// Characters lie on a grid that stays where it is, so a picture that moves does not change.
#include "rules/views/camera.h"

// At this step the plane is a few characters across, and their squares can still be counted.
enum { LAST_STEP = 60 };

// ---- Characters and squares

// Returns a shot that has only its style, its scale and its spacing.
static Shot shot_at(const Camera *camera, unsigned step) {
    if (step == 0 || camera->scaled)
        return (Shot){STYLE_SYMBOLS, step, {1, 1}, .spacing = 1U + camera->wide};
    if (!camera->fine)
        return (Shot){STYLE_RAMP, step, {1, 1}, .spacing = 1};
    return step == 1 ? (Shot){STYLE_HALVES, 0, {2, 1}, .spacing = 1}
                     : (Shot){STYLE_BRAILLE, step - 2, {4, 2}, .spacing = 1};
}

static Size squares_in_character(const Shot *shot) {
    return (Size){shot->dots.rows << shot->shift, shot->dots.columns << shot->shift};
}

static Point character_of(const Shot *shot, const Board *board, Point square) {
    const Size size = squares_in_character(shot);
    square = point_minus(square, board_origin(board));
    return (Point){shifted_down(square.row, bits_lowest((uint64_t)size.rows)),
                   shifted_down(square.column, bits_lowest((uint64_t)size.columns))};
}

static Box characters_of(const Shot *shot, const Board *board, Range squares) {
    return box_between(character_of(shot, board, squares.first),
                       character_of(shot, board, squares.last));
}

static Point first_square(const Shot *shot, const Board *board, Point character) {
    const Size size = squares_in_character(shot);
    return point_plus(board_origin(board),
                      (Point){character.row * size.rows, character.column * size.columns});
}

static Size characters_in(const Shot *shot, Size room) {
    return (Size){room.rows, (room.columns + shot->spacing - 1) / shot->spacing};
}

static Point middle_of(Range range) {
    const Size size = box_of(range).size;
    return point_plus(range.first, (Point){size.rows / 2, size.columns / 2});
}

// Returns the squares that may be shown.
static Range limit_of(const Camera *camera, const World *world) {
    return camera->steered || camera->following ? board_reach(world->board)
                                                : viewport_squares(camera->viewport, world);
}

// Returns where to start showing so many rows or columns, round a middle one and within a limit.
static int64_t start_within(int64_t middle, int64_t shown, int64_t first, int64_t last) {
    return MAX(MIN(middle - shown / 2, last - shown + 1), first);
}

Shot camera_shot(const Camera *camera, const World *world, Size room) {
    const Board *board = world->board;
    Shot shot = shot_at(camera, camera->step);
    const Range limit = limit_of(camera, world);
    const Range all = {character_of(&shot, board, limit.first),
                       character_of(&shot, board, limit.last)};
    const Point middle = character_of(&shot, board, camera->middle);
    room = characters_in(&shot, room);
    const Size size = {MIN(room.rows, box_of(all).size.rows),
                       MIN(room.columns, box_of(all).size.columns)};
    const Point first = {
        start_within(middle.row, size.rows, all.first.row, all.last.row),
        start_within(middle.column, size.columns, all.first.column, all.last.column)};
    const Point end =
        first_square(&shot, board, point_plus(first, (Point){size.rows, size.columns}));
    shot.characters = (Box){first, size};
    shot.squares =
        range_within((Range){first_square(&shot, board, first), point_minus(end, (Point){1, 1})},
                     board_reach(board));
    if (shot.style != STYLE_SYMBOLS)
        shot.margin = size_centred(size, room);
    return shot;
}

// ---- Fitting

// Returns the least step at which some squares fit the room.
static unsigned step_to_show(const Camera *camera, const Board *board, Range squares, Size room) {
    unsigned step = 0;
    for (; step < LAST_STEP; step++) {
        const Shot shot = shot_at(camera, step);
        if (size_holds(characters_in(&shot, room), characters_of(&shot, board, squares).size))
            break;
    }
    return step;
}

// Keeps the counters in view. So that the picture is calm, it changes only when one has left it or
// all have become far too small, and then it leaves a margin all round.
static void follow(Camera *camera, const World *world, Size room) {
    enum { MARGINS = 4, SPARE_STEPS = 1 };
    const Board *board = world->board;
    const Range counters = board_range(board);
    if (range_is_empty(counters))
        return;
    const Size inner = {room.rows - room.rows / MARGINS, room.columns - room.columns / MARGINS};
    const unsigned step = MIN(step_to_show(camera, board, counters, inner),
                              step_to_show(camera, board, board_reach(board), room));
    const bool rescale = !camera->placed || camera->step > step + SPARE_STEPS;
    if (!rescale && range_holds(camera_shot(camera, world, room).squares, counters))
        return;
    camera->step = rescale ? step : MAX(step, camera->step);
    camera->middle = middle_of(counters);
    camera->placed = true;
}

bool camera_aim(Camera *camera, const World *world, Viewport viewport, Size room,
                const Place *where) {
    if (!viewport_equals(viewport, camera->viewport))
        *camera = (Camera){camera->fine, camera->wide, camera->by_age, .viewport = viewport};
    if (!camera->steered && !camera->following) {
        if (!viewport_check(viewport, world, where))
            return false;
        const Range asked = viewport_squares(viewport, world);
        camera->following = viewport_shows_all(viewport, world);
        camera->scaled = viewport.shift > 0 && !camera->following;
        camera->middle = middle_of(asked);
        camera->step = camera->scaled ? MIN(viewport.shift, LAST_STEP)
                                      : step_to_show(camera, world->board, asked, room);
    }
    if (camera->following)
        follow(camera, world, room);
    else if (camera->steered)
        camera->step = MIN(camera->step, step_to_show(camera, world->board,
                                                      board_reach(world->board), (Size){1, 1}));
    return true;
}

// ---- Steering

static void steer(Camera *camera) {
    camera->steered = true;
    camera->following = false;
}

void camera_move(Camera *camera, const World *world, Size room, Point quarters) {
    enum { QUARTER = 4 };
    const Board *board = world->board;
    const Shot shot = camera_shot(camera, world, room);
    const Size most = characters_in(&shot, room);
    const Range all = {character_of(&shot, board, board_reach(board).first),
                       character_of(&shot, board, board_reach(board).last)};
    const Point from = middle_of(range_of(shot.characters));
    const Point to = {from.row + quarters.row * MAX(most.rows / QUARTER, 1),
                      from.column + quarters.column * MAX(most.columns / QUARTER, 1)};
    const Point square = first_square(&shot, board, range_nearest(all, to));
    camera->middle = range_nearest(
        board_reach(board), (Point){quarters.row ? square.row : camera->middle.row,
                                    quarters.column ? square.column : camera->middle.column});
    steer(camera);
}

void camera_zoom(Camera *camera, int steps) {
    camera->step = (unsigned)MIN(MAX((int)camera->step + steps, 0), LAST_STEP);
    camera->scaled = false;
    steer(camera);
}

void camera_fit(Camera *camera) {
    camera->following = true;
    camera->placed = camera->scaled = false;
}

void camera_show_square(Camera *camera, const World *world, Size room, Point square) {
    camera_zoom(camera, -LAST_STEP);
    const Range shown = camera_shot(camera, world, room).squares;
    if (square.row < shown.first.row || square.row > shown.last.row)
        camera->middle.row = square.row;
    if (square.column < shown.first.column || square.column > shown.last.column)
        camera->middle.column = square.column;
}
