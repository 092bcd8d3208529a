// The three puzzles in Gecode, as the peer of `cargo bench --bench solve`, which compiles and feeds it.
//
//     gecode KIND MODEL FILE
//
// It looks for two solutions of each puzzle, and prints how many it found. The last line has the seconds
// spent building models and the seconds spent searching. Reading the puzzles and making tables count as neither.
// Each kind has several models, so that the benchmark can take the fastest. A puzzle is whole numbers:
//
//     futoshiki  side, the givens (0 for none), the number of signs, and for each the smaller and the larger cell
//     kakuro     the numbers of white cells and of runs, and for each run its sum (0 for none), length and cells
//     shikaku    rows, columns, the number of blocks, their cells, the number of anchors, and for each its cell,
//                area (0 for any) and shape (0 for any, 1 square, 2 tall, 3 wide)

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
#include <gecode/int.hh>
#include <gecode/search.hh>
#include <iostream>
#include <map>
#include <string>
#include <vector>

using namespace Gecode;
using Numbers = std::vector<int>;

struct Board : Space {
  IntVarArray choices;

  Board() = default;
  Board(Board &other) : Space(other) { choices.update(*this, other.choices); }
  Space *copy() override { return new Board(*this); }
};

// Posts a puzzle's constraints and its branching.
using Model = std::function<void(Board &)>;

static int read() {
  int number = 0;
  std::cin >> number;
  return number;
}

static Numbers read(int count) {
  Numbers numbers(count);
  for (int &number : numbers) number = read();
  return numbers;
}

// The model is the strength of "all different": value, bounds or domain.
static Model futoshiki(const std::string &model) {
  int side = read();
  Numbers givens = read(side * side), signs = read(2 * read());
  IntPropLevel level = model == "value" ? IPL_VAL : model == "bounds" ? IPL_BND : IPL_DOM;
  return [=](Board &board) {
    IntVarArray &cells = board.choices = IntVarArray(board, side * side, 1, side);
    for (int cell = 0; cell < side * side; cell++)
      if (givens[cell]) rel(board, cells[cell], IRT_EQ, givens[cell]);
    for (size_t at = 0; at < signs.size(); at += 2) rel(board, cells[signs[at]], IRT_LE, cells[signs[at + 1]]);
    for (int line = 0; line < side; line++) {
      distinct(board, cells.slice(line * side, 1, side), level);
      distinct(board, cells.slice(line, side, side), level);
    }
    branch(board, cells, INT_VAR_AFC_SIZE_MAX(), INT_VAL_MIN());
  };
}

// What is known of a sum in a length. A set of digits has bit d for the digit d.
struct Sum {
  IntSet digits;
  // Accepts the fillings. A state is the set of digits so far.
  DFA automaton;
  // The same as a table, for runs of up to LONGEST_TABLE cells.
  TupleSet table;
};
static const int LONGEST_TABLE = 5;

static const Sum &sum_of(int total, int length) {
  static std::map<std::pair<int, int>, Sum> known;
  auto [found, is_new] = known.try_emplace({total, length});
  Sum &sum = found->second;
  if (!is_new) return sum;
  Numbers finals, used;
  std::vector<DFA::Transition> moves;
  TupleSet table(length);
  for (int set = 0; set < 1024; set += 2) {
    Numbers digits;
    int reached = 0;
    for (int digit = 1; digit <= 9; digit++) {
      if (set >> digit & 1) digits.push_back(digit), reached += digit;
      else moves.emplace_back(set, digit, set | 1 << digit);
    }
    if (int(digits.size()) != length || reached != total) continue;
    finals.push_back(set);
    used.insert(used.end(), digits.begin(), digits.end());
    if (length > LONGEST_TABLE) continue;
    do table.add(IntArgs(digits));
    while (std::next_permutation(digits.begin(), digits.end()));
  }
  table.finalize();
  moves.emplace_back(-1, 0, 0);
  finals.push_back(-1);
  return sum = {IntSet(IntArgs(used)), DFA(0, moves.data(), finals.data()), table};
}

