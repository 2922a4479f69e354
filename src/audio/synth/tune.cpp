// Tunes as text. The format is in docs/sound.md.
#include <algorithm>
#include <cmath>
#include <optional>

#include "audio/source.hpp"
#include "audio/synth/synth.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/numbers.hpp"
#include "core/strings/suggest.hpp"
#include "core/strings/utf8.hpp"

namespace parlor {
namespace detail::audio {
namespace {

constexpr double max_tune_seconds = 600;
constexpr double max_note_seconds = 3600;  ///< Of all its notes together, which is what takes time to make.
constexpr std::size_t max_notes = 100'000;
constexpr std::size_t max_parts = 64;
constexpr int max_repeats = 1000;
constexpr std::array<std::string_view, 5> wave_names{"square", "triangle", "saw", "sine", "noise"};

using Words = std::span<const std::string_view>;

struct Note {
    float frequency;
    std::int64_t first_step;
    std::int64_t steps;
    int line;
};

/// One voice of a tune.
struct Part {
    std::string name{};
    Tone tone{.volume = 0.25f};
    float gate = 0.9f;  ///< The share of a note's last step for which it is held.
    std::vector<Note> notes{};
    std::int64_t steps = 0;
    std::size_t sounding = 0;  ///< How many of the last notes a "-" would hold.
};

/// Up to a comment. A # inside a word is a sharp.
std::vector<std::string_view> words_in(std::string_view line) {
    std::vector<std::string_view> words;
    for (std::size_t at = 0;
         (at = line.find_first_not_of(" \t\r|", at)) != std::string_view::npos && line[at] != '#';) {
        std::size_t end = std::min(line.find_first_of(" \t\r|:", at), line.size());
        if (line.substr(end).starts_with(':')) ++end;
        words.push_back(line.substr(at, end - at));
        at = end;
    }
    return words;
}

template <typename Number>
std::optional<Number> number_in(std::string_view word) {
    Number number = 0;
    const auto [end, error] = number_from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

float value_for(std::string_view setting, std::string_view word) {
    const std::optional<float> value = number_in<float>(word);
    if (!value) fail("{} needs a number, such as 0.5, not \"{}\"", setting, printable(word));
    return *value;
}

float frequency_of(std::string_view note) {
    constexpr std::string_view scale = "c d ef g a b";
    const std::string name = ascii_lower(note);
    const std::size_t degree = name.empty() ? std::string_view::npos : scale.find(name[0]);
    const std::string_view accidental = name.size() > 1 ? std::string_view(name).substr(1, name.size() - 2) : "";
    const bool is_sharp = accidental == "#" || accidental == "♯";
    const bool is_flat = accidental == "b" || accidental == "♭";
    if (degree == std::string_view::npos || name.back() < '0' || name.back() > '9' ||
        !(accidental.empty() || is_sharp || is_flat))
        fail("\"{}\" is not a note; write a letter from A to G, any # or b, and an octave from 0 to 9, like C4 or F#5",
             printable(note));
    const int from_a4 =
        static_cast<int>(degree) + (is_sharp ? 1 : 0) - (is_flat ? 1 : 0) + 12 * (name.back() - '4') - 9;
    return 440 * ratio_of(static_cast<float>(from_a4));
}

/// Calls `take` with each piece between the separators.
template <typename Take>
void for_each_piece(std::string_view text, char separator, const Take& take) {
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        take(text.substr(start, end - start));
        start = end + 1;
    }
}

void set(Part& part, std::string_view setting, std::string_view word) {
    Tone& tone = part.tone;
    const std::array<std::pair<std::string_view, float*>, 13> fields{{{"volume", &tone.volume},
                                                                      {"attack", &tone.envelope.attack},
                                                                      {"decay", &tone.envelope.decay},
                                                                      {"sustain", &tone.envelope.sustain},
                                                                      {"release", &tone.envelope.release},
                                                                      {"duty", &tone.duty},
                                                                      {"slide", &tone.slide},
                                                                      {"vibrato", &tone.vibrato},
                                                                      {"vibrato_rate", &tone.vibrato_rate},
                                                                      {"arpeggio_step", &tone.arpeggio_step},
                                                                      {"low_pass", &tone.low_pass},
                                                                      {"low_pass_slide", &tone.low_pass_slide},
                                                                      {"gate", &part.gate}}};
    if (setting == "arpeggio")
        return for_each_piece(word, ',',
                              [&](std::string_view piece) { tone.arpeggio.push_back(value_for(setting, piece)); });
    std::vector<std::string_view> names{"arpeggio"};
    for (const auto& [name, field] : fields) {
        names.push_back(name);
        if (name != setting) continue;
        *field = value_for(setting, word);
        return;
    }
    fail("a voice has no setting \"{}\"{}", printable(setting), did_you_mean(setting, names));
}

class Tune {
public:
    void read_line(Words words) {
        ++line;
        if (words.empty()) return;
        const std::string first = ascii_lower(words[0]);
        if (first.ends_with(':')) return add_steps(part_named(first.substr(0, first.size() - 1)), words.subspan(1));
        if (first == "voice") return add_part(words.subspan(1));
        if (first == "tempo") return set_number(tempo_, words, 1, 1000);
        if (first == "steps") return set_number(steps_a_beat_, words, 0.25f, 64);
        if (first == "loop" && words.size() == 1) {
            loops_ = true;
            return;
        }
        if (parts_.empty()) parts_.emplace_back();
        add_steps(parts_[latest_], words);
    }

