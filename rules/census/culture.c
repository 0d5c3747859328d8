#include "rules/census/culture.h"

#include "rules/engine/dish.h"
#include "rules/engine/growth.h"

// In steps of the dish.
enum { AGE_LIMIT = 1 << 15, LONER_INTERVAL = 8 };

// One that has been taken out of the dish.
typedef struct {
    Object object; // as it would be at age 0
    uint32_t due;  // the age until which nothing can come near it
} Ship;

struct Culture {
    const Recipe *recipe;
    Cutter *cutter;
    Dish *dish; // NULL if the recipe does not suit one

    uint64_t seed;
    uint32_t age;
    uint32_t populations[AGE_LIMIT + 1];

    Ship *away;
    size_t away_count;
    size_t away_capacity;
    uint32_t away_population; // at the end of any step
    uint32_t away_due;        // the earliest of theirs

    Objects objects; // that it has been proved to end with
    Cells cells;     // room to work in
    uint32_t proof_due;
    uint32_t failed_proofs;
};

Culture *culture_new(const Recipe *recipe, Cutter *cutter) {
    Culture *culture = memory_alloc(1, sizeof *culture);
    if (!culture)
        return NULL;
    culture->recipe = recipe;
    culture->cutter = cutter;
    if (recipe->topology.edge != EDGE_ENDLESS ||
        dish_new(cutter->zoo.tracer.law, recipe->plan.tuning.kernels, &culture->dish))
        return culture;
    culture_free(culture);
    return NULL;
}

void culture_free(Culture *culture) {
    if (!culture)
        return;
    dish_free(culture->dish);
    memory_free(culture->away);
    memory_free(culture->objects.items);
    cells_free(&culture->cells);
    memory_free(culture);
}

static uint64_t generation_of(const Culture *culture) {
    return (uint64_t)culture->age * DISH_STEP;
}

static Object ship_now(const Culture *culture, size_t number) {
    return object_after(&culture->cutter->zoo, culture->away[number].object,
                        (int64_t)generation_of(culture));
}

static bool add_counter(void *cells, Point square) {
    return cells_add(cells, (Cell){square, .state = 1});
}

static bool flip_counter(void *dish, Point square) {
    return dish_flip(dish, square, 1);
}

static bool visit_object(const Zoo *zoo, Object object, Visitor *visit, void *context) {
    const Phase *phase = phase_of(zoo, object);
    for (size_t i = 0; i < phase->count; i++)
        if (!visit(context, point_plus(phase_cells(zoo, phase)[i].at, object.origin)))
            return false;
    return true;
}

static bool list_counters(const Culture *culture) {
    Cells *cells = &culture->cutter->cells[AT_START];
    cells->count = 0;
    bool listed = dish_visit(culture->dish, add_counter, cells);
    for (size_t i = 0; i < culture->away_count && listed; i++)
        listed = visit_object(&culture->cutter->zoo, ship_now(culture, i), add_counter, cells);
    cells_sort(cells);
    return listed;
}

// Whether the cutter's counters are plainly settled, together with the ships that are away. Those
// are then its first objects.
static bool try_with_ships(const Culture *culture) {
    enum { STEPS = 16, FOR_MEETINGS = 4096 };
    Cutter *cutter = culture->cutter;
    Budget budget = {.left = FOR_MEETINGS + STEPS * (int64_t)cutter->cells[AT_START].count};
    cutter->objects.count = 0;
    for (size_t i = 0; i < culture->away_count; i++)
        if (!objects_add(&cutter->objects, ship_now(culture, i)))
            return false;
    return cutter_try(cutter, &budget);
}

// ---- Ships that are away. False means to give up.

// A gap closes by at most two squares a generation, and nothing is felt across three.
static bool watch_ship(Culture *culture, Ship *ship) {
    enum { FELT_WITHIN = 2, CLOSING = 2 * DISH_STEP };
    const Zoo *zoo = &culture->cutter->zoo;
    const Object now = ship_now(culture, (size_t)(ship - culture->away));
    const Phase *phase = phase_of(zoo, now);
    const int64_t gap = dish_clearance(culture->dish, range_moved(phase->bounds, now.origin));
    if (gap >= FELT_WITHIN + CLOSING) {
        ship->due = culture->age + (uint32_t)((gap - FELT_WITHIN) / CLOSING);
        return true;
    }
    culture->away_population -= (uint32_t)phase->count;
    *ship = culture->away[--culture->away_count];
    for (size_t i = 0; i < culture->away_count; i++)
        culture->away[i].due = 0; // it may be near the others
    return visit_object(zoo, now, flip_counter, culture->dish);
}