// "linear" is a sum and "all different", on the digits of the sum's combinations. "automaton" is domain consistent on
// every run. "table" is so on short runs, and "linear" on long ones.
static Model kakuro(const std::string &model) {
  struct Run {
    int total;
    Numbers cells;
    const Sum *sum;
  };
  int white = read();
  std::vector<Run> runs(read());
  for (Run &run : runs) {
    run.total = read();
    run.cells = read(read());
    run.sum = run.total ? &sum_of(run.total, run.cells.size()) : nullptr;
  }
  bool by_automaton = model == "automaton", by_table = model == "table";
  return [=](Board &board) {
    board.choices = IntVarArray(board, white, 1, 9);
    for (const Run &run : runs) {
      IntVarArgs cells;
      for (int cell : run.cells) cells << board.choices[cell];
      if (run.sum && by_automaton) {
        extensional(board, cells, run.sum->automaton);
      } else if (run.sum && by_table && cells.size() <= LONGEST_TABLE) {
        extensional(board, cells, run.sum->table);
      } else {
        distinct(board, cells, by_table ? IPL_DOM : IPL_VAL);
        if (!run.sum) continue;
        dom(board, cells, run.sum->digits);
        linear(board, cells, IRT_EQ, run.total);
      }
    }
    branch(board, board.choices, INT_VAR_AFC_SIZE_MAX(), INT_VAL_SPLIT_MIN());
  };
}

// An exact cover: a Boolean for each rectangle that fits an anchor, and one true Boolean over each cell. The model is
// how the anchor to branch on is chosen: "size" takes the fewest rectangles, and "failures" weighs that by failures.
static Model shikaku(const std::string &model) {
  int rows = read(), cols = read();
  Numbers blocks = read(read()), anchors = read(3 * read()), counts;
  std::vector<bool> is_taken(rows * cols);
  for (int cell : blocks) is_taken[cell] = true;
  for (size_t at = 0; at < anchors.size(); at += 3) is_taken[anchors[at]] = true;
  std::vector<Numbers> over(rows * cols);
  int rectangles = 0;
  for (size_t at = 0; at < anchors.size(); at += 3) {
    int row = anchors[at] / cols, col = anchors[at] % cols, area = anchors[at + 1], shape = anchors[at + 2];
    int before = rectangles;
    for (int height = 1; height <= rows; height++)
      for (int width = 1; width <= cols; width++) {
        if ((area && area != height * width) || (shape && shape != (height == width ? 1 : height > width ? 2 : 3)))
          continue;
        for (int top = std::max(0, row - height + 1); top <= std::min(row, rows - height); top++)
          for (int left = std::max(0, col - width + 1); left <= std::min(col, cols - width); left++) {
            Numbers cells;
            for (int nth = 0; nth < height * width; nth++)
              cells.push_back((top + nth / width) * cols + left + nth % width);
            if (std::count_if(cells.begin(), cells.end(), [&](int cell) { return is_taken[cell]; }) > 1) continue;
            for (int cell : cells) over[cell].push_back(rectangles);
            rectangles++;
          }
      }
    counts.push_back(rectangles - before);
  }
  bool by_failures = model == "failures";
  return [=](Board &board) {
    BoolVarArgs is_laid(board, rectangles, 0, 1);
    board.choices = IntVarArray(board, counts.size());
    for (int anchor = 0, first = 0; anchor < int(counts.size()); first += counts[anchor++]) {
      board.choices[anchor] = IntVar(board, 0, std::max(0, counts[anchor] - 1));
      if (counts[anchor] == 0) board.fail();
      else channel(board, is_laid.slice(first, 1, counts[anchor]), board.choices[anchor]);
    }
    for (int cell = 0; cell < rows * cols; cell++) {
      if (is_taken[cell]) continue;
      BoolVarArgs covering;
      for (int rectangle : over[cell]) covering << is_laid[rectangle];
      linear(board, covering, IRT_EQ, 1);
    }
    branch(board, board.choices, by_failures ? INT_VAR_AFC_SIZE_MAX() : INT_VAR_SIZE_MIN(), INT_VAL_MIN());
  };
}

// The processor's clock takes a system call to read, which would add to a short search.
static double seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

int main(int count, char **arguments) {
  if (count != 4 || !std::freopen(arguments[3], "r", stdin)) return std::cerr << "usage: gecode KIND MODEL FILE\n", 2;
  std::string kind = arguments[1];
  auto read_model = kind == "futoshiki" ? futoshiki : kind == "kakuro" ? kakuro : shikaku;
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  double building = 0, searching = 0;
  while (std::cin >> std::ws, !std::cin.eof()) {
    Model post = read_model(arguments[2]);
    double start = seconds();
    Board board;
    post(board);
    double built = seconds();
    int found = 0;
    // Without this the engine would copy the root first.
    if (board.status() == SS_SOLVED) {
      found = 1;
    } else {
      DFS<Board> search(&board);
      for (Board *solution; found < 2 && (solution = search.next()); found++) delete solution;
    }
    searching += seconds() - built;
    building += built - start;
    std::cout << found << '\n';
  }
  std::cout << building << ' ' << searching << '\n';
}
