// Turns a survey into characters. A dot is lit if its block has any counter, so nothing is lost
// from sight at any scale. That alone would make a large soup a solid slab, so a character is also
// the brighter, the fuller its squares are.
//
// Ages belong to the dots and not to the squares, so they too cost by the window. A dot is newborn
// when its block has changed, and from afar that tells the living parts of a pattern from its ash.
#include "rules/views/frame.h"

#include "rules/views/animation.h"

enum { OLDEST = UINT8_MAX };

// ---- Taking a frame

static bool dots_reserve(Dots *dots, size_t count) {
    if (count <= dots->capacity)
        return true;
    memory_free(dots->survey.blocks);
    dots->survey.blocks = memory_alloc(count, sizeof(BlockSum) + sizeof *dots->ages);
    dots->ages = dots->survey.blocks ? (uint8_t *)(dots->survey.blocks + count) : NULL;
    dots->capacity = dots->survey.blocks ? count : 0;
    return dots->survey.blocks != NULL;
}

// Numbers a box's squares in reading order.
static int64_t box_index(Box box, Point point) {
    return (point.row - box.corner.row) * box.size.columns + (point.column - box.corner.column);
}

// Gives each dot its age, from the frame before. One that was not in that counts as old.
static void find_ages(Dots *dots, const Dots *before, bool later) {
    const Box box = dots->survey.box;
    const Box earlier = before->survey.box;
    memset(dots->ages, OLDEST, (size_t)(box.size.rows * box.size.columns));
    if (before->survey.shift != dots->survey.shift)
        return;
    const Box both = box_of(range_within(range_of(box), range_of(earlier)));
    for (Point at = both.corner; at.row < both.corner.row + both.size.rows; at.row++) {
        const int64_t start = box_index(box, at);
        const int64_t earlier_start = box_index(earlier, at);
        for (int64_t i = 0; i < both.size.columns; i++) {
            const BlockSum now = dots->survey.blocks[start + i];
            const BlockSum then = before->survey.blocks[earlier_start + i];
            const bool same = now.least == then.least && now.counters == then.counters;
            const unsigned age = before->ages[earlier_start + i] + later;
            dots->ages[start + i] = (uint8_t)(same ? MIN(age, OLDEST) : 0);
        }
    }
}

bool frame_take(Frame *frame, const Board *board, uint64_t generation, Shot shot) {
    const Box characters = shot.characters;
    const Box box = {
        {characters.corner.row * shot.dots.rows, characters.corner.column * shot.dots.columns},
        {characters.size.rows * shot.dots.rows, characters.size.columns * shot.dots.columns}};
    if (!dots_reserve(&frame->before, (size_t)(box.size.rows * box.size.columns)))
        return false;
    const Dots spare = frame->before;
    frame->before = frame->dots;
    frame->dots = spare;
    frame->dots.survey.shift = shot.shift;
    frame->dots.survey.box = box;
    board_survey(board, &frame->dots.survey);
    find_ages(&frame->dots, &frame->before, generation != frame->generation);
    frame->shot = shot;
    frame->generation = generation;
    return true;
}

void frame_free(Frame *frame) {
    memory_free(frame->dots.survey.blocks);
    memory_free(frame->before.survey.blocks);
}

// ---- Characters

// What some dots come to together.
typedef struct {
    BlockSum sum;
    unsigned lit;    // a bit for each dot, as Braille numbers them
    unsigned ageing; // the sum of their ages' logarithms
    unsigned fading; // the dots that have gone out lately, and the youngest of those
    unsigned fading_age;
} DotGroup;

enum { FADING_FRAMES = 3 };

static DotGroup gather(const Dots *dots, Point first, Size size) {
    static const uint8_t BRAILLE_BITS[4][2] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    DotGroup group = {.fading_age = OLDEST};
    for (int64_t row = 0; row < size.rows; row++) {
        for (int64_t column = 0; column < size.columns; column++) {
            const int64_t i =
                (first.row + row) * dots->survey.box.size.columns + first.column + column;
            if (dots->survey.blocks[i].least != STATE_EMPTY) {
                block_add(&group.sum, dots->survey.blocks[i]);
                group.lit |= BRAILLE_BITS[row][column];
                group.ageing += bits_highest(2U * dots->ages[i] + 1);
            } else if (dots->ages[i] < FADING_FRAMES) {
                group.fading |= BRAILLE_BITS[row][column];
                group.fading_age = MIN(group.fading_age, dots->ages[i]);
            }
        }
    }
    return group;
}

// ---- Colours

// Few shades keep a picture calm, and short to send.
enum { SHADES = 7 };

// All that the characters of one frame have in common.
typedef struct {
    const Law *law;
    Colouring colouring;
    Ink fill;
    float least_counters[SHADES]; // of a character, for each shade
    Ink inks[STATE_LIMIT];
    Ink shades[STATE_LIMIT][SHADES];
} Inks;

// Returns a state's colour as it is, or darker or paler.
static Ink shaded(Colour colour, unsigned shade) {
    static const unsigned MOST[SHADES] = {135, 175, 215, 255, 255, 255, 255};
    static const unsigned LEAST[SHADES] = {0, 0, 0, 0, 95, 135, 175};
    const unsigned range = MOST[shade] - LEAST[shade];
    return INK_NUMBERED |
           colour_nearest((Colour){(uint8_t)(LEAST[shade] + range * colour.red / 255),
                                   (uint8_t)(LEAST[shade] + range * colour.green / 255),
                                   (uint8_t)(LEAST[shade] + range * colour.blue / 255), true});
}