static bool watch_ships(Culture *culture) {
    while (culture->away_due <= culture->age) {
        for (size_t i = 0; i < culture->away_count; i++)
            if (culture->away[i].due <= culture->age && !watch_ship(culture, &culture->away[i]))
                return false;
        culture->away_due = UINT32_MAX;
        for (size_t i = 0; i < culture->away_count; i++)
            culture->away_due = MIN(culture->away_due, culture->away[i].due);
    }
    return true;
}

static bool send_away(Culture *culture, Object object) {
    const Zoo *zoo = &culture->cutter->zoo;
    Ship *away =
        array_grow(culture->away, &culture->away_capacity, culture->away_count + 1, sizeof *away);
    if (!away)
        return false;
    culture->away = away;
    away[culture->away_count++] =
        (Ship){object_after(zoo, object, -(int64_t)generation_of(culture)), 0};
    culture->away_population += (uint32_t)phase_of(zoo, object)->count;
    culture->away_due = 0;
    return visit_object(zoo, object, flip_counter, culture->dish);
}

// A loner may leave if it is only ships, which will never meet those that are away.
static bool send_ships_away(Culture *culture) {
    Cutter *cutter = culture->cutter;
    Cells *loner = &cutter->cells[AT_START];
    dish_find_loners(culture->dish);
    for (loner->count = 0; dish_visit_loner(culture->dish, add_counter, loner); loner->count = 0) {
        bool leaves = try_with_ships(culture);
        for (size_t i = culture->away_count; i < cutter->objects.count; i++) {
            const Kind *kind = &cutter->zoo.kinds[cutter->objects.items[i].kind];
            leaves &= kind_moves(kind) && DISH_STEP % kind->period == 0;
        }
        while (leaves && culture->away_count < cutter->objects.count)
            if (!send_away(culture, cutter->objects.items[culture->away_count]))
                return false;
    }
    return true;
}

// ---- The ending

static bool population_repeats(const Culture *culture, uint32_t period, uint32_t times) {
    const uint32_t *now = &culture->populations[culture->age];
    return culture->age >= period + times &&
           memcmp(now - times + 1, now - times + 1 - period, times * sizeof *now) == 0;
}

// Nearly every soup ends with periods that divide 12, and nearly all the rest with ones that divide
// 120. Any other is left to the proofs that come ever more seldom.
static bool looks_calm(const Culture *culture) {
    enum { SHORT = 12 / DISH_STEP, LONG = 120 / DISH_STEP, SELDOM = 1024 };
    const uint32_t *now = &culture->populations[culture->age];
    if (culture->age < culture->proof_due)
        return false;
    if (culture->age >= SELDOM && is_power_of_two(culture->age))
        return true;
    return (*now == now[-1] && dish_is_asleep(culture->dish)) ||
           (culture->age > SHORT && *now == now[-SHORT] && population_repeats(culture, SHORT, 4)) ||
           (culture->age > LONG && *now == now[-LONG] && population_repeats(culture, LONG, 8));
}

// Each failure doubles both the wait for the next proof and what that may cost.
static bool prove(Culture *culture) {
    enum { QUICK_TRIES = 2, MOST_DOUBLINGS = 8, STEPS = 2 };
    Cutter *cutter = culture->cutter;
    const unsigned doublings = MIN(culture->failed_proofs, MOST_DOUBLINGS);
    Budget budget = {.left = ((int64_t)culture->populations[culture->age] * STEPS) << doublings};
    cutter->cells[AT_START].count = 0;
    if (dish_visit(culture->dish, add_counter, &cutter->cells[AT_START]) && try_with_ships(culture))
        return true;
    const int64_t meeting = cutter->meeting;
    if (doublings >= QUICK_TRIES && list_counters(culture) &&
        cutter_cut(cutter, culture->recipe->topology, SETTLED_PERIOD, &budget) == VERDICT_YES)
        return true;
    culture->failed_proofs += meeting <= DISH_STEP;
    culture->proof_due =
        culture->age + (uint32_t)MIN(MAX(meeting / DISH_STEP, 1 << doublings), AGE_LIMIT);
    return false;
}

