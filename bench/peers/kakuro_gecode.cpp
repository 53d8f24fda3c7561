// Gecode as a Kakuro solver, with a table constraint for each run.
//
// Reads line-form puzzles from the file given and prints what `ninefold solve` prints. Standard
// error gets the seconds that a second pass takes, when all the tables are built.

#include <algorithm>
#include <chrono>
#include <fstream>
#include <iostream>
#include <map>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

#include <gecode/int.hh>
#include <gecode/search.hh>

using Rows = std::vector<std::vector<std::string>>;

// Every order of `length` different digits that add up to `sum`.
static const Gecode::TupleSet& table(int sum, int length) {
    static std::map<std::pair<int, int>, Gecode::TupleSet> tables;
    auto [entry, is_new] = tables.try_emplace({sum, length}, length);
    if (!is_new) return entry->second;
    for (int set = 0; set < 512; set++) {
        std::vector<int> digits;
        int total = 0;
        for (int digit = 1; digit <= 9; digit++) {
            if (set >> (digit - 1) & 1) digits.push_back(digit), total += digit;
        }
        if (total != sum || int(digits.size()) != length) continue;
        do entry->second.add(Gecode::IntArgs(digits));
        while (std::next_permutation(digits.begin(), digits.end()));
    }
    entry->second.finalize();
    return entry->second;
}

static bool is_white(const Rows& rows, size_t row, size_t col) {
    if (row >= rows.size() || col >= rows[row].size()) return false;
    return rows[row][col].find_first_of("#\\") == std::string::npos;
}

struct Kakuro : Gecode::Space {
    Gecode::IntVarArray whites;

    explicit Kakuro(const Rows& rows) {
        std::map<std::pair<size_t, size_t>, Gecode::IntVar> at;
        Gecode::IntVarArgs all;
        for (size_t row = 0; row < rows.size(); row++) {
            for (size_t col = 0; col < rows[row].size(); col++) {
                if (!is_white(rows, row, col)) continue;
                int given = std::atoi(rows[row][col].c_str());
                all << (at[{row, col}] = Gecode::IntVar(*this, given ? given : 1, given ? given : 9));
            }
        }
        for (size_t row = 0; row < rows.size(); row++) {
            for (size_t col = 0; col < rows[row].size(); col++) {
                for (size_t down = 0; down < 2 && !is_white(rows, row, col); down++) {
                    Gecode::IntVarArgs run;
                    for (size_t r = row + down, c = col + !down; is_white(rows, r, c); r += down, c += !down) {
                        run << at[{r, c}];
                    }
                    const std::string& clue = rows[row][col];
                    int sum = std::atoi(clue.c_str() + (down ? 0 : clue.find('\\') + 1));
                    if (run.size() > 0 && sum > 0) Gecode::extensional(*this, run, table(sum, run.size()));
                    else if (run.size() > 0) Gecode::distinct(*this, run, Gecode::IPL_DOM);
                }
            }
        }
        whites = Gecode::IntVarArray(*this, all);
        Gecode::branch(*this, whites, Gecode::INT_VAR_SIZE_MIN(), Gecode::INT_VAL_MIN());
    }

    Kakuro(Kakuro& other) : Gecode::Space(other) { whites.update(*this, other.whites); }
    Gecode::Space* copy() override { return new Kakuro(*this); }
};

static std::string solve(const std::string& line) {
    Rows rows(1);
    std::istringstream tokens(line);
    for (std::string token; tokens >> token;) {
        if (token == "/") rows.emplace_back();
        else rows.back().push_back(token);
    }
    Kakuro puzzle(rows);
    Gecode::DFS<Kakuro> search(&puzzle);
    std::unique_ptr<Kakuro> solution(search.next());
    if (!solution) return "none";
    if (std::unique_ptr<Kakuro>(search.next())) return "multiple";
    std::string text;
    int next = 0;
    for (size_t row = 0; row < rows.size(); row++) {
        for (size_t col = 0; col < rows[row].size(); col++) {
            text += col > 0 ? " " : row > 0 ? " / " : "";
            text += is_white(rows, row, col) ? std::to_string(solution->whites[next++].val()) : rows[row][col];
        }
    }
    return text;
}

int main(int count, char** arguments) {
    std::ifstream file(arguments[count - 1]);
    std::vector<std::string> lines;
    for (std::string line; std::getline(file, line);) lines.push_back(line);
    for (const std::string& line : lines) solve(line);
    auto start = std::chrono::steady_clock::now();
    for (const std::string& line : lines) std::cout << solve(line) << '\n';
    std::cerr << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() << " s\n";
}