// Returns the counters in a character that count as full. Where all is sparse, as it mostly is from
// afar, that is fewer by some power of four, so that the shades still differ.
static float full_character(const Frame *frame) {
    const Survey *survey = &frame->dots.survey;
    const float side = (float)(UINT64_C(1) << survey->shift);
    float most = 0;
    for (int64_t i = 0; i < survey->box.size.rows * survey->box.size.columns; i++)
        most = MAX(most, survey->blocks[i].counters);
    float full = side * side;
    while (most > 0 && most < full / 16)
        full /= 4;
    return full * (float)(frame->shot.dots.rows * frame->shot.dots.columns);
}

// Makes the inks of a frame. Life's ash, which is 3% full, has the darkest shade.
static void mix_inks(Inks *inks, const Frame *frame) {
    static const float FULLNESS[SHADES] = {0, 0.032F, 0.045F, 0.065F, 0.1F, 0.17F, 0.33F};
    const float full = full_character(frame);
    for (unsigned shade = 0; shade < SHADES; shade++)
        inks->least_counters[shade] = FULLNESS[shade] * full;
    for (unsigned state = 1; state < law_states(inks->law); state++) {
        const Colour own = law_colour(inks->law, (State)state);
        inks->inks[state] = own.given ? (Ink)(INK_RGB | own.red << 16 | own.green << 8 | own.blue)
                                      : INK_NUMBERED | colour_number((State)state);
        for (unsigned shade = 0; shade < SHADES; shade++)
            inks->shades[state][shade] = shaded(colour_of(inks->law, (State)state), shade);
    }
}

static unsigned shade_of(const Inks *inks, const DotGroup *group) {
    unsigned shade = 0;
    while (shade + 1 < SHADES && group->sum.counters >= inks->least_counters[shade + 1])
        shade++;
    return shade;
}

static bool is_fading(const Inks *inks, const DotGroup *group) {
    return inks->colouring == COLOURING_BY_AGE && !group->lit && group->fading;
}

// Chooses the colour of some dots. Ages run from pale yellow through red to blue, doubling with
// each colour, and the dead go through greys.
static Ink ink_of(const Inks *inks, const DotGroup *group, bool by_fullness) {
    static const uint8_t AGEING[] = {229, 221, 209, 168, 133, 97, 61};
    static const uint8_t FADING[FADING_FRAMES] = {240, 238, 236};
    if (is_fading(inks, group))
        return INK_NUMBERED | FADING[MIN(group->fading_age, FADING_FRAMES - 1)];
    if (!group->lit || inks->colouring == COLOURING_NONE)
        return INK_OWN;
    if (inks->colouring == COLOURING_BY_AGE)
        return INK_NUMBERED |
               AGEING[MIN(group->ageing / bits_count(group->lit), COUNT_OF(AGEING) - 1)];
    return by_fullness ? inks->shades[group->sum.least][shade_of(inks, group)]
                       : inks->inks[group->sum.least];
}

// ---- Drawing

enum { UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, FULL_BLOCK = 0x2588, BRAILLE = 0x2800 };

static Glyph halves_of(const Inks *inks, const Dots *dots, Point first) {
    const DotGroup upper = gather(dots, first, (Size){1, 1});
    const DotGroup lower = gather(dots, (Point){first.row + 1, first.column}, (Size){1, 1});
    const Ink above = ink_of(inks, &upper, false);
    const Ink below = ink_of(inks, &lower, false);
    const bool has_upper = upper.lit || is_fading(inks, &upper);
    const bool has_lower = lower.lit || is_fading(inks, &lower);
    if (!has_upper)
        return (Glyph){has_lower ? LOWER_HALF : ' ', below, INK_OWN};
    if (has_lower && above == below)
        return (Glyph){FULL_BLOCK, above, INK_OWN};
    return (Glyph){UPPER_HALF, above, below};
}

static Glyph glyph_of(const Inks *inks, const Frame *frame, Point character) {
    static const char RAMP[SHADES + 1] = ".::++*#";
    const Shot *shot = &frame->shot;
    const Point first = {character.row * shot->dots.rows, character.column * shot->dots.columns};
    if (shot->style == STYLE_HALVES)
        return halves_of(inks, &frame->dots, first);
    const DotGroup group = gather(&frame->dots, first, shot->dots);
    const Ink ink = ink_of(inks, &group, shot->style != STYLE_SYMBOLS);
    const bool shown = group.lit || is_fading(inks, &group);
    if (shot->style == STYLE_SYMBOLS) {
        const State state = is_fading(inks, &group) ? law_live(inks->law) : group.sum.least;
        return (Glyph){(uint8_t)law_symbols(inks->law)[state], shown ? ink : inks->fill, INK_OWN};
    }
    if (!shown)
        return BLANK_GLYPH;
    if (shot->style == STYLE_RAMP)
        return (Glyph){(uint8_t)RAMP[shade_of(inks, &group)], ink, INK_OWN};
    return (Glyph){BRAILLE + (group.lit ? group.lit : group.fading), ink, INK_OWN};
}

void frame_draw(const Frame *frame, const Law *law, Colouring colouring, bool faint, Glyph *glyphs,
                int64_t width) {
    enum { FAINT_FILL = INK_NUMBERED | 238 };
    const Shot *shot = &frame->shot;
    Inks inks = {law, colouring,
                 .fill = faint && colouring != COLOURING_NONE ? FAINT_FILL : INK_OWN};
    mix_inks(&inks, frame);
    for (Point at = {0, 0}; at.row < shot->characters.size.rows; at.row++) {
        Glyph *row = glyphs + (shot->margin.row + at.row) * width + shot->margin.column;
        for (at.column = 0; at.column < shot->characters.size.columns; at.column++)
            row[at.column * shot->spacing] = glyph_of(&inks, frame, at);
    }
}
