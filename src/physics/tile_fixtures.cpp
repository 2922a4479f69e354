#include "physics/tile_fixtures.hpp"

#include <algorithm>
#include <utility>

namespace parlor::detail {
namespace {

constexpr float cells_in_a_chunk = 4;
/// A chunk that no body is near is kept for so many steps, in case one comes back.
constexpr int most_idle_steps = 16;

bool is_same_piece(const TilePiece& a, const TilePiece& b) {
    return a.box == b.box && a.slope_start == b.slope_start && a.slope_end == b.slope_end && a.solidity == b.solidity &&
           a.tile == b.tile && a.polygon.count == b.polygon.count && (a.polygon.count == 0 || a.polygon == b.polygon);
}

}  // namespace

TileFixtures::TileFixtures(SolverBody& body, const ColliderFixtures& owner)
    : body_(body), owner_(owner), chunk_size_(owner.source.tiles->spacing() * cells_in_a_chunk) {
    body_.world_.tile_maps_.push_back(this);
}

TileFixtures::~TileFixtures() { std::erase(body_.world_.tile_maps_, this); }

void TileFixtures::begin_step() {
    const Rect bounds = owner_.source.tiles->bounds();
    first_chunk_ = Vec2i::floor(bounds.position() / chunk_size_);
    last_chunk_ = Vec2i::floor(bounds.end() / chunk_size_);
    origin_ = body_.pose().position + owner_.source.transform.position;
    // A map that moves comes to meet the body, and a cell more covers what joints and pushes add to its speed.
    margin_ = body_.velocity().length() * body_.world_.dt + chunk_size_ / cells_in_a_chunk;
    just_wanted_.fill(std::nullopt);
}

void TileFixtures::want(Vec2 point, float reach) {
    const Vec2 center = point - origin_;
    const Vec2 corner{reach + margin_, reach + margin_};
    const Vec2i first = Vec2i::floor((center - corner) / chunk_size_);
    const Vec2i last = Vec2i::floor((center + corner) / chunk_size_);
    for (std::int64_t y = std::max(first.y, first_chunk_.y); y <= std::min(last.y, last_chunk_.y); ++y) {
        for (std::int64_t x = std::max(first.x, first_chunk_.x); x <= std::min(last.x, last_chunk_.x); ++x) {
            const Place place{static_cast<int>(y), static_cast<int>(x)};
            std::optional<Place>& known = just_wanted_[static_cast<std::size_t>(y * 23 + x) % just_wanted_.size()];
            if (std::exchange(known, place) != place) chunks_[place].idle_steps = 0;
        }
    }
}

void TileFixtures::update() {
    for (auto each = chunks_.begin(); each != chunks_.end();) {
        auto& [place, chunk] = *each;
        if (++chunk.idle_steps <= most_idle_steps) {
            read(place, chunk);
            ++each;
        } else {
            for (const TilePiece& piece : chunk.pieces) release(piece);
            each = chunks_.erase(each);
        }
    }
}

void TileFixtures::clear() {
    for (const auto& [cell, shared] : pieces_) {
        for (const Piece& piece : shared.pieces) body_.body_->DestroyFixture(piece.fixture);
    }
    pieces_.clear();
    chunks_.clear();
}

void TileFixtures::read(Place place, Chunk& chunk) {
    const Vec2 corner = Vec2i{place.second, place.first} * chunk_size_;
    // A hair less than the chunk, which spares reading the ring of cells that only touch it.
    const Rect area = Rect{corner.x, corner.y, chunk_size_, chunk_size_}.grown(-chunk_size_ / 1024);
    scratch_.clear();
    owner_.source.tiles->each_piece(area, [&](const TilePiece& piece) {
        if (piece.solidity != Solidity::open) scratch_.push_back(piece);
    });
    if (std::ranges::equal(scratch_, chunk.pieces, is_same_piece)) return;
    // In this order, a piece that is in both keeps its fixture.
    for (const TilePiece& piece : scratch_) acquire(piece);
    for (const TilePiece& piece : chunk.pieces) release(piece);
    chunk.pieces = scratch_;
}

std::multimap<TileFixtures::Cell, TileFixtures::SharedPiece>::iterator TileFixtures::find(const TilePiece& piece) {
    const Cell cell{piece.tile.layer, piece.tile.cell.y, piece.tile.cell.x};
    const auto [first, end] = pieces_.equal_range(cell);
    const auto found =
        std::find_if(first, end, [&](const auto& each) { return is_same_piece(each.second.source, piece); });
    return found != end ? found : pieces_.emplace(cell, SharedPiece{piece, {}});
}

void TileFixtures::acquire(const TilePiece& piece) {
    SharedPiece& shared = find(piece)->second;
    if (shared.chunks++ > 0) return;
    const ConvexShape part = placed_part(piece.shape(), owner_.source.transform.position, body_.world_.meters_per_unit);
    for (const ConvexShape& outline : solver_outlines(part))
        shared.pieces.push_back({outline, &owner_, piece.tile, piece.solidity == Solidity::one_way});
    for (Piece& each : shared.pieces) {
        create_fixture(each, *body_.body_);
        body_.wake_neighbors(each);
    }
}

void TileFixtures::release(const TilePiece& piece) {
    const auto shared = find(piece);
    if (--shared->second.chunks > 0) return;
    for (const Piece& each : shared->second.pieces) body_.body_->DestroyFixture(each.fixture);
    pieces_.erase(shared);
}

}  // namespace parlor::detail
