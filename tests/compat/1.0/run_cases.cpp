// The main of each program that is a list of cases.
#include "check.hpp"

int main(int argc, char** argv) {
    namespace fs = std::filesystem;
    if (argc != 5) {
        std::cerr << "usage: PROGRAM DATA_FOLDER SCRATCH_FOLDER COURIER PARLOR\n";
        return 2;
    }
    compat::data_folder = fs::absolute(argv[1]);
    const fs::path scratch = fs::absolute(argv[2]);
    compat::courier_program = fs::absolute(argv[3]);
    compat::parlor_program = fs::absolute(argv[4]);
    for (const auto& [name, run] : compat::cases()) {
        fs::remove_all(scratch / name);
        fs::create_directories(scratch / name);
        fs::current_path(scratch / name);
        try {
            run();
        } catch (const std::exception& error) {
            ++compat::failures;
            std::cerr << name << " threw: " << error.what() << '\n';
        }
    }
    std::cout << compat::cases().size() << " cases, " << compat::failures << " failures\n";
    return compat::failures == 0 && !compat::cases().empty() ? 0 : 1;
}