    Sound render() {
        std::int64_t steps = 0;
        for (const Part& part : parts_) steps = std::max(steps, part.steps);
        if (note_count_ == 0) fail("it has no notes");
        if (seconds_of(steps) > max_tune_seconds)
            fail("it lasts {:.0f} s; the limit is {}", seconds_of(steps), max_tune_seconds);

        std::size_t length = frame_of(steps);
        double work = 0;
        for_each_note([&](const Tone& tone, std::size_t first) {
            if (tone.seconds + tone.envelope.release > max_tone_seconds)
                fail("a note lasts over {} s, which is the limit", max_tone_seconds);
            check_tone(tone);
            if (!loops_) length = std::max(length, first + frames_of(tone));
            work += tone.seconds + tone.envelope.release;
            if (work > max_note_seconds) fail("its notes last over {} s in all, which is the limit", max_note_seconds);
        });
        std::vector<float> track(length);
        for_each_note([&](const Tone& tone, std::size_t first) { add_tone(tone, track, first); });
        return Sound(track);
    }

    int line = 0;

private:
    double seconds_of(std::int64_t steps) const {
        return static_cast<double>(steps) * 60 / tempo_.value_or(120) / steps_a_beat_.value_or(2);
    }
    std::size_t frame_of(std::int64_t step) const {
        return static_cast<std::size_t>(std::llround(seconds_of(step) * mix_rate));
    }

    template <typename Visit>
    void for_each_note(const Visit& visit) {
        for (Part& part : parts_) {
            for (const Note& note : part.notes) {
                line = note.line;
                part.tone.frequency = note.frequency;
                part.tone.seconds = static_cast<float>(seconds_of(note.steps) - seconds_of(1) * (1 - part.gate));
                part.tone.seed = static_cast<std::uint64_t>(note.first_step);
                visit(part.tone, frame_of(note.first_step));
            }
        }
    }

    static void set_number(std::optional<float>& number, Words words, float low, float high) {
        if (words.size() != 2) fail("{} needs one number", words[0]);
        if (number) fail("{} is set twice, but holds for the whole tune", words[0]);
        number = value_for(words[0], words[1]);
        check_within(words[0], *number, low, high);
    }

    Part& part_named(const std::string& name) {
        std::vector<std::string_view> names;
        for (latest_ = 0; latest_ < parts_.size(); ++latest_) {
            if (parts_[latest_].name == name) return parts_[latest_];
            names.push_back(parts_[latest_].name);
        }
        const std::string hint = did_you_mean(name, names);
        fail("there is no voice \"{}\"{}", printable(name),
             hint.empty() ? "; make it first, with a line like: voice NAME square" : hint);
    }

    void add_part(Words words) {
        if (words.size() < 2) fail("a voice needs a name and a wave, like: voice lead square");
        if (parts_.size() == max_parts) fail("a tune has at most {} voices", max_parts);
        Part part{.name = ascii_lower(words[0])};
        if (std::ranges::count(parts_, part.name, &Part::name) > 0)
            fail("there is a voice \"{}\" already", printable(part.name));
        const auto wave = std::ranges::find(wave_names, ascii_lower(words[1])) - wave_names.begin();
        if (wave == std::ssize(wave_names))
            fail("there is no wave \"{}\"; use square, triangle, saw, sine or noise", printable(words[1]));
        part.tone.wave = static_cast<Wave>(wave);
        for (std::size_t at = 2; at < words.size(); at += 2)
            set(part, ascii_lower(words[at]), at + 1 < words.size() ? words[at + 1] : "");
        check_tone(part.tone);
        check_within("gate", part.gate, 0, 1);
        latest_ = parts_.size();
        parts_.push_back(std::move(part));
    }

    void add_steps(Part& part, Words words) {
        int repeats = 1;
        if (!words.empty() && (words.back()[0] == 'x' || words.back()[0] == 'X')) {
            repeats = number_in<int>(words.back().substr(1)).value_or(0);
            if (repeats < 1 || repeats > max_repeats)
                fail("\"{}\" is not a repeat; write from x1 to x{}", printable(words.back()), max_repeats);
            words = words.first(words.size() - 1);
        }
        while (repeats-- > 0) {
            for (const std::string_view word : words) add_step(part, word);
        }
    }

    void add_step(Part& part, std::string_view word) {
        if (++step_count_ > 10 * max_notes) fail("a tune has at most {} steps", 10 * max_notes);
        if (word == "-") {
            for (Note& note : std::span(part.notes).last(part.sounding)) ++note.steps;
        } else {
            part.sounding = 0;
        }
        if (word != "-" && word != ".") {
            for_each_piece(word, '+', [&](std::string_view note) {
                if (++note_count_ > max_notes) fail("a tune has at most {} notes", max_notes);
                if (++part.sounding > max_parts) fail("a chord has at most {} notes", max_parts);
                part.notes.push_back({frequency_of(note), part.steps, 1, line});
            });
        }
        ++part.steps;
    }

    std::optional<float> tempo_;
    std::optional<float> steps_a_beat_;
    bool loops_ = false;
    std::vector<Part> parts_;
    std::size_t latest_ = 0;  ///< The part that a line with no name goes on with.
    std::size_t note_count_ = 0;
    std::size_t step_count_ = 0;
};

}  // namespace
}  // namespace detail::audio

Sound compose(std::string_view text, std::string_view name) {
    detail::audio::Tune tune;
    try {
        detail::audio::for_each_piece(text, '\n',
                                      [&](std::string_view line) { tune.read_line(detail::audio::words_in(line)); });
        tune.line = 0;
        return tune.render();
    } catch (const Error& error) {
        fail("{}{}: {}", name, tune.line > 0 ? fmt::format(":{}", tune.line) : "", error.what());
    }
}

}  // namespace parlor
