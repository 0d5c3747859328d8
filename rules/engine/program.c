#include "rules/engine/program.h"

#include "rules/base/memory.h"
#include "rules/engine/fate.h"
#include "rules/engine/schedule.h"
#include "rules/engine/wiring.h"

enum { LIFE_BIRTH = 1 << 3, LIFE_SURVIVAL = 1 << 2 | 1 << 3 };
enum { LIFE_COST = 64, COUNTS_COST = 128, PLANE_COST = 64, GATE_COST = 12 };

// The mask for term n of the function that is true at `counts`: its Moebius transform.
static uint64_t coefficient(unsigned counts, unsigned n) {
    unsigned parity = 0;
    for (unsigned part = 0; part <= n; part++)
        if ((part & n) == part)
            parity ^= (counts >> part) & 1;
    return parity ? UINT64_MAX : 0;
}

static bool compile_counts(Program *program, const Law *law) {
    Fate empty;
    Fate counter;
    if (law->states > 2 || !fate_of(law, STATE_EMPTY, &empty) || !fate_of(law, 1, &counter) ||
        !fate_only_counts(&empty) || !fate_only_counts(&counter))
        return false;
    const Counts birth = fate_counts(&empty, 1);
    const Counts survival = fate_counts(&counter, 1);
    const bool is_life = birth == LIFE_BIRTH && survival == LIFE_SURVIVAL;
    program->method = is_life ? METHOD_LIFE : METHOD_COUNTS;
    program->cost = is_life ? LIFE_COST : COUNTS_COST;
    for (unsigned n = 0; n <= NEIGHBOURS; n++)
        program->terms[n] = (Term){coefficient(birth, n), coefficient(birth ^ survival, n)};
    return true;
}

static bool compile_circuit(Program *program, const Law *law) {
    Circuit circuit;
    Wire results[MAX_PLANES];
    circuit_init(&circuit, program->planes * SIDES);
    const bool done = wire_law(&circuit, law, results) && schedule(&circuit, results, program);
    circuit_free(&circuit);
    program->method = METHOD_CIRCUIT;
    program->cost = (uint64_t)program->planes * PLANE_COST + program->length * GATE_COST;
    return done;
}

bool program_compile(Program *program, const Law *law) {
    *program = (Program){.planes = law_planes(law), .fills_empty = law_fills_empty(law)};
    return compile_counts(program, law) || compile_circuit(program, law);
}

void program_free(Program *program) {
    memory_free(program->code);
    *program = (Program){0};
}
