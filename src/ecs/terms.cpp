#include "ecs/terms.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

#include <array>
#include "core/fail.hpp"
#include "ecs/names.hpp"

namespace parlor::detail {
namespace {

/// Visits one row. If that changes plain data, it puts the old bytes back and throws.
void visit_read_only(std::span<const Term> terms, RowVisitor visit) {
    const auto term = std::ranges::find_if(
        terms, [](const Term& each) { return each.can_write && each.column != nullptr && !each.type->boxed; });
    if (term == terms.end()) return visit(1);

    // Steady frames allocate nothing, so a component of an ordinary size is saved on the stack.
    std::array<std::byte, 512> on_stack;
    std::vector<std::byte> on_heap(term->type->size > on_stack.size() ? term->type->size : 0);
    std::byte* const saved = on_heap.empty() ? on_stack.data() : on_heap.data();
    std::memcpy(saved, term->column, term->type->size);
    visit_read_only({term + 1, terms.end()}, visit);
    if (std::memcmp(saved, term->column, term->type->size) == 0) return;
    std::memcpy(term->column, saved, term->type->size);
    fail("World::each changed a {} in draw, which may run any number of times per tick; change it in update",
         name_of(*term->type));
}

}  // namespace

bool bind_terms(std::span<Term> terms, Archetype& archetype, std::size_t row) {
    for (Term& term : terms) {
        if (term.need == Term::Need::entity) {
            term.column = archetype.entities().data() + row;
            term.stride = sizeof(Entity);
            continue;
        }
        const ComponentColumn* column = archetype.column(*term.type);
        if (term.need == (column != nullptr ? Term::Need::absent : Term::Need::required)) return false;
        term.column = column != nullptr ? column->cell(row) : nullptr;
        term.stride = column != nullptr ? column->stride() : 0;
        const bool is_pinned = column != nullptr && column->boxed() && !term.type->boxed;
        term.boxes = is_pinned ? static_cast<void* const*>(term.column) : nullptr;
    }
    return true;
}

void visit_bound_rows(std::span<Term> terms, std::size_t rows, bool is_drawing, RowVisitor visit) {
    const auto needs_single_rows = [&](const Term& term) {
        return term.boxes != nullptr || (is_drawing && term.can_write);
    };
    if (std::ranges::none_of(terms, needs_single_rows)) return visit(rows);
    for (std::size_t row = 0; row < rows; ++row) {
        for (Term& term : terms) {
            if (term.boxes != nullptr) {
                term.column = term.boxes[row];
            } else if (row > 0) {
                term.column = static_cast<std::byte*>(term.column) + term.stride;
            }
        }
        is_drawing ? visit_read_only(terms, visit) : visit(1);
    }
}

}  // namespace parlor::detail
