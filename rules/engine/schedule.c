#include "rules/engine/schedule.h"

#include "rules/base/memory.h"

typedef struct {
    uint32_t readers; // still to come
    uint32_t slot;
    Wire next_retired;
} Use;

typedef struct {
    const Circuit *circuit;
    Program *program;
    Use *uses;    // one for each wire
    Wire retired; // a stack of the wires whose slots are free again; WIRE_FALSE ends it
} Scheduler;

// A wire moved up or down has no slot of its own.
static Wire unmoved(const Circuit *circuit, Wire wire) {
    const Gate *gate = &circuit->gates[wire];
    return gate->kind == GATE_ABOVE || gate->kind == GATE_BELOW ? gate->in[0] : wire;
}

// Returns the number of gates that are needed.
static size_t count_readers(Scheduler *scheduler, const Wire *results) {
    const Circuit *circuit = scheduler->circuit;
    size_t needed = 0;
    for (unsigned plane = 0; plane < scheduler->program->planes; plane++)
        scheduler->uses[unmoved(circuit, results[plane])].readers++;
    for (size_t wire = circuit->count; wire-- > circuit->inputs;) {
        if (scheduler->uses[wire].readers == 0)
            continue;
        needed++;
        for (unsigned i = 0; i < GATE_INPUTS; i++)
            scheduler->uses[unmoved(circuit, circuit->gates[wire].in[i])].readers++;
    }
    return needed;
}

static uint32_t offset_of(const Scheduler *scheduler, Wire wire) {
    const GateKind kind = scheduler->circuit->gates[wire].kind;
    const uint32_t slot = scheduler->uses[unmoved(scheduler->circuit, wire)].slot;
    return slot_offset(slot) + (kind == GATE_BELOW) - (kind == GATE_ABOVE);
}

static uint32_t take_slot(Scheduler *scheduler) {
    if (scheduler->retired == WIRE_FALSE)
        return scheduler->program->slots++;
    const Use *retired = &scheduler->uses[scheduler->retired];
    scheduler->retired = retired->next_retired;
    return retired->slot;
}

static void note_read(Scheduler *scheduler, Wire wire) {
    if (--scheduler->uses[wire].readers == 0 && wire >= scheduler->circuit->inputs) {
        scheduler->uses[wire].next_retired = scheduler->retired;
        scheduler->retired = wire;
    }
}

// The output's slot is taken before the inputs' are freed: writing over a wire while it is read
// one row up would spoil it.
static void emit(Scheduler *scheduler, Wire wire) {
    const Gate *gate = &scheduler->circuit->gates[wire];
    scheduler->uses[wire].slot = take_slot(scheduler);
    Instruction instruction = {.kind = gate->kind, .out = offset_of(scheduler, wire)};
    for (unsigned i = 0; i < GATE_INPUTS; i++) {
        instruction.in[i] = offset_of(scheduler, gate->in[i]);
        note_read(scheduler, unmoved(scheduler->circuit, gate->in[i]));
    }
    scheduler->program->code[scheduler->program->length++] = instruction;
}

bool schedule(const Circuit *circuit, const Wire results[MAX_PLANES], Program *program) {
    Scheduler scheduler = {circuit, program, memory_alloc(circuit->count, sizeof(Use)), WIRE_FALSE};
    if (!scheduler.uses)
        return false;
    program->code = memory_alloc(count_readers(&scheduler, results), sizeof *program->code);
    if (program->code) {
        for (Wire wire = 0; wire < circuit->count; wire++) {
            if (wire < circuit->inputs)
                scheduler.uses[wire].slot = program->slots++;
            else if (scheduler.uses[wire].readers > 0)
                emit(&scheduler, wire);
        }
        for (unsigned plane = 0; plane < program->planes; plane++)
            program->results[plane] = offset_of(&scheduler, results[plane]);
    }
    memory_free(scheduler.uses);
    return program->code != NULL;
}