// Objects that do not part are a repeat when all have come round together.
static uint64_t latest_ending(const Culture *culture) {
    const Cutter *cutter = culture->cutter;
    uint64_t period = 1;
    if (cutter_scatters(cutter))
        return generation_of(culture);
    for (size_t i = 0; i < cutter->objects.count; i++)
        period = common_multiple(period, cutter->zoo.kinds[cutter->objects.items[i].kind].period);
    return generation_of(culture) + MIN(period, (uint64_t)INT64_MAX);
}

// ---- Playing

static bool fill_dish(Culture *culture, uint64_t seed) {
    const Recipe *recipe = culture->recipe;
    Random random = {seed, 0};
    culture->seed = seed;
    dish_clear(culture->dish);
    for (Patch patch = {0};
         scatter_next_patch(&random, recipe->topology.size, recipe->chance, &patch);)
        if (!dish_flip(culture->dish, patch.start, patch.squares))
            return false;
    culture->age = culture->proof_due = culture->failed_proofs = culture->away_population = 0;
    culture->away_count = 0;
    culture->away_due = UINT32_MAX;
    culture->populations[0] = dish_population(culture->dish);
    return true;
}

static bool step(Culture *culture) {
    const Plan *plan = &culture->recipe->plan;
    if (culture->age == AGE_LIMIT || generation_of(culture) >= plan->stop)
        return false;
    if (culture->age % LONER_INTERVAL == LONER_INTERVAL - 1 &&
        (is_interrupted(plan->interruption) || !send_ships_away(culture)))
        return false;
    if (!watch_ships(culture) || !dish_step(culture->dish))
        return false;
    culture->populations[++culture->age] =
        dish_population(culture->dish) + culture->away_population;
    return !is_power_of_two(culture->age) ||
           !growth_is_possible(culture->populations, culture->age, DISH_STEP) ||
           soup_goes_on(culture->recipe, culture->seed, generation_of(culture));
}

bool culture_play(Culture *culture, uint64_t seed, Soup *soup) {
    if (!culture->dish || !fill_dish(culture, seed))
        return false;
    do {
        if (!step(culture))
            return false;
    } while (!looks_calm(culture) || !prove(culture));
    *soup = (Soup){seed, OUTCOME_SETTLED, latest_ending(culture), .rough = true};
    return soup->generation <= culture->recipe->plan.stop &&
           soup->generation < growth_next_test(generation_of(culture));
}

// ---- The exact ending

// Plays the soup again to the last step whose population shows that it had not settled.
static bool go_back(Culture *culture) {
    const int64_t proved = (int64_t)generation_of(culture);
    uint32_t age = culture->age;
    while (age > 0 &&
           culture->populations[age] == objects_population(&culture->cutter->zoo, &culture->objects,
                                                           (int64_t)age * DISH_STEP - proved))
        age--;
    bool played = fill_dish(culture, culture->seed);
    while (played && culture->age < age)
        played = step(culture);
    return played && list_counters(culture);
}

static bool step_counters(Cutter *cutter, Soup *soup) {
    soup->generation++;
    return tracer_step(&cutter->zoo.tracer, &cutter->cells[AT_START], &cutter->spare) &&
           cells_copy(&cutter->cells[AT_START], &cutter->spare);
}

static bool play_to_repeat(Culture *culture, Soup *soup) {
    const Cells *now = &culture->cutter->cells[AT_START];
    const Cells *first = &culture->cells;
    if (!cells_copy(&culture->cells, now))
        return false;
    do {
        if (!step_counters(culture->cutter, soup))
            return false;
    } while (now->count != first->count || !cells_alike(now->items, first->items, now->count));
    soup->outcome =
        point_equals(now->items->at, first->items->at) ? OUTCOME_STABLE : OUTCOME_SPACESHIP;
    return true;
}

bool culture_refine(Culture *culture, Soup *soup) {
    Cutter *cutter = culture->cutter;
    const uint64_t proved = generation_of(culture);
    Budget budget = {.left = NO_BUDGET};
    cutter_swap_objects(cutter, &culture->objects);
    if (!go_back(culture))
        return false;
    *soup = (Soup){soup->seed, OUTCOME_SETTLED, generation_of(culture), .rough = false};
    Verdict verdict;
    while ((verdict = cutter_recall(cutter, &culture->objects, proved - soup->generation,
                                    &budget)) == VERDICT_NO)
        if (!step_counters(cutter, soup))
            return false;
    soup->population = cutter->cells[AT_START].count;
    if (soup->population == 0)
        soup->outcome = OUTCOME_EXTINCT;
    return verdict == VERDICT_YES &&
           (soup->population == 0 || cutter_scatters(cutter) || play_to_repeat(culture, soup));
}
