#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace bench {

/// Runs a program to its end, with its output thrown away. Throws unless it succeeds.
void run_program(const std::vector<std::string>& words);

/// Another program, which does one turn of work for each line that it reads, and then writes a line.
class Partner {
public:
    explicit Partner(const std::vector<std::string>& words);
    Partner(const Partner&) = delete;
    Partner& operator=(const Partner&) = delete;
    /// Closes the program's input, and waits for it to end.
    ~Partner();

    /// Waits for one turn. Throws if the program has ended.
    void take_turn();

private:
    std::string name_;
    int socket_ = -1;
    pid_t process_ = 0;
};

}  // namespace bench
